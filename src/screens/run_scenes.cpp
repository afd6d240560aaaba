#include "minipong/screens/run_scenes.hpp"

#include "minipong/game/perks.hpp"
#include "minipong/game/run.hpp"
#include "minipong/gui/confetti.hpp"
#include "minipong/gui/menu_widgets.hpp"
#include "minipong/gui/perk_widgets.hpp"
#include "minipong/gui/pictures.hpp"
#include "minipong/render/perk_view.hpp"
#include "minipong/settings/perk_words.hpp"

namespace minipong::screens {
namespace {

using gui::Widget;

constexpr double kRunPageWidth = 940;
constexpr double kCardHeight = 320;

/// In front of that level's place, and scrolled if the window is too low.
Widget onRunPage(const gui::Page& page, gui::Menu& menu, const content::LevelSet& set, int level,
                 const Widget& content, const Widget& behind = {}) {
    const Widget column = atMost(kRunPageWidth, atLeast({kRunPageWidth, 0}, padded(content, {8, 8})));
    return stacked(stacked(placePicture(page, set.placeOf(level), 0, 0.3), behind),
                   padded(centred(scrolled(page, menu.scroll(), column)), {12, 2}));
}

/// The items from `first` on.
Widget buttonRow(const gui::Page& page, gui::Menu& menu, int first, bool takesFire) {
    gui::Widgets buttons;
    for (int index = first; index < menu.size(); ++index) {
        const bool isSelected = takesFire && index == menu.selected();
        const Widget content =
            atLeast({0, 40}, itemContent(page, menu[index], isSelected, page.body().centred()));
        buttons.push_back(takesFire ? selectable(page, menu, index, content) : target(menu, index, content));
    }
    return flow(std::move(buttons), {.gap = {6, 4}, .align = 0.5});
}

/// Why it would suit the build.
Text adviceOn(const game::World& world, const game::Perk& perk) {
    const game::PerkBook& book = world.rules.perkBook;
    if (!perk.fuses.empty()) {
        return settings::recipeOf(book, perk);
    }
    for (const game::HeldPerk* held : buildOf(world)) {
        const game::Perk& other = *book.find(held->name);
        if (fusionOf(book, perk, other) != nullptr && levelOf(world.build, perk.name) == 0) {
            return tr("Fuses with {perk}", settings::titleOf(other));
        }
    }
    const game::Perk* partner = partnerOf(world, perk);
    return partner != nullptr ? tr("Good with {perk}", settings::titleOf(*partner)) : Text();
}

/// How near one more of its family's perks would bring the mastery.
Text masteryNote(const game::World& world, const game::Perk& perk) {
    const game::Perk* mastery = world.rules.perkBook.find(perk.family);
    const int levels = familyLevels(world)[perk.family] + 1;
    const int held = game::masteryFor(levels - 1);
    if (mastery == nullptr || levels == 1 || held == game::kMaxPerkLevel) {
        return {};
    }
    const Text name = settings::titleOf(*mastery);
    return game::masteryFor(levels) > held
               ? tr("{mastery}! {effect}", name,
                    settings::sentenceOf(*mastery, mastery->text, held + 1, held))
               : tr("{levels} of {needed} towards {mastery}", levels, game::kMasteryLevels.at(held), name);
}

/// The perk's file may have lost it since it was offered.
gui::Card offerCard(const gui::Page& page, const game::World& world, const std::string& name) {
    const game::Perk* perk = world.rules.perkBook.find(name);
    if (perk == nullptr) {
        return {.colour = page.look().dimText, .title = name};
    }
    const int held = levelOf(world.build, name);
    gui::Card content = cardOf(page, world.rules.perkBook, *perk, held + 1, held);
    if (perk->role == game::Perk::Role::curse) {
        content.corner = tr("For one level");
        content.advantage = perk->reward == game::Reward::life ? tr("Clear it for an extra life")
                                                               : tr("Clear it for an extra pick");
    } else {
        content.advantage = adviceOn(world, *perk);
        content.footnote = masteryNote(world, *perk);
    }
    return content;
}

std::vector<gui::Card> cardsOnOffer(const gui::Page& page, const game::World& world,
                                    const content::LevelSet& set) {
    std::vector<gui::Card> cards;
    cards.reserve(game::kOffers);
    for (const std::string& name : world.run.offers) {
        cards.push_back(offerCard(page, world, name));
    }
    if (world.run.offersCurse) {
        const int next = world.levelIndex + 1;
        cards.push_back(
            {.colour = page.look().accent,
             .kind = tr("Plain"),
             .picture = centred(sized({120, 80}, thumbnail(page, world.levels[next], set.paletteOf(next)))),
             .title = tr("The safe way"),
             .text = tr("{level}, with no curse and no reward.", world.levels[next].title)});
        cards.push_back(offerCard(page, world, world.run.curse));
    }
    return cards;
}

Text subtitleOf(const game::World& world) {
    const double seconds = world.secondsOf(world.progress.clock);
    const Text time = medalFor(seconds, *world.level()) == game::Medal::gold
                          ? tr("Gold in {time}", clockTime(seconds))
                          : tr("Cleared in {time}", clockTime(seconds));
    return world.run.picks > 1 ? time + kSeparator + trn("{count} pick", "{count} picks", world.run.picks)
                               : time;
}

/// The build, the lives, and the level that comes next.
Widget runSummary(const gui::Page& page, const game::World& world) {
    const game::PerkBook& book = world.rules.perkBook;
    const std::vector<const game::HeldPerk*> build = buildOf(world, game::Perk::Role::mastery);
    constexpr std::size_t kMostNamed = 4;
    gui::Widgets perks;
    for (const game::HeldPerk* held : build) {
        const game::Perk& perk = *book.find(held->name);
        const Widget badge = perkBadge(page, book, perk, 40);
        const Widget name =
            label(page, settings::titleOf(perk), {16, gui::Weight::semiBold, page.look().text});
        perks.push_back(
            build.size() > kMostNamed
                ? gui::column({badge, levelDots(page, book, perk, held->level, 6)}, 3)
                : gui::row(
                      {badge,
                       gui::column({name, aligned(levelDots(page, book, perk, held->level, 9), {0, 0})}, 3)},
                      8));
    }
    const auto titled = [&](const Text& title, const Text& value) {
        return gui::column({label(page, title, page.caption().rightAligned()),
                            label(page, value, page.item().rightAligned())},
                           4);
    };
    const game::Level& next = world.levels[world.levelIndex + 1];
    return gui::row(
        {gui::column({label(page, build.empty() ? Text() : tr("YOUR PERKS"), page.caption()),
                      flow(std::move(perks), {.gap = {build.size() > kMostNamed ? 8.0 : 20.0, 6}})},
                     6)
             .growing(),
         world.rules.lives > 0 ? titled(tr("LIVES"), grouped(world.players[0].lives)) : Widget(),
         titled(next.boss ? tr("NEXT: A BOSS") : tr("NEXT"), next.title)},
        26);
}

Text contributionOf(const game::HeldPerk& held) {
    if (held.points != 0 || held.bricks != 0) {
        const Text points = tr("{points} points", grouped(held.points));
        return held.bricks > 0 ? trn("{count} brick", "{count} bricks", held.bricks) + kSeparator + points
                               : points;
    }
    return held.fired > 0 ? trn("Acted {count} time", "Acted {count} times", held.fired) : Text();
}

/// What has scored most comes first, and a bar shows its share.
Widget contributions(const gui::Page& page, const game::World& world) {
    const game::PerkBook& book = world.rules.perkBook;
    std::vector<const game::HeldPerk*> build = buildOf(world, game::Perk::Role::mastery);
    std::ranges::stable_sort(build, std::greater{}, &game::HeldPerk::points);
    gui::Widgets cells;
    for (const game::HeldPerk* held : build) {
        const game::Perk& perk = *book.find(held->name);
        const double share = static_cast<double>(held->points) /
                             static_cast<double>(std::max<std::int64_t>(1, build.front()->points));
        Text done = contributionOf(*held);
        if (done.empty()) {
            done = perk.boosts.empty() ? tr("Never acted") : tr("Always at work");
        }
        const Widget name =
            gui::row({label(page, settings::titleOf(perk), {16, gui::Weight::semiBold, page.look().text}),
                      levelDots(page, book, perk, held->level, 7), gui::stretch()},
                     8);
        cells.push_back(
            gui::row({perkBadge(page, book, perk, 42),
                      gui::column({name, label(page, done, {14, gui::Weight::medium, page.look().dimText}),
                                   progressBar(page, share, render::perkColour(page.look(), book, &perk))})
                          .growing()},
                     10));
    }
    return cells.empty() ? Widget() : panel(page, grid(std::move(cells), 270, {22, 6}), {20, 14});
}

} // namespace

gui::Dialog::Stage choiceStage(game::World world, storage::SharedSet levels, std::vector<gui::Hint> hints) {
    return [world = std::move(world), levels = std::move(levels), hints = std::move(hints)](
               const gui::Page& page, gui::Menu& menu, bool takesFire, double /*seconds*/) {
        const bool isNarrow = page.layout().isNarrow();
        gui::Widgets cards;
        for (const gui::Card& content : cardsOnOffer(page, world, levels->set)) {
            const int index = static_cast<int>(cards.size());
            const Widget one =
                target(menu, index, card(page, content, takesFire && index == menu.selected(), isNarrow));
            cards.push_back(isNarrow ? one : atLeast({0, kCardHeight}, one).growing());
        }
        const int count = static_cast<int>(cards.size());
        const Widget offers = isNarrow ? gui::column(cards, 12)
                                       : padded(gui::row(cards, 26), {(game::kOffers - count) * 150.0, 0});
        const Widget heading =
            gui::column({label(page, world.run.offersCurse ? tr("Two ways on") : tr("Choose a perk"),
                               page.figure().centred()),
                         label(page, subtitleOf(world), page.body().in(page.look().gold).centred())});
        return onRunPage(page, menu, levels->set, world.levelIndex + 1,
                         gui::column({runPath(page, world.levels, world.levelIndex + 1), heading, offers,
                                      buttonRow(page, menu, count, takesFire), runSummary(page, world),
                                      hintRow(page, hints)},
                                     14));
    };
}

gui::Dialog::Stage resultStage(RunResult result) {
    return [result = std::move(result)](const gui::Page& page, gui::Menu& menu, bool takesFire,
                                        double seconds) {
        const game::World& world = result.world;
        const Widget heading = gui::column(
            {label(page, result.title, gui::TextStyle{48, gui::Weight::black, page.look().text}.centred()),
             paragraph(page, result.score, page.item().in(page.look().gold).centred())});
        const Widget notes =
            gui::column({paragraph(page, join(result.news, "\n"), page.body().in(page.look().good).centred()),
                         paragraph(page, result.code, page.body().centred())},
                        6);
        return onRunPage(
            page, menu, result.levels->set, world.levelIndex,
            gui::column({runPath(page, world.levels, world.levelIndex + (world.progress.cleared ? 1 : 0)),
                         heading, contributions(page, world), notes, buttonRow(page, menu, 0, takesFire)},
                        14),
            world.outcome == game::Outcome::won ? confetti(page, settings::kDefaultPalette, 50, seconds)
                                                : Widget());
    };
}

} // namespace minipong::screens
