#include "minipong/base/utf8.hpp"
#include "minipong/editor/editor_screens.hpp"
#include "minipong/play/play_picture.hpp"
#include "minipong/screens/guide_pages.hpp"
#include "minipong/screens/top_ten_table.hpp"

#include "runs.hpp"
#include "support/catch.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

using namespace minipong;
using namespace minipong::test;

namespace {

/// English with half as many letters again in each phrase.
Language longWinded() {
    return Language([](const Phrase& phrase, std::int64_t count) -> std::optional<std::string> {
        if (*phrase.context != 0 && std::string_view(phrase.context) != "brick") {
            return std::nullopt;
        }
        std::string longer;
        int letters = 0;
        bool inPlace = false;
        for (const char byte :
             std::string_view(count == 1 || phrase.plural == nullptr ? phrase.english : phrase.plural)) {
            inPlace = byte == '{' || (inPlace && byte != '}');
            longer.append(
                !inPlace && std::isalpha(static_cast<unsigned char>(byte)) != 0 && ++letters % 5 % 2 == 0 ? 2
                                                                                                          : 1,
                byte);
        }
        return longer;
    });
}

/// Goes from screen to screen in one window, and checks each.
class Tour {
public:
    Tour(physics::Vec2 size, bool withLongWords)
        : name_(fmt::format("{}x{}{}", size.x, size.y, withLongWords ? "-long" : "")),
          desk_(folder_.folder(),
                {.config = folder_.write("init.json", "{}"),
                 .assignments = {fmt::format("window.width={}", size.x),
                                 fmt::format("window.height={}", size.y), "view.reducedMotion=true"}}) {
        desk_.context().canvas.setLanguage(withLongWords ? longWinded() : Language());
    }

    Desk& desk() { return desk_; }
    const Scratch& folder() const { return folder_; }

    /// Sends the keys within one frame, which spares a large window most of its drawing.
    void press(std::initializer_list<SDL_Scancode> keys) {
        for (const SDL_Scancode key : keys) {
            Desk::key(key, true);
            Desk::key(key, false);
        }
    }

    void open(std::unique_ptr<app::Screen> screen) {
        desk_.context().screens.popToTitle();
        desk_.context().screens.push(std::move(screen));
    }

    /// No line may be cut short, leave the window, or run into another. `over` counts the lines at the end
    /// that a dialogue has put over the others.
    void check(const std::string& screen, std::size_t over = 0) {
        std::vector<gui::WrittenLine> lines = desk_.read();
        keepPicture(screen);
        CAPTURE(name_, screen);
        REQUIRE(lines.size() > std::max<std::size_t>(over, 2));
        lines.erase(lines.begin(),
                    over > 0 ? lines.end() - static_cast<std::ptrdiff_t>(over) : lines.begin());

        const physics::Rect window =
            physics::Rect::between({}, desk_.context().layout.toPage(desk_.context().canvas.size()));
        for (auto line = lines.begin(); line != lines.end(); ++line) {
            CAPTURE(line->words);
            CHECK_FALSE(line->isCut);
            CHECK(window.contains(line->bounds));
            const auto runsInto = [&](const gui::WrittenLine& other) {
                return other.bounds.grown(-2).intersects(line->bounds);
            };
            const auto other = std::find_if(lines.begin(), line, runsInto);
            CHECK((other == line ? "" : other->words) == "");
        }
    }

    /// For a dialogue with that title.
    void checkFrom(const std::string& screen, const char* title) {
        const std::vector<gui::WrittenLine> lines = desk_.read();
        const auto first =
            std::ranges::find(lines, desk_.context().canvas.say(Phrase(title)), &gui::WrittenLine::words);
        REQUIRE(first != lines.end());
        check(screen, lines.end() - first);
    }

private:
    /// For a person to look at, if the variable names a folder.
    void keepPicture(const std::string& screen) {
        if (const char* folder = SDL_getenv("MINIPONG_PICTURES")) {
            SDL_Surface* picture =
                SDL_GetWindowSurface(SDL_RenderGetWindow(desk_.context().window.renderer()));
            IMG_SavePNG(picture, fmt::format("{}/{}-{}.png", folder, name_, screen).c_str());
        }
    }

