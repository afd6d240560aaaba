#include "minipong/app/menu_screen.hpp"
#include "minipong/gui/pictures.hpp"
#include "minipong/physics/trig.hpp"
#include "minipong/screens/campaign.hpp"
#include "minipong/screens/screens.hpp"
#include "minipong/screens/trail.hpp"

namespace minipong::screens {
namespace {

using platform::Command;

/// The campaign's worlds side by side, or in a tall window one below the other. The menu has each world's
/// stops in turn, and then the boss rush.
class MapScreen : public app::MenuScreen {
public:
    MapScreen(app::Context& context, storage::SharedSet campaign)
        : MenuScreen(context), campaign_(std::move(campaign)), progress_(progressIn(context, *campaign_)) {
        const std::vector<storage::SharedSet> bonuses = bonusRoundsOf(context, set());
        for (const game::LevelSpan span : storage::worldsOf(set())) {
            addWorld(span, worlds_.size() < bonuses.size() ? bonuses[worlds_.size()] : nullptr);
        }
        if (const storage::SharedSet rush = bossRushOf(campaign_)) {
            addBossRush(rush);
        }
        std::vector<gui::MenuItem> items;
        for (const Destination& place : destinations_) {
            items.push_back({.label = place.title});
            if (place.isOpen) {
                items.back().activate = [&context, &place] { startGame(context, place.choice); };
            }
        }
        menu().setItems(std::move(items));
        const auto furthest = std::ranges::find_if(destinations_, [this](const Destination& place) {
            return place.choice.levels == campaign_ && place.choice.span.first >= progress_.furthest();
        });
        menu().select(static_cast<int>(furthest - destinations_.begin()));
    }

    void refresh() override { context().audio.playMusic(settings::Sound::titleMusic); }

    bool advance(double seconds) override {
        const bool moves = !context().settings().look.reducedMotion;
        seconds_ += moves ? seconds : 0;
        return moves;
    }

    /// Two arrows follow the path, however it winds, and the other two go from world to world.
    void onSignal(const platform::Signal& signal) override {
        if (!signal.command || signal.command == Command::accept || signal.command == Command::back) {
            MenuScreen::onSignal(signal);
            return;
        }
        const bool isVertical = signal.command == Command::up || signal.command == Command::down;
        const bool goesOn =
            signal.command == Command::right || signal.command == (climbs() ? Command::up : Command::down);
        const int step = goesOn ? 1 : -1;
        menu().select(isVertical == climbs() ? (menu().selected() + step + menu().size()) % menu().size()
                                             : inWorldBeside(step));
        context().sound(gui::Feedback::moved);
    }

private:
    struct World {
        game::LevelSpan span;
        int firstItem;
        std::vector<Stop> stops;
    };

    /// What an item of the menu leads to.
    struct Destination {
        app::GameChoice choice;
        bool isOpen;
        Text heading;
        Text title;
        Text facts;
    };

    const content::LevelSet& set() const { return campaign_->set; }
    bool climbs() const { return context().layout.area.width >= context().layout.area.height; }
    int stopCount() const { return worlds_.back().firstItem + static_cast<int>(worlds_.back().stops.size()); }

    void addWorld(game::LevelSpan span, const storage::SharedSet& bonus) {
        World& world = worlds_.emplace_back(World{span, static_cast<int>(destinations_.size()),
                                                  stopsOf(set(), span, progress_, bonus != nullptr)});
        for (int index = span.first; index <= span.last; ++index) {
            const game::Level& level = set().levels[index];
            const storage::LevelResult& result = progress_[index];
            destinations_.push_back(
                {{game::kLevelSetMode, campaign_, {.first = index}},
                 result.isOpen,
                 level.boss ? tr("LEVEL {number}: BOSS", index + 1) : tr("LEVEL {number}", index + 1),
                 result.isOpen ? Text(level.title) : tr("Not reached yet"),
                 result.isOpen ? timesLine(result, level) : tr("Clear level {number} first", index)});
        }
        if (bonus) {
            const int needed = progress_.medalsToBonus(span);
            const Text best = bestLineFor(context(), *bonus);
            world.stops.back().result.isCleared = !best.empty();
            destinations_.push_back(
                {{game::kLevelSetMode, bonus},
                 needed == 0,
                 tr("BONUS ROUND"),
                 bonus->set.levels.front().title,
                 needed > 0
                     ? bonusLine(needed)
                     : join(std::array{best, tr("Against the clock, and it costs no life")}, kSeparator)});
        }
    }

    void addBossRush(const storage::SharedSet& rush) {
        const Text facts =
            progress_.isFinished()
                ? join(std::array{bestLineFor(context(), *rush), tr("All bosses, one after another")},
                       kSeparator)
                : tr("Finish the campaign to open it");
        destinations_.push_back({{game::kLevelSetMode, rush},
                                 progress_.isFinished(),
                                 tr("AFTER THE END"),
                                 labelOf(rush->course),
                                 facts});
    }

