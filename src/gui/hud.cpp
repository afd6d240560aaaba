#include "minipong/gui/hud.hpp"

#include "minipong/base/text.hpp"
#include "minipong/game/bricks.hpp"
#include "minipong/game/serve.hpp"
#include "minipong/game/turning.hpp"
#include "minipong/gui/captions.hpp"
#include "minipong/settings/labels.hpp"

#include <utility>

namespace minipong::gui {
namespace {

constexpr double kPanelWidth = 156;
constexpr double kPanelGap = 28;
constexpr double kMargin = 36;

/// Writes blocks one below the other.
class Column {
public:
    Column(const Page& page, Vec2 top) : page_(&page), pen_(top) {}

    void label(const std::string& words) { line(words, page_->label(), 20); }
    void figure(const std::string& words, render::Colour colour) {
        line(words, page_->figure().in(colour), 46);
    }
    void figure(const std::string& words) { figure(words, page_->look().text); }
    void heading(const std::string& words) { line(words, page_->heading(), 38); }
    void note(const std::string& words) { line(words, page_->note(), 25); }
    void gap() { pen_.y += 28; }

    void line(const std::string& words, const TextStyle& style, double height) {
        page_->text(pen_ + Vec2{0, height / 2}, words, style.within(kPanelWidth));
        pen_.y += height;
    }

    void bar(double share, render::Colour colour) {
        page_->bar({pen_.x, pen_.y + 3, kPanelWidth - 12, 6}, share, colour);
        pen_.y += 17;
    }

    void lives(int left, int atStart) {
        constexpr int kMaxDots = 6;
        const settings::Look& look = page_->look();
        label(text::kLivesLabel);
        if (atStart == 0 || left > kMaxDots) {
            heading(atStart == 0 ? text::kEndless : fmt::format(text::kTimes, left));
            return;
        }
        for (int life = 0; life < std::min(std::max(left, atStart), kMaxDots); ++life) {
            const settings::Fill fill = life < left ? settings::Fill{look.text}
                                                    : settings::Fill{render::faded(look.text, 0), 1.5,
                                                                     render::faded(look.dimText, 0.6)};
            page_->box({pen_.x + 26 * life, pen_.y + 6, 18, 18}, 9, fill);
        }
        pen_.y += 30;
    }