    std::string name_;
    Scratch folder_;
    Desk desk_;
};

void tourOfPlay(Tour& tour) {
    app::Context& context = tour.desk().context();
    for (const game::Mode mode : game::allModes()) {
        screens::startGame(context, {mode, context.levels});
        tour.check(std::string(mode->id));
    }
    screens::startGame(context, {game::kBreakout, context.levels});
    tour.press({kSpace});
    tour.desk().wait(2, 4);
    tour.press({kEscape});
    tour.check("pause", 6);
    tour.press({kUp, kEnter});
    tour.check("title-continue");
}

void tourOfRun(Tour& tour) {
    Desk& desk = tour.desk();
    desk.context().screens.popToTitle();
    desk.context().screens.push(screens::gauntletScreen(desk.context(), game::kGauntlet));
    tour.check("gauntlet-menu");
    tour.press({kUp, kEnter});
    tour.check("collection");
    startQuickRun(desk, 5);
    for (int level = 0; level < 4; ++level) {
        tour.press({kSpace});
        desk.wait(5, 4);
        for (int choice = 0; choice < 4 && desk.world()->run.awaitsChoice(); ++choice) {
            if (desk.world()->run.picks <= 1 && (level == 3 || desk.world()->run.offersCurse)) {
                tour.check(desk.world()->run.offersCurse ? "two-ways" : "perk-choice");
            }
            desk.tap({kEnter});
        }
    }
    tour.check("run");
    tour.press({kSpace});
    desk.wait(5, 4);
    REQUIRE(desk.world()->outcome == game::Outcome::won);
    tour.check("run-result");
}

/// With the longest names, and room for the games of the tour.
void fillTopTen(app::Context& context) {
    storage::Record record{.bestScore = 1'234'500};
    for (int game = 1; game <= 5; ++game) {
        const storage::Time time = storage::timeNow() - std::chrono::days(20 * game);
        record.topTen.enter({time,
                             record.bestScore / game,
                             41 - 4 * game,
                             time,
                             {game % 2 == 0 ? "Maximilianna" : "Jo", time}});
    }
    context.records.note({game::kBreakout, storage::kCampaignId, "normal"}, record);
}

void tourOfCampaign(Tour& tour) {
    Desk& desk = tour.desk();
    app::Context& context = desk.context();
    const auto grant = [&desk](std::size_t levels) {
        std::vector<game::Medal> medals;
        while (medals.size() < levels) {
            medals.push_back(static_cast<game::Medal>((medals.size() * 3 + 3) % 5 % 4));
        }
        grantMedals(desk, medals);
    };
    const auto clear = [&](game::LevelSpan span) {
        startQuickCampaign(desk, span);
        tour.press({kSpace});
        desk.wait(4, 4);
    };
    grant(18);
    screens::openMap(context);
    tour.check("map");

    fillTopTen(context);
    clear({.first = 2});
    tour.checkFrom("level-clear", "Level clear");
    tour.press({kDown, kEnter, kSpace});
    tour.check("retry");
    desk.wait(4, 4);
    tour.checkFrom("retried", "Level clear");
    clear({2, 2});
    tour.checkFrom("top-ten", "You win!");
    clear({.first = 7});
    tour.check("world-clear");
    grant(39);
    clear({.first = 39});
    tour.check("ending");
    const storage::TopTen best = context.records.of({game::kBreakout, storage::kCampaignId, "normal"}).topTen;
    tour.open(screens::nameScreen(context, game::kBreakout, best, best.placings().back().game));
    tour.check("name");
    screens::openMap(context);
    tour.check("map-finished");
}

void tourOfMenus(Tour& tour) {
    app::Context& context = tour.desk().context();
    tour.open(screens::classicsScreen(context));
    tour.check("classics");
    tour.open(screens::savedGamesScreen(context));
    tour.check("saved-games");
    tour.open(screens::recordsScreen(context));
    tour.check("records");
    storage::NamedSet copy = *context.levels;
    copy.file = "copy.json";
    tour.open(screens::levelsScreen(context, std::make_shared<const storage::NamedSet>(copy)));
    tour.check("levels");
    tour.open(screens::optionsScreen(context));
    tour.check("options");
    tour.press({kUp});
    tour.check("options-end");
    tour.open(screens::controlsScreen(context));
    tour.check("controls");
    tour.open(screens::levelSetsScreen(context));
    tour.check("level-sets");
    tour.desk().click(tour.desk().placeOf(context.canvas.say(tr("Type to search"))).centre());
    tour.check("search");
}

void tourOfGuide(Tour& tour) {
    app::Context& context = tour.desk().context();
    context.mode = {};
    tour.open(screens::howToPlayScreen(context));
    int shown = 0;
    for (const screens::GuidePage& page : screens::guidePages()) {
        tour.check("guide-" + page.title.english());
        // In a narrow window the tabs are a grid of three columns.
        const bool endsRow = !context.layout.isNarrow() || ++shown % 3 == 0;
        tour.press({endsRow ? kDown : kRight});
        if (endsRow && context.layout.isNarrow()) {
            tour.press({kRight});
        }
    }
}

void tourOfEditor(Tour& tour) {
    app::Context& context = tour.desk().context();
    tour.open(editor::editorStartScreen(context));
    tour.check("editor-start");
    tour.open(editor::editorScreen(context, context.resources.campaign()));
    tour.check("editor");
    tour.press({SDL_SCANCODE_F2});
    tour.check("editor-details");
    tour.press({kEscape, SDL_SCANCODE_P});
    tour.check("test-play");
}

} // namespace