    /// The same stop one world on or back. Between the last world and the first comes the boss rush.
    int inWorldBeside(int step) {
        const int selected = menu().selected();
        const int count = static_cast<int>(worlds_.size());
        const int columns = count + menu().size() - stopCount();
        const auto after = std::ranges::upper_bound(worlds_, selected, {}, &World::firstItem);
        const int from = selected >= stopCount() ? count : static_cast<int>(after - worlds_.begin()) - 1;
        const int to = (from + step + columns) % columns;
        if (to == count) {
            return stopCount();
        }
        const int stop = from == count ? 0 : selected - worlds_[from].firstItem;
        return worlds_[to].firstItem + std::min(stop, static_cast<int>(worlds_[to].stops.size()) - 1);
    }

    gui::Widget build(const gui::Page& page) override {
        gui::Widgets cards;
        for (const World& world : worlds_) {
            cards.push_back(card(page, world).growing());
        }
        const gui::Widget map = climbs() ? gui::row(cards, 8) : gui::column(cards, 8);
        const gui::Widget below = page.layout().isNarrow()
                                      ? gui::column({details(page), aligned(prizes(page), {1, 0.5})}, 6)
                                      : gui::row({details(page).growing(), centred(prizes(page))}, 20);
        const gui::Hint levels =
            climbs() ? app::Hints::upAndDown(tr("Level")) : app::Hints::leftAndRight(tr("Level"));
        const gui::Hint worlds =
            climbs() ? app::Hints::leftAndRight(tr("World")) : app::Hints::upAndDown(tr("World"));
        return framed(page, {}, gui::column({map.growing(), indented(below)}, 14),
                      {levels, worlds, context().hints().accept(tr("Play"))});
    }

    gui::Widget card(const gui::Page& page, const World& world) {
        constexpr double kPulsesASecond = 0.7;
        std::vector<Stop> stops = world.stops;
        if (const int selected = menu().selected() - world.firstItem;
            selected >= 0 && selected < std::ssize(stops)) {
            stops[selected].halo = 0.75 + 0.25 * physics::direction(360 * kPulsesASecond * seconds_).x;
        }
        const bool isOpen = progress_[world.span.first].isOpen;
        const gui::TextStyle style{22, gui::Weight::bold, isOpen ? page.look().text : page.look().dimText};
        const Text cleared =
            tr("{cleared}/{total}", progress_.cleared(world.span), world.span.last - world.span.first + 1);
        const gui::Widget heading =
            gui::row({label(page, set().chapterOf(world.span.first)->name, style), gui::stretch(),
                      label(page, isOpen ? cleared : Text(), page.note().in(page.look().text))},
                     4);
        const gui::Widget path =
            trail(page, std::move(stops), climbs(), [this, &world](int index, const gui::Widget& stop) {
                return target(menu(), world.firstItem + index, stop);
            });
        return stacked(placePicture(page, set().placeOf(world.span.first), 14, isOpen ? 1 : 0.6),
                       padded(gui::column({heading, path.growing()}, climbs() ? 10 : 0), {14, 10}));
    }

    gui::Widget details(const gui::Page& page) {
        const Destination& place = destinations_[menu().selected()];
        const content::LevelSet& levels = place.choice.levels->set;
        const int level = place.choice.span.first;
        const auto closed = [&page](const gui::Rect& rect) {
            page.box(rect, 6,
                     {page.look().field.colour, 1, render::faded(page.look().field.borderColour, 0.5)});
            page.write(rect, "?", page.figure().in(render::faded(page.look().dimText, 0.5)).centred());
        };
        const gui::Widget picture = place.isOpen
                                        ? thumbnail(page, levels.levels[level], levels.paletteOf(level))
                                        : gui::backed({}, closed);
        const gui::Widget words =
            gui::column({label(page, place.heading, page.caption()), label(page, place.title, page.heading()),
                         label(page, place.facts, page.note())},
                        1);
        return gui::row({sized({132, 82}, picture), sized({}, aligned(words, {0, 0.5})).growing()}, 16);
    }

    /// All medals, and the way to the boss rush.
    gui::Widget prizes(const gui::Page& page) {
        gui::Widgets all;
        for (const game::Medal rank : {game::Medal::gold, game::Medal::silver, game::Medal::bronze}) {
            all.push_back(medalCount(page, rank, progress_.medals(rank)));
        }
        if (menu().size() > stopCount()) {
            const gui::Colour colour =
                progress_.isFinished() ? page.look().gold : render::faded(page.look().dimText, 0.7);
            const gui::Widget crown = gui::drawing({26, 24}, [&page, colour](const gui::Rect& rect) {
                page.icon("crown", rect.centre(), rect.height, colour);
            });
            const gui::Widget name = label(page, destinations_.back().title, page.item().in(colour));
            all.push_back(selectable(page, menu(), stopCount(), padded(gui::row({crown, name}, 8), {14, 8})));
        }
        return gui::row(all, 12);
    }

    storage::SharedSet campaign_;
    storage::Progress progress_;
    std::vector<World> worlds_;
    std::vector<Destination> destinations_;
    double seconds_ = 0;
};

} // namespace

std::unique_ptr<app::Screen> mapScreen(app::Context& context, storage::SharedSet campaign) {
    return std::make_unique<MapScreen>(context, std::move(campaign));
}

} // namespace minipong::screens
