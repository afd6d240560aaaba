#include "minipong/game/hash.hpp"

#include "player.hpp"

using namespace minipong;
using game::Mode;
using namespace minipong::test;

namespace {

/// Serves, and steps aside so that the ball is lost.
void loseABall(Desk& desk) {
    const int lives = desk.world()->players[0].lives;
    desk.tap({SDL_SCANCODE_SPACE});
    Desk::key(SDL_SCANCODE_LEFT, true);
    for (int tenths = 0; tenths < 100 && desk.world()->players[0].lives == lives; ++tenths) {
        desk.wait(0.1, 10);
    }
    Desk::key(SDL_SCANCODE_LEFT, false);
    REQUIRE(desk.world()->players[0].lives == lives - 1);
}

storage::SavedGame lastSave(const Scratch& folder) {
    Problems problems;
    const storage::Saves saves(folder.folder());
    return saves.peek(saves.list(problems).at(0).id, problems).value();
}

const std::vector<std::string> kStraightServe{"model.ball.angle=270", "model.ball.minAngle=0"};

} // namespace

TEST_CASE(
    "A saved settings file shows within half a second, also while paused; a broken one changes nothing") {
    const test::Scratch folder;
    Desk desk(folder.folder(), {.config = folder.write("init.json", "{}"), .mode = "minipong"});
    desk.tap({SDL_SCANCODE_SPACE});
    desk.windowEvent(SDL_WINDOWEVENT_FOCUS_LOST);
    const auto save = [&](const std::string& text) {
        std::filesystem::rename(folder.write("editor's copy", text), folder / "init.json");
        desk.wait(0.4);
    };

    save(R"({"model": {"ball": {"r": 20, "count": 2}}, "view": {"ball": {"color": "red"}}})");
    CHECK(desk.world()->balls.size() == 2);
    CHECK(desk.world()->balls[0].radius == 20);
    CHECK(desk.context().settings().look.ball.colour == settings::rgb(0xff0000));
    for (const char* broken :
         {R"({"model": {"ball": {"r": 5,}}})", R"({"model": {"ball": {"r": -5}}})", ""}) {
        save(broken);
        CHECK(desk.world()->balls[0].radius == 20);
        CHECK(desk.context().settings().look.ball.colour == settings::rgb(0xff0000));
    }
    save(R"({"model": {"ball": {"r": 5}}})");
    CHECK(desk.world()->balls.size() == 1);
    CHECK(desk.world()->balls[0].radius == 5);
}

TEST_CASE(
    "Closing the window saves; Continue is then first, and returns on a countdown to the very same state") {
    const test::Scratch folder;
    std::uint64_t hash = 0;
    {
        Desk desk(folder.folder());
        desk.tap({kEnter, SDL_SCANCODE_SPACE});
        desk.wait(1.5);
        hash = hashOf(*desk.world());
        desk.close();
    }
    Desk desk(folder.folder(), {.assignments = {"model.ball.r=30"}});
    desk.tap({kEnter});
    desk.wait(1);
    CHECK(hashOf(*desk.world()) == hash);
    desk.wait(0.5);
    CHECK(hashOf(*desk.world()) != hash);
}

TEST_CASE("A game is saved every few seconds without being closed") {
    const test::Scratch folder;
    Desk desk(folder.folder(), {.mode = "sandbox"});
    desk.wait(3.5, 10);
    desk.context().writer.wait();
    CHECK(lastSave(folder).world.tick >= 720);
}

TEST_CASE("Holding R undoes a lost game, which then counts as custom") {
    const test::Scratch folder;
    Desk desk(folder.folder(), {.mode = "minipong"});
    while (desk.world()->outcome == game::Outcome::playing) {
        desk.tap({SDL_SCANCODE_SPACE});
        desk.wait(0.5, 4);
    }
    desk.wait(1, 4);
    Desk::key(SDL_SCANCODE_R, true);
    desk.wait(1, 10);
    Desk::key(SDL_SCANCODE_R, false);
    CHECK(desk.world()->outcome == game::Outcome::playing);
    CHECK(desk.world()->players[0].lives == 1);
    desk.close();
    CHECK(lastSave(folder).info.log.againstScore() == storage::Assist::rewind);
}

TEST_CASE("A finished game leaves no save, and its replay can be watched with pause, speed and seek") {
    const test::Scratch folder;
    std::vector<std::string> assignments = kStraightServe;
    assignments.emplace_back("game.lives=1");
    Desk desk(folder.folder(),
              {.assignments = assignments, .mode = "minipong", .record = folder / "my replay"});
    loseABall(desk);
    const game::World end = *desk.world();
    desk.wait(1);
    desk.tap({kDown, kEnter, kEnter});
    const game::Tick pausedAt = desk.world()->tick;
    desk.wait(0.5);
    CHECK(pausedAt < 30);
    CHECK(desk.world()->tick == pausedAt);
    desk.tap({SDL_SCANCODE_UP, kEnter});
    desk.wait(0.5);
    CHECK(desk.world()->tick - pausedAt == Approx(250).margin(15));
    desk.tap({SDL_SCANCODE_RIGHT});
    CHECK(hashOf(*desk.world()) == hashOf(end));

    desk.tap({kEscape});
    desk.close();
    CHECK(kept(folder)["games"].empty());
    CHECK(folder.read("my replay") == folder.read("last-replay.json"));
}

TEST_CASE("With a data folder that cannot be written, the game plays on") {
    const test::Scratch folder;
    Desk desk(folder.write("a file", "") / "below", {.mode = "sandbox"});
    desk.wait(4, 10);
    CHECK(desk.world()->tick >= 960);
    desk.close();
    CHECK_FALSE(desk.isOpen());
}

TEST_CASE("A save that failed at the pause is tried again on leaving") {
    const test::Scratch folder;
    const Path obstacle = folder.write("saves", "a file where the folder should be");
    Desk desk(folder.folder(), {.mode = "minipong"});
    desk.tap({SDL_SCANCODE_SPACE, kEscape});
    desk.context().writer.wait();
    const std::uint64_t paused = hashOf(*desk.world());
    std::filesystem::remove(obstacle);
    desk.close();
    CHECK(hashOf(lastSave(folder).world) == paused);
}

TEST_CASE(
    "A record and a game that could not be written are, once they can be, though the game has been left") {
    const Scratch folder;
    const Path obstacle = folder.write("data", "a file where the folder should be");
    std::optional<Desk> desk(std::in_place, obstacle,
                             cli::Arguments{.file = folder.write("set.json", kQuickSet)});
    clearLevel(*desk);
    desk->tap({kUp, kEnter});
    REQUIRE(desk->world() == nullptr);

    std::filesystem::remove(obstacle);
    if (GENERATE(true, false)) {
        desk->wait(3.5, 4);
        desk->context().writer.wait();
    } else {
        desk.reset();
    }
    Problems problems;
    const storage::FolderReport report = storage::reportOn(obstacle, problems);
    CHECK(report.games == 1);
    CHECK_THAT(report.json, mentions(R"("medals":{"1":"gold"})"));
}