TEST_CASE("On every screen, in any shape of window and with longer words, all text fits") {
    const physics::Vec2 size = GENERATE(physics::Vec2{1280, 720}, physics::Vec2{720, 1280},
                                        physics::Vec2{640, 360}, physics::Vec2{3440, 1440});
    Tour tour(size, GENERATE(false, true));
    tour.check("title");
    tourOfPlay(tour);
    tourOfCampaign(tour);
    tourOfRun(tour);
    tourOfMenus(tour);
    tourOfGuide(tour);
    tourOfEditor(tour);
    tour.open(screens::replayScreen(tour.desk().context(),
                                    storage::readReplay(readFile(tour.folder() / "last-replay.json"))));
    tour.check("replay");
    edit(tour.desk(), tour.folder(), R"({"model": {"ball": {"r": 8,}}})");
    tour.check("banner");
}

TEST_CASE("In a tall window the field fills the width, and a banner never covers it") {
    const Scratch folder;
    Desk desk(folder.folder(), {.config = folder.write("init.json", "{}"),
                                .assignments = {"window.width=360", "window.height=640"},
                                .mode = "breakout"});
    const auto field = [&] {
        const render::Camera camera =
            play::playCamera(desk.context().layout, *desk.world(), desk.context().settings().look);
        return physics::Rect::around(camera.centre, camera.extent());
    };
    const double unit = desk.context().layout.unit;
    CHECK(field().width > 0.96 * 360);
    CHECK(desk.placeOf("SCORE").bottom() * unit < field().y);
    CHECK(desk.placeOf("LEVEL 1 OF 40").y * unit > field().bottom());

    edit(desk, folder, R"({"a": 1, "b": 2, "c": 3, "d": 4, "e": 5, "game": {"lives": "many"}})");
    const std::vector<gui::WrittenLine> lines = desk.read();
    REQUIRE_THAT(lines.back().words, mentions("more"));
    CHECK(lines.back().bounds.bottom() * unit < field().y);
}
