#include "minipong/gui/perk_widgets.hpp"

#include "minipong/game/perks.hpp"
#include "minipong/gui/widgets.hpp"
#include "minipong/render/perk_view.hpp"
#include "minipong/settings/perk_words.hpp"

#include <numbers>

namespace minipong::gui {
namespace {

using render::faded;

/// For so many seconds after its perk has acted.
constexpr double kBadgeLitSeconds = 0.3;
constexpr double kCardCorner = 16;

std::string iconOf(const render::Canvas& canvas, const game::Perk& perk) {
    for (const std::string* name : {&perk.icon, &perk.name, &perk.family}) {
        if (canvas.hasIcon("perks/" + *name)) {
            return "perks/" + *name;
        }
    }
    return perk.role == game::Perk::Role::perk ? "star" : "perks/curse";
}

render::Image paintBadge(const Page& page, const std::string& icon, double pixels, Colour colour, bool isLit,
                         bool isRare) {
    render::Image image(Vec2{pixels, pixels});
    const auto disc = [pixels](Vec2 place) { return length(place) - pixels / 2 + 0.5; };
    const double ring = std::max(1.2, pixels / 36);
    image.fill(disc, render::mixed(render::over(page.look().field.colour, page.look().page), colour,
                                   isLit ? 0.42 : 0.15));
    image.outline(disc, ring, colour);
    if (isRare) {
        image.outline([&](Vec2 place) { return disc(place) + 2.2 * ring; }, ring, page.look().text);
    }
    image.stamp(page.canvas().icon(icon, std::round(pixels * 0.68)), {},
                isLit ? render::lit(colour, 0.75) : colour);
    return image;
}

render::Image paintStop(double pixels, bool isBoss, settings::Fill fill) {
    render::Image image(Vec2{pixels, pixels});
    const auto shape = [=](Vec2 place) {
        return isBoss ? (std::abs(place.x) + std::abs(place.y) - pixels / 2 + 1) / std::numbers::sqrt2
                      : length(place) - pixels * 0.34;
    };
    image.fill(shape, fill.colour);
    image.outline(shape, fill.borderWidth, fill.borderColour);
    return image;
}

} // namespace

Widget perkBadge(const Page& page, const game::PerkBook& book, const game::Perk& perk, double size,
                 BadgeLook badgeLook) {
    return drawing({size, size}, [=, &page, &book, &perk](const Rect& rect) {
        const double pixels = std::max(4.0, std::round(size * page.layout().unit));
        const Colour own = render::perkColour(page.look(), book, &perk);
        const Colour colour =
            badgeLook >= BadgeLook::dimmed ? render::mixed(own, page.look().page, 0.55) : own;
        const auto paint = [&] {
            return paintBadge(page,
                              badgeLook == BadgeLook::locked ? "perks/locked" : iconOf(page.canvas(), perk),
                              pixels, colour, badgeLook == BadgeLook::lit,
                              !perk.fuses.empty() || perk.role == game::Perk::Role::mastery);
        };
        const render::SpriteKey key("badge", book->fingerprint, perk.name, pixels, colour, badgeLook,
                                    page.look().page, page.look().field.colour);
        page.sprite(page.canvas().sprite(key, paint), rect.centre());
    });
}

Widget levelDots(const Page& page, const game::PerkBook& book, const game::Perk& perk, int level,
                 double size) {
    const Colour colour = render::perkColour(page.look(), book, &perk);
    const int levels = perk.levels();
    return drawing({size * (1.5 * levels - 0.5), size}, [=, &page](const Rect& rect) {
        for (int dot = 0; dot < levels; ++dot) {
            page.box({rect.x + 1.5 * size * dot, rect.y, size, size}, size / 2,
                     dot < level ? settings::Fill{colour}
                                 : settings::Fill{faded(colour, 0), 1, faded(colour, 0.7)});
        }
    });
}

Widget buildReadout(const Page& page, const game::World& world) {
    const game::PerkBook& book = world.rules.perkBook;
    const std::vector<const game::HeldPerk*> build = buildOf(world, game::Perk::Role::mastery);
    const double size = build.size() > 12 ? 24 : 32;
    Widgets badges;
    for (const game::HeldPerk* held : build) {
        const game::Perk& perk = *book.find(held->name);
        const bool isLit = held->fired > 0 &&
                           world.secondsOf(world.tick - held->lastFired) < kBadgeLitSeconds &&
                           !page.look().reducedMotion;
        badges.push_back(column({perkBadge(page, book, perk, size, isLit ? BadgeLook::lit : BadgeLook::usual),
                                 levelDots(page, book, perk, held->level, 5)},
                                2));
    }
    const game::Perk* curse = world.run.isCursed() ? book.find(world.run.curse) : nullptr;
    if (badges.empty() && curse == nullptr) {
        return {};
    }
    const Text curseLine = curse != nullptr ? tr("Curse: {name}", settings::titleOf(*curse)) : Text();
    return column(
        {flow(std::move(badges), {.gap = {6, 5}}), label(page, curseLine, page.note().in(page.look().bad))},
        6);
}

Card cardOf(const Page& page, const game::PerkBook& book, const game::Perk& perk, int level, int heldLevel) {
    const game::Family* family = book.familyOf(perk);
    Text corner = heldLevel > 0 ? tr("Level {before} → {level} of {highest}", heldLevel, level, perk.levels())
                                : tr("Level {level} of {highest}", level, perk.levels());
    if (perk.levels() == 1) {
        corner = perk.fuses.empty() ? Text() : tr("Fusion");
    }
    return {.colour = render::perkColour(page.look(), book, &perk),
            .kind = family != nullptr ? settings::titleOf(*family) : tr("Curse"),
            .corner = corner,
            .picture = perkBadge(page, book, perk, 80),
            .title = settings::titleOf(perk),
            .text = settings::sentenceOf(perk, perk.text, level, heldLevel),
            .drawback = settings::sentenceOf(perk, perk.price, level, heldLevel)};
}

Widget card(const Page& page, const Card& content, bool isSelected, bool isWide) {
    const settings::Look& look = page.look();
    const auto placed = [isWide](const TextStyle& style) { return isWide ? style : style.centred(); };
    const Widget top = row({label(page, content.kind, {15, Weight::bold, content.colour}), stretch(),
                            label(page, content.corner, {14, Weight::medium, look.dimText})},
                           8);
    const Widget title = label(page, content.title, placed(isWide ? page.item() : page.heading()));
    const Widget text = paragraph(page, content.text, placed(page.body()));
    const Widget notes =
        column({paragraph(page, content.drawback, placed(page.note().in(look.bad))),
                paragraph(page, content.advantage, placed(page.note().in(look.good))),
                paragraph(page, content.footnote, placed({14, Weight::semiBold, content.colour}))},
               2);
    const Widget body = isWide
                            ? row({content.picture, column({top, title, text, notes}, 2).growing()}, 18)
                            : column({top, content.picture, column({title, text}, 4), stretch(), notes}, 10);
    return backed(padded(body, {18, isWide ? 10.0 : 16.0}),
                  [&page, isSelected, colour = content.colour](const Rect& rect) {
                      const Colour ground = render::over(page.look().field.colour, page.look().page);
                      if (isSelected) {
                          page.box(rect.grown(5), kCardCorner + 5, {faded(colour, 0.25)});
                      }
                      page.box(rect, kCardCorner,
                               isSelected ? settings::Fill{render::mixed(ground, colour, 0.08), 3, colour}
                                          : settings::Fill{ground, 1.5, faded(page.look().dimText, 0.4)});
                  });
}

Widget runPath(const Page& page, const game::Levels& levels, int cleared) {
    constexpr double kStop = 32;
    constexpr double kPitch = 58;
    const double width = kPitch * (levels.size() - 1) + kStop;
    const auto paint = [=, &page](const Rect& rect) {
        const settings::Look& look = page.look();
        const double pitch = std::min(kPitch, (rect.width - kStop) / std::max(1, levels.size() - 1));
        const Vec2 first = rect.centre() - Vec2{pitch * (levels.size() - 1) / 2, 0};
        for (int level = levels.size() - 1; level >= 0; --level) {
            const Vec2 centre = first + Vec2{pitch * level, 0};
            const Colour colour =
                level < cleared ? look.good : (level == cleared ? look.accent : look.dimText);
            if (level > 0) {
                page.box({centre.x - pitch, centre.y - 1.5, pitch, 3}, 0,
                         {level <= cleared ? look.good : faded(look.dimText, 0.5)});
            }
            const double pixels = std::round(kStop * page.layout().unit);
            const settings::Fill fill{level < cleared ? colour : look.page, 2 * page.layout().unit, colour};
            const bool isBoss = levels[level].boss.has_value();
            page.sprite(page.canvas().sprite(render::SpriteKey("stop", pixels, isBoss, fill.colour, colour),
                                             [&] { return paintStop(pixels, isBoss, fill); }),
                        centre);
        }
    };
    return backed({[=](double maxWidth) { return Vec2{std::min(width, maxWidth), kStop}; },
                   [](const Rect&, DrawList&) {}},
                  paint);
}

} // namespace minipong::gui
