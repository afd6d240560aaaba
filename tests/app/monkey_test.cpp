#include "minipong/game/random.hpp"

#include "support/catch.hpp"
#include "support/desk.hpp"

using namespace minipong;
using test::Desk;

namespace {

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
    } else if (what < 11) {
        Desk::key(key, random.chance(0.5), random.chance(0.3) ? KMOD_LCTRL : KMOD_NONE);
        desk.wait(0.25, 4);
    } else {
        desk.tap({key});
    }
}

} // namespace

TEST_CASE("Whatever a monkey presses, clicks and resizes, all that the game stores can be read back") {
    const int seed = GENERATE(1, 2, 3);
    const test::Scratch folder;
    // With nothing on the path, "Open the settings file" cannot start an editor.
    const std::string path = SDL_getenv("PATH");
    SDL_setenv("PATH", folder.folder().c_str(), 1);

    game::Random random{game::scramble(seed + Catch::rngSeed())};
    for (int left = 600; left > 0;) {
        Desk desk(folder.folder());
        for (; left > 0 && desk.isOpen(); --left) {
            doAnything(desk, random);
        }
        desk.close();
    }
    SDL_setenv("PATH", path.c_str(), 1);

    data::Problems problems;
    const data::Saves saves(folder.folder());
    CHECK_FALSE(saves.slots().empty());
    for (const std::string& slot : saves.slots()) {
        CHECK(saves.load(slot, problems));
    }
    const data::Records records(folder.folder(), problems);
    data::Preferences(folder.folder(), problems).over({}, problems);
    CHECK(test::messagesOf(problems) == "");
}
