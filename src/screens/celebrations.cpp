#include "minipong/screens/celebrations.hpp"

#include "minipong/gui/confetti.hpp"
#include "minipong/gui/pictures.hpp"
#include "minipong/gui/widgets.hpp"
#include "minipong/screens/campaign.hpp"
#include "minipong/screens/trail.hpp"

namespace minipong::screens {
namespace {

/// Seconds from one thing that appears to the next, and for which each swells.
constexpr double kRevealSeconds = 0.16;
constexpr double kSwellSeconds = 0.3;
constexpr double kSceneFadeSeconds = 0.35;
constexpr double kSceneWidth = 940;

/// Since the thing of that index appeared; below 0 until then.
double ageInScene(const gui::Page& page, double seconds, int index) {
    return page.look().reducedMotion ? kSwellSeconds : seconds - kSceneFadeSeconds - index * kRevealSeconds;
}

/// A headline and `body` in front of the place where that level is set, with the menu at the foot.
gui::Widget staged(const gui::Page& page, const content::LevelSet& set, int level, const Text& caption,
                   const Text& title, const gui::Widget& body, const gui::Widget& foot, double seconds) {
    const settings::Look& look = page.look();
    const gui::Widget headline =
        gui::column({label(page, caption, gui::TextStyle{18, gui::Weight::bold, look.gold}.centred()),
                     label(page, title, gui::TextStyle{68, gui::Weight::black, look.text}.centred())});
    const gui::Widget content =
        gui::column({headline, body, shaded(page, foot, {20, 16})}, page.area().height < 700 ? 10 : 26);
    const gui::Widget front =
        padded(centred(atMost(kSceneWidth, atLeast({kSceneWidth, 0}, content))), {20, 8});
    const gui::Widget back =
        stacked(placePicture(page, set.placeOf(level), 0, 1),
                confetti(page, set.paletteOf(level).value_or(settings::kDefaultPalette), 70, seconds));
    const double darkness = look.reducedMotion ? 0 : 1 - seconds / kSceneFadeSeconds;
    const gui::Widget fade =
        gui::backed({}, [&page, darkness](const gui::Rect& /*rect*/) { page.veil(darkness); });
    return stacked(stacked(back, front), darkness > 0 ? fade : gui::Widget());
}

gui::Widget sceneMenu(const gui::Page& page, const gui::Widgets& items) {
    return page.layout().isNarrow() ? gui::column(items, 4) : flow(items, {.gap = {6, 4}, .align = 0.5});
}

gui::Widget medalsIn(const gui::Page& page, const storage::Progress& progress, game::LevelSpan span) {
    gui::Widgets counts;
    for (const game::Medal rank : {game::Medal::gold, game::Medal::silver, game::Medal::bronze}) {
        counts.push_back(medalCount(page, rank, progress.medals(rank, span)));
    }
    return centred(gui::row(counts, 6));
}

/// Each world with its medals, if there are few enough; or else the medals of all levels.
gui::Widget journeyOf(const gui::Page& page, const Ending& ending, double seconds) {
    constexpr std::size_t kMostWorlds = 6;
    const content::LevelSet& set = ending.levels->whole().set;
    const std::vector<game::LevelSpan> worlds = storage::worldsOf(set);
    if (worlds.size() < 2 || worlds.size() > kMostWorlds) {
        return centred(shaded(page, medalsIn(page, ending.progress, {}), {16, 8}));
    }
    gui::Widgets cards;
    for (const game::LevelSpan world : worlds) {
        const bool isShown = ageInScene(page, seconds, 2 * static_cast<int>(cards.size())) >= 0;
        const gui::Widget name = label(page, set.chapterOf(world.first)->name, page.item().centred());
        const gui::Widget picture = stacked(placePicture(page, set.placeOf(world.first), 12, 1),
                                            padded(aligned(name, {0.5, 0}), {4, 8}));
        const gui::Widget card =
            gui::column({picture.growing(), shaded(page, medalsIn(page, ending.progress, world), {4, 4})}, 4);
        cards.push_back(
            sized({210, page.area().height < 700 ? 140.0 : 190.0}, isShown ? card : gui::Widget()).growing());
    }
    return page.layout().isNarrow() ? flow(cards, {.gap = {8, 8}, .align = 0.5}) : gui::row(cards, 8);
}

} // namespace

gui::Dialog::Scene worldClearScene(WorldResult result) {
    return [result = std::move(result)](const gui::Page& page, const gui::Widgets& items, double seconds) {
        const content::LevelSet& set = result.levels->set;
        const std::vector<game::LevelSpan> worlds = storage::worldsOf(set);
        const game::LevelSpan world = worlds[result.world];
        // The way is walked once more, and each stop gets its medal.
        std::vector<Stop> stops = stopsOf(set, world, result.progress, result.hasBonus);
        constexpr std::size_t kMostStops = 12;
        stops.erase(stops.begin(),
                    stops.end() - static_cast<std::ptrdiff_t>(std::min(stops.size(), kMostStops)));
        for (int index = 0; Stop& stop : stops) {
            const double age = ageInScene(page, seconds, index++);
            stop.result = age < 0 ? storage::LevelResult{.isOpen = false} : stop.result;
            stop.scale = age < 0 ? 1 : 1 + 0.4 * render::saturated(1 - age / kSwellSeconds);
        }
        const Text bonus = result.hasBonus ? bonusLine(result.progress.medalsToBonus(world)) : Text();
        const gui::Widget foot = gui::column(
            {paragraph(page, result.lastLevel, page.item().in(page.look().gold).centred()),
             paragraph(page, bonus, page.body().centred()), gui::space({0, 4}), sceneMenu(page, items)},
            4);
        return staged(page, set, world.last,
                      tr("WORLD {number} OF {total} CLEARED", result.world + 1, worlds.size()),
                      set.chapterOf(world.first)->name, sized({0, 190}, trail(page, std::move(stops), false)),
                      foot, seconds);
    };
}

std::vector<Ending::Total> totalsOf(const game::World& world, const storage::GameInfo& info) {
    return {{info.log.againstScore() ? tr("CUSTOM SCORE") : tr("SCORE"), grouped(scoresOf(world).front())},
            {tr("LEVELS"), grouped(world.levelIndex - std::min(info.span.first, world.levelIndex) + 1)},
            {tr("TIME"), clockTime(world.secondsOf(world.tick))},
            {tr("RETURNS"), grouped(world.returns)},
            {tr("LONGEST RALLY"), grouped(world.longestRally)}};
}

gui::Dialog::Scene endingScene(Ending ending) {
    return [ending = std::move(ending)](const gui::Page& page, const gui::Widgets& items, double seconds) {
        const content::LevelSet& set = ending.levels->set;
        gui::Widgets totals;
        for (const auto& [name, value] : ending.totals) {
            totals.push_back(gui::column(
                {label(page, name, page.caption().centred()),
                 label(page, value, gui::TextStyle{32, gui::Weight::bold, page.look().text}.centred())}));
        }
        const gui::Widget foot =
            gui::column({flow(totals, {.gap = {56, 8}, .align = 0.5}),
                         paragraph(page, ending.news, page.body().in(page.look().gold).centred()),
                         sceneMenu(page, items)},
                        12);
        return staged(page, set, static_cast<int>(set.levels.size()) - 1,
                      join(std::array{Text(set.title), labelOf(ending.levels->course)}, kSeparator),
                      ending.title, journeyOf(page, ending, seconds), foot, seconds);
    };
}

} // namespace minipong::screens
