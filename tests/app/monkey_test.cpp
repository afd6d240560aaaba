#include "minipong/editor/editor_screens.hpp"
#include "minipong/game/random.hpp"

#include "player.hpp"
#include "support/catch.hpp"
#include "support/desk.hpp"

using namespace minipong;
using test::Desk;

namespace {

constexpr int kPlaces = 19;

void doAnything(Desk& desk, game::Random& random) {
    constexpr std::array kKeys{
        SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP,    SDL_SCANCODE_DOWN,
        SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT,  SDL_SCANCODE_SPACE, SDL_SCANCODE_R,
        SDL_SCANCODE_P,      SDL_SCANCODE_F2,     SDL_SCANCODE_F3,     SDL_SCANCODE_Z,     SDL_SCANCODE_S,
        SDL_SCANCODE_N,      SDL_SCANCODE_PAGEUP, SDL_SCANCODE_DELETE, SDL_SCANCODE_TAB};
    const SDL_Scancode key = kKeys.at(random.below(kKeys.size()));
    const physics::Vec2 place{random.within({0, 1280}), random.within({0, 720})};
    const int what = random.below(20);
    if (what < 3) {
        desk.click(place);
    } else if (what < 5) {
        desk.moveMouse(place / 2);
    } else if (what == 5) {
        desk.windowEvent(random.chance(0.3) ? SDL_WINDOWEVENT_FOCUS_LOST : SDL_WINDOWEVENT_FOCUS_GAINED);
    } else if (what == 6 && random.chance(0.2)) {
        desk.context().window.resize(160 + random.below(500), 120 + random.below(400));
    } else if (what == 7 && random.chance(0.3)) {
        Desk::send({.text = {SDL_TEXTINPUT, 0, 0, "ä{}"}});
    } else if (what < 11) {
        Desk::key(key, random.chance(0.5), random.chance(0.3) ? KMOD_LCTRL : KMOD_NONE);
        desk.wait(0.25, 4);
    } else {
        desk.tap({key});
    }
}

/// Left to itself a monkey seldom gets far from the title, so it is set down on each screen in turn.
void visit(Desk& desk, int place, const test::Scratch& folder) {
    app::Context& context = desk.context();
    const auto start = [&](game::Mode mode) { screens::startGame(context, {mode, context.levels}); };
    const auto open = [&](std::unique_ptr<app::Screen> screen) { context.screens.push(std::move(screen)); };
    const auto edit = [&](SDL_Scancode then) {
        open(editor::editorScreen(context, folder / "levels/set.json"));
        desk.wait(0.05);
        desk.tap({SDL_SCANCODE_SPACE});
        Desk::key(then, true);
    };
    const std::array<std::function<void()>, kPlaces> ways{
        [&] { start(game::kBreakout); },
        [&] { start(game::kMiniPong); },
        [&] { start(game::kPong); },
        [&] { start(game::kPsychoPong); },
        [&] { start(game::kSandbox); },
        [&] {
            open(screens::replayScreen(context, storage::readReplay(readFile(folder / "last-replay.json"))));
        },
        [&] { open(screens::savedGamesScreen(context)); },
        [&] { open(screens::recordsScreen(context)); },
        [&] { open(screens::levelSetsScreen(context)); },
        [&] { open(screens::levelsScreen(context, context.levels)); },
        [&] {
            test::startQuickCampaign(desk, {.first = 7});
            test::clearLevel(desk);
        },
        [&] { open(screens::optionsScreen(context)); },
        [&] { open(screens::controlsScreen(context)); },
        [&] { open(screens::howToPlayScreen(context)); },
        [&] { open(editor::editorStartScreen(context)); },
        [&] { edit(SDL_SCANCODE_SPACE); },
        [&] { edit(SDL_SCANCODE_F2); },
        [&] { edit(SDL_SCANCODE_F5); },
        [] {}};
    ways.at(place)();
    desk.wait(0.05);
}

} // namespace

TEST_CASE("Whatever a monkey presses, clicks and resizes, all that the game stores can be read back") {
    const int seed = GENERATE(1, 2, 3);
    const test::Scratch folder;
    // With nothing on the path, "Open the settings file" cannot start an editor.
    const std::string path = SDL_getenv("PATH");
    SDL_setenv("PATH", folder.folder().c_str(), 1);

    game::Random random{minipong::scramble(seed + seedOfTheRun())};
    for (int place = 0; place < kPlaces; ++place) {
        Desk desk(folder.folder());
        visit(desk, place, folder);
        for (int left = 50; left > 0 && desk.isOpen(); --left) {
            doAnything(desk, random);
        }
        desk.close();
    }
    SDL_setenv("PATH", path.c_str(), 1);

    Problems problems;
    const storage::Saves saves(folder.folder());
    CHECK_FALSE(saves.list(problems).empty());
    for (const storage::SaveSummary& game : saves.list(problems)) {
        CHECK(saves.resume(game.id, problems));
    }
    const storage::Records records(folder.folder(), problems);
    storage::Preferences(folder.folder(), problems).over({}, problems);
    CHECK(test::messagesOf(problems) == "");
}
