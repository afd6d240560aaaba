#include "player.hpp"
#include "support/virtual_pad.hpp"

using namespace minipong;
using namespace minipong::test;

namespace {

/// A game whose first level has just been cleared.
struct AfterALevel {
    Scratch folder;
    Desk desk{folder.folder(), {.file = folder.write("set.json", kQuickSet)}};

    AfterALevel() {
        clearLevel(desk);
        desk.wait(1.1, 10);
    }

    /// A second game, of one level, with the same score.
    void finishAGame() {
        screens::startGame(desk.context(), {game::kBreakout, desk.context().levels, {2, 2}});
        desk.wait(0.05);
        clearLevel(desk);
        desk.wait(1.1, 10);
    }

    storage::Record record(bool standard = true) {
        desk.context().writer.wait();
        Problems problems;
        const storage::Records records(folder.folder(), problems);
        return records.of({game::kBreakout, records.sets().idOf(*desk.context().levels), "normal", standard});
    }
};

} // namespace

TEST_CASE_METHOD(AfterALevel, "Retries add nothing to the score, the lives, the top ten or the saved games") {
    const game::Player before = desk.world()->players[0];
    for (int round = 0; round < 2; ++round) {
        desk.tap({kDown, kEnter});
        REQUIRE(desk.world()->levelIndex == 0);
        REQUIRE_FALSE(desk.world()->progress.cleared);
        clearLevel(desk);
    }
    desk.tap({kEnter});
    desk.wait(0.1);
    CHECK(desk.world()->levelIndex == 1);
    CHECK(desk.world()->players[0].score == before.score);
    CHECK(desk.world()->players[0].lives == before.lives);
    CHECK(record().bestScore == before.score);
    CHECK(record().topTen.placings().size() == 1);
    desk.close();
    CHECK(kept(folder)["games"].size() == 1);
}

TEST_CASE_METHOD(AfterALevel, "A retry wins the medal that the first try did not") {
    desk.tap({kEnter, kSpace});
    desk.wait(0.5, 10);
    holdRewind(desk, 0.1);
    clearLevel(desk);
    REQUIRE(record().timeOf(*desk.context().levels, 1) == nullptr);
    desk.tap({kDown, kEnter});
    clearLevel(desk);
    CHECK(record().bestTimes.at(desk.context().levels->keyOf(1)).medal == game::Medal::gold);
}

TEST_CASE_METHOD(AfterALevel, "A retry that is given up leaves the game at its cleared level") {
    desk.tap({kDown, kEnter, kSpace, kEscape, kUp, kEnter});
    CHECK(desk.world()->progress.cleared);
    CHECK(desk.shows("Next level"));
}

TEST_CASE_METHOD(AfterALevel, "A typed name stays text, works no key, and is the next game's too") {
    finishAGame();
    desk.tap({kUp, kEnter});
    typeText(desk, "pam {0} r");
    desk.tap({kEnter});
    CHECK_FALSE(desk.context().settings().sound.mute);
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);
    CHECK(desk.shows("Not pam {0} r?"));

    desk.tap({kEnter});
    clearLevel(desk);
    const std::vector<storage::Placing> best = record().topTen.placings();
    REQUIRE(best.size() == 3);
    CHECK(best[0].player.name == "");
    CHECK(best[1].player.name == "pam {0} r");
    CHECK(best[2].player.name == "pam {0} r");
    CHECK(storage::timeNow() - best[2].date < std::chrono::hours(1));
}

TEST_CASE_METHOD(AfterALevel, "The mouse alone enters a name, and takes a known one with a click") {
    finishAGame();
    for (const char* words : {"Enter your name", "J", "X", "Delete", "O", "Done"}) {
        desk.clickOn(words);
    }
    CHECK(record().topTen.placings()[1].player.name == "Jo");

    desk.context().records.sign(record().topTen.placings()[0].game, "Al");
    desk.clickOn("Not Jo?");
    const std::vector<gui::WrittenLine> lines = desk.read();
    desk.click(std::ranges::find(lines, "Al", &gui::WrittenLine::words)->bounds.centre());
    CHECK(record().topTen.placings()[1].player.name == "Al");
}

TEST_CASE_METHOD(AfterALevel, "A controller alone enters a name") {
    finishAGame();
    VirtualPad pad;
    desk.wait(0.05);
    for (const SDL_GameControllerButton button :
         {SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A,
          SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_X,
          SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_START}) {
        pad.tap(desk, button);
    }
    CHECK(record().topTen.placings()[1].player.name == "Al");
}

TEST_CASE_METHOD(AfterALevel, "A game that is saved and resumed keeps its one place in the top ten") {
    desk.tap({kUp, kEnter, kEnter});
    desk.wait(1, 10);
    desk.tap({kEnter});
    clearLevel(desk);
    const std::vector<storage::Placing> best = record().topTen.placings();
    REQUIRE(best.size() == 1);
    CHECK(best[0].score == desk.world()->players[0].score);
    CHECK(best[0].level == 2);
}

TEST_CASE("A replay skips a long wait, and a step back gets past it") {
    const Scratch folder;
    Desk desk(folder.folder(), {.file = folder.write("set.json", kQuickSet)});
    clearLevel(desk);
    const game::Tick firstCleared = desk.world()->tick;
    desk.tap({kEnter});
    desk.wait(40, 4);
    const game::Tick served = desk.world()->tick;
    clearLevel(desk);
    desk.tap({kEscape});
    desk.context().screens.push(
        screens::replayScreen(desk.context(), storage::readReplay(readFile(folder / "last-replay.json"))));
    desk.wait(0.05);

    desk.wait(desk.world()->secondsOf(firstCleared) + 1, 10);
    CHECK(desk.world()->secondsOf(desk.world()->tick - firstCleared) < 2);
    desk.wait(1.5, 10);
    CHECK(desk.world()->tick > served);
    desk.tap({kLeft});
    desk.wait(0.2);
    CHECK(desk.world()->tick < firstCleared);
}
