#include "minipong/gui/hud.hpp"

#include "minipong/game/serve.hpp"
#include "minipong/gui/captions.hpp"
#include "minipong/settings/perk_words.hpp"

namespace minipong::gui {
namespace {

constexpr double kPanelWidth = 156;
/// Panels give way this far to a field that could be larger.
constexpr double kMinPanelWidth = 128;
constexpr double kPanelGap = 26;
/// What a panel above or below the field takes at least.
constexpr double kStackedPanelHeight = 190;
constexpr double kStackedMargin = 10;

Rect inset(const Rect& area, double side, double above, double below) {
    return {area.x + side, area.y + above, std::max(1.0, area.width - 2 * side),
            std::max(1.0, area.height - above - below)};
}

/// What the field covers at its largest, so that the panels stand still while it turns.
Rect sweepOf(const game::Rules& rules, const Rect& room) {
    Vec2 size;
    for (int degrees = 0; degrees <= (rules.turning.turns() ? 90 : 0); degrees += 10) {
        const Vec2 extent = render::Camera::zoomedAt(rules.field, room, degrees).extent();
        size = {std::max(size.x, extent.x), std::max(size.y, extent.y)};
    }
    return Rect::around(room.centre(), size);
}

/// As many as fit, and each as wide as a panel beside the field.
Widget blocks(Widgets readouts, Vec2 gap, double maxWidth) {
    for (Widget& readout : readouts) {
        readout = readout.isEmpty() ? readout : atMost(maxWidth, atLeast({kPanelWidth - 12, 0}, readout));
    }
    return flow(std::move(readouts), {.gap = gap, .dropsOverflow = true});
}

/// In front of copies of the field, words need a ground of their own.
void drawPanel(const Page& page, const Widget& content, const Rect& place) {
    if (page.look().tiled) {
        page.panel(place.grown(12));
    }
    content.draw(place);
}

void drawPanels(const Page& page, const game::World& world, const HudNotes& notes,
                const std::vector<Hint>& hints) {
    const PlayLayout layout(page.layout(), page.look(), world.rules);
    const Rect field = sweepOf(world.rules, layout.field);
    const double widest = layout.isStacked ? 1.5 * kPanelWidth : layout.panelWidth;
    const Vec2 gap{kPanelGap, layout.isStacked ? 14.0 : 26.0};
    const Widget first = blocks(readoutsOf(page, world, 0, notes), gap, widest);
    const Widget second = blocks(readoutsOf(page, world, 1, notes), gap, widest);
    const Widget effects = blocks(effectReadouts(page, world), {kPanelGap, 6}, widest);

    if (layout.isStacked) {
        const Rect all = inset(page.area(), kPanelGap, kStackedMargin, kStatusHeight);
        const Rect above = Rect::between(all.topLeft(), {all.right(), field.y - kPanelGap + 8});
        const Rect below =
            Rect::between({all.x, field.bottom() + kPanelGap - 8}, {all.right(), all.bottom()});
        drawPanel(page, aligned(first, {0, 1}), above);
        drawPanel(page,
                  column({column({second, effects.growing()}, gap.y).growing(), hintRow(page, hints)}, 4),
                  below);
        return;
    }
    const double height = std::max(field.height, std::min(layout.field.height, 648.0)) - 6;
    const Rect left{field.x - kPanelGap + 6 - layout.panelWidth, field.centre().y - height / 2 + 3,
                    layout.panelWidth, height};
    Widgets hintLines;
    for (const Hint& each : hints) {
        hintLines.push_back(hint(page, each));
    }
    drawPanel(page, first, left);
    drawPanel(page, column({column({second, effects.growing()}, gap.y).growing(), column(hintLines, 8)}, 8),
              {field.right() + kPanelGap - 2, left.y, left.width, left.height});
}

/// Before the first serve of a level or a game.
Text adviceFor(const game::World& world, const settings::Look& look) {
    if (const game::Perk* curse =
            world.run.isCursed() ? world.rules.perkBook.find(world.run.curse) : nullptr) {
        return settings::sentenceOf(*curse, curse->text, 1);
    }
    if (world.level() != nullptr && !world.level()->hint.empty()) {
        return world.level()->hint;
    }
    const bool hasShells = world.levelIndex == 0 && world.perks.boosts[game::Boost::shells] > 0;
    return orElse(look.texts.welcome,
                  hasShells ? tr("Each pale ring on a brick is a shell, and takes a hit.") : Text());
}

void drawServePrompt(const Page& page, const game::World& world, const std::vector<Hint>& hints) {
    const Rect room = PlayLayout(page.layout(), page.look(), world.rules).field;
    const Vec2 upright = render::Camera::zoomedAt(world.rules.field, room, 0).extent();
    const game::Level* level = world.level();
    const bool atStart = level != nullptr ? world.progress.clock == 0 : world.returns == 0;
    const Text words = adviceFor(world, page.look());

    // Clear of a ball that waits in the middle, or on a paddle.
    const double share = world.rules.mode->serve == game::Serve::fromMiddle ? 0.33 : 0.23;
    const double width = std::max(upright.x, std::min(room.width, 480.0)) - 40;
    const Widget advice = atStart && !words.empty()
                              ? centred(shaded(page, paragraph(page, words, page.item().centred()), {12, 3}))
                              : Widget();
    const Widget prompt = column({advice, hintRow(page, hints, 0.5)}, 11);
    const double height = prompt.measure(width).y;
    prompt.draw({room.centre().x - width / 2, room.centre().y + upright.y * share - height, width, height});
}

} // namespace

PlayLayout::PlayLayout(const PageLayout& page, const settings::Look& look, const game::Rules& rules) {
    if (look.hud == settings::HudStyle::captions) {
        field = inset(page.area, page.isNarrow() ? kStackedMargin : kStatusHeight, kStatusHeight,
                      kCaptionButtonRoom);
        return;
    }
    const double fullWidth = (page.area.height - 2 * kStatusHeight) * rules.field.x / rules.field.y;
    panelWidth = std::clamp((page.area.width - fullWidth) / 2 - 2 * kPanelGap, kMinPanelWidth, kPanelWidth);
    const Rect between = inset(page.area, panelWidth + 2 * kPanelGap, kStatusHeight, kStatusHeight);
    const Rect stacked = inset(page.area, kStackedMargin, kStackedPanelHeight - kStatusHeight,
                               kStackedPanelHeight + kStatusHeight);
    const auto scaleIn = [&](const Rect& room) {
        return render::Camera::fitting(rules.field, room, 0).scale;
    };
    isStacked = scaleIn(stacked) > scaleIn(between);
    field = isStacked ? stacked : between;
}

void drawHud(const Page& page, const game::World& world, const HudNotes& notes, const HudHints& hints) {
    drawPanels(page, world, notes, hints.beside);
    if (awaitsServe(world) && !world.balls.empty() && world.serveAt == game::kNever) {
        drawServePrompt(page, world, hints.serve);
    }
}

Rect statusArea(const PageLayout& layout) {
    return {layout.area.x, layout.area.bottom() - kStatusHeight, layout.area.width, kStatusHeight};
}

void drawStatus(const Page& page, const Text& words) {
    centred(panel(page, label(page, words, page.item().in(page.look().accent)), {20, 1}))
        .draw(statusArea(page.layout()));
}

void drawCountdown(const Page& page, int beat) {
    page.write(page.area(), std::to_string(beat),
               TextStyle{120, Weight::black, render::faded(page.look().text, 0.7)}.centred());
}

} // namespace minipong::gui