    double y() const { return pen_.y; }

private:
    const Page* page_;
    Vec2 pen_;
};

void writeStanding(Column& column, const Page& page, const HudNotes& notes) {
    if (!notes.notCounted.empty()) {
        column.line(notes.notCounted, page.label().in(page.look().gold), 20);
        column.note(notes.cause);
        column.note(notes.stillCounts);
    }
}

void writeScore(Column& column, const game::World& world, const HudNotes& notes) {
    column.label(text::kScoreLabel);
    column.figure(text::grouped(world.score[0]));
    if (notes.best > 0) {
        column.note(fmt::format(text::kBest, text::grouped(notes.best)));
    }
    column.gap();
}

void writeEffects(Column& column, const Page& page, const game::World& world, double bottom) {
    bool any = false;
    for (const game::PickupType& type : game::kPickupTypes) {
        if (!world.effects.has(type.pickup) || column.y() > bottom) {
            continue;
        }
        if (!std::exchange(any, true)) {
            column.label(text::kActiveLabel);
        }
        column.line(text::kPickups.at(static_cast<std::size_t>(type.pickup)),
                    {18, render::Weight::semiBold, page.look().text}, 27);
        column.bar(world.secondsOf(world.effects[type.pickup]) / type.seconds,
                   type.bad ? page.look().bad : page.look().good);
    }
}

/// The best medal that can still be had, with its time.
std::string medalInReach(const game::World& world) {
    const game::Medal medal = medalFor(world.secondsOf(world.progress.clock), *world.level());
    return medal == game::Medal::none ? ""
                                      : fmt::format(text::kMedalTime, text::kMedals[medal],
                                                    text::clock(secondsFor(medal, *world.level())));
}

void writeBreakout(Column& left, Column& right, const Page& page, const game::World& world,
                   const HudNotes& notes) {
    writeScore(left, world, notes);
    if (world.rules.scoring.combo) {
        const int combo = comboOf(world);
        const double towardsNext =
            static_cast<double>(world.streak % game::kBricksPerComboStep) / game::kBricksPerComboStep;
        left.label(text::kComboLabel);
        left.figure(fmt::format(text::kTimes, combo), combo > 1 ? page.look().gold : page.look().dimText);
        left.bar(combo == game::kMaxCombo ? 1 : towardsNext, page.look().gold);
        left.gap();
    }
    left.lives(world.lives, world.rules.lives);

    if (world.rules.generated.rows > 0) {
        right.label(text::kBricksLabel);
        right.figure(text::grouped(world.bricks.required));
    } else {
        right.label(fmt::format(text::kLevelLabel, world.levelIndex + 1, world.levels.size()));
        right.heading(world.level()->title.empty() ? fmt::format(text::kLevelNumber, world.levelIndex + 1)
                                                   : world.level()->title);
    }
    if (!notes.chapter.empty()) {
        right.note(notes.chapter);
    }
    right.note(text::clock(world.secondsOf(world.progress.clock)) + "   " + medalInReach(world));
    right.gap();
}

void writePace(Column& column, const game::World& world) {
    column.label(text::kSpeedLabel);
    column.heading(fmt::format(text::kSpeedFactor, world.pace));
    column.gap();
}

void writeDuel(Column& left, Column& right, const Page& page, const game::World& world) {
    const TextStyle score{88, render::Weight::bold, page.look().text};
    left.line(text::kOpponentLabels[world.rules.opponent], page.label().in(page.look().bad), 20);
    left.line(text::grouped(world.score[1]), score, 92);
    left.note(fmt::format(text::kFirstTo, world.rules.pointsToWin));
    left.gap();
    left.label(text::kRallyLabel);
    left.heading(text::grouped(world.rally));

    const bool twoPeople = hasTwoPeople(world.rules);
    right.line(twoPeople ? text::kPlayerLabels[0] : text::kYouLabel, page.label().in(page.look().accent), 20);
    right.line(text::grouped(world.score[0]), score, 92);
    right.note("");
    right.gap();
    writePace(right, world);
}

void drawServePrompt(const Page& page, const game::World& world, Vec2 middle, double fieldHeight,
                     const HudNotes& notes) {
    // A field that goes right round is small enough to leave room below it.
    const bool goesRound =
        world.rules.turning.turns() && world.rules.turning.swing == 0 && !page.look().reducedMotion;
    const double share = isDuel(world.rules.mode) ? 0.3 : 0.2;
    const Vec2 place = middle + Vec2{0, goesRound ? fieldHeight / 2 + 84 : fieldHeight * share};
    const game::Level* level = world.level();
    const bool atStart = level != nullptr ? world.progress.clock == 0 : world.returns == 0;
    const std::string& custom = page.look().texts.welcome;
    const std::string& words = level != nullptr && !level->hint.empty() ? level->hint : custom;
    if (atStart) {
        page.text(place - Vec2{0, 42}, words, page.item().centred().within(760));
    }
    page.centredHints(place, notes.serveHints);
}

} // namespace

Rect playArea(const PageLayout& layout, const settings::Look& look) {
    const Rect window = layout.window();
    const double side = look.hud == settings::HudStyle::panels ? kPanelWidth + kPanelGap + 24 : kMargin;
    const double below = look.hud == settings::HudStyle::panels ? kMargin : kCaptionButtonRoom;
    return layout.toPixels(
        Rect{window.x + side, window.y + kMargin, window.width - 2 * side, window.height - kMargin - below});
}

void drawHud(const Page& page, const game::World& world, const render::Camera& camera,
             const HudNotes& notes) {
    const PageLayout& layout = page.layout();
    const Vec2 area = playArea(layout, page.look()).size() / layout.unit;
    const Vec2 upright = camera.field * (camera.scale / layout.unit);
    const Vec2 middle = layout.toPage(camera.centre);
    const double width = world.rules.turning.turns() ? std::min(area.x, length(upright)) : upright.x;
    const double height = std::max(upright.y, std::min(area.y, 648.0));
    const Rect leftPanel{middle.x - width / 2 - kPanelGap + 8 - kPanelWidth, middle.y - height / 2 + 6,
                         kPanelWidth, height - 6};
    const Rect rightPanel = leftPanel.moved({width + 2 * kPanelGap - 4 + kPanelWidth, 0});
    if (page.look().tiled) {
        page.panel(leftPanel.grown(12));
        page.panel(rightPanel.grown(12));
    }

    Column left(page, leftPanel.topLeft());
    Column right(page, rightPanel.topLeft());
    if (world.rules.mode == game::Mode::breakout) {
        writeBreakout(left, right, page, world, notes);
    } else if (isDuel(world.rules.mode)) {
        writeDuel(left, right, page, world);
    } else if (world.rules.mode == game::Mode::minipong) {
        writeScore(left, world, notes);
        left.lives(world.lives, world.rules.closedFloor ? 0 : world.rules.lives);
        writePace(right, world);
    } else {
        left.label(text::kBallsLabel);
        left.figure(text::grouped(static_cast<std::int64_t>(world.balls.size())));
    }
    left.gap();
    writeStanding(left, page, notes);
    if (isDuel(world.rules.mode) && world.rules.turning.turns()) {
        right.label(text::kTurningLabel);
        right.heading(fmt::format(text::kDegreesASecond, turnRateOf(world)));
    }

    double y = rightPanel.bottom() - 13;
    for (auto hint = notes.sideHints.rbegin(); hint != notes.sideHints.rend(); ++hint, y -= 34) {
        page.hint({rightPanel.x, y}, *hint);
    }
    writeEffects(right, page, world, y - 40);
    if (awaitsServe(world) && !world.balls.empty() && world.serveAt == game::kNever) {
        drawServePrompt(page, world, middle, upright.y, notes);
    }
}

} // namespace minipong::gui
