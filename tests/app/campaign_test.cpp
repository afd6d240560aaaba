#include "player.hpp"
#include "support/virtual_pad.hpp"

using namespace minipong;
using namespace minipong::test;

namespace {

/// Five worlds of eight levels, which the first serve clears. The last of each has a boss.
std::string plainCampaign() {
    nlohmann::json levels;
    for (int index = 0; index < 40; ++index) {
        nlohmann::json& level = levels.emplace_back();
        level["bricks"] = {index % 8 == 7 ? "X" : "d"};
        if (index % 8 == 0) {
            level["world"] = "World " + std::to_string(index / 8 + 1);
        } else if (index % 8 == 7) {
            level["boss"][0]["hits"] = 1;
        }
    }
    return nlohmann::json{{"title", "Campaign"}, {"levels", levels}}.dump();
}

/// The game, with a campaign and a bonus round that the tests know.
struct OnTheWay {
    Scratch folder;
    Desk desk{folder.folder()};

    OnTheWay() {
        app::Context& context = desk.context();
        context.resources.root = folder / "own";
        create_directories(context.resources.levels());
        folder.write("own/assets/levels/campaign.json", plainCampaign());
        folder.write(
            "own/assets/levels/bonus.json",
            R"({"rules": {"timeLimit": 5}, "levels": [{"bricks": ["d", "d", "d", "d", "d", "d"]}]})");
        Problems problems;
        context.levels = app::loadSet(readFile(context.resources.campaign()), context.resources, problems);
    }

    void clearFrom(int level) {
        screens::startGame(desk.context(), {game::kBreakout, desk.context().levels, {.first = level}});
        desk.wait(0.05);
        clearLevel(desk);
        desk.wait(1.1, 10);
    }

    /// Null if there is none.
    nlohmann::json recordOf(const std::string& course) {
        desk.close();
        const nlohmann::json report = kept(folder);
        for (const nlohmann::json& record : report["records"]) {
            if (record.value("course", "") == course) {
                return record;
            }
        }
        return {};
    }
};

} // namespace

TEST_CASE_METHOD(OnTheWay, "The map opens on the furthest level, and starts only those that were reached") {
    const bool isTall = GENERATE(false, true);
    desk.context().window.resize(isTall ? 360 : 640, isTall ? 640 : 360);
    grantMedals(desk, std::vector(10, game::Medal::none));
    desk.wait(0.05);
    desk.clickOn("Map");
    CHECK(desk.shows("LEVEL 11"));
    desk.tap({isTall ? kRight : kUp, kEnter});
    CHECK(desk.shows("Clear level 11 first"));
    desk.tap({isTall ? kUp : kLeft, kEnter});
    REQUIRE(desk.world() != nullptr);
    CHECK(desk.world()->levelIndex == 3);
}

TEST_CASE_METHOD(OnTheWay, "The mouse and a controller start levels from the map") {
    grantMedals(desk, std::vector(20, game::Medal::none));
    desk.clickOn("Map");
    desk.clickOn("22");
    CHECK(desk.world() == nullptr);
    if (GENERATE(false, true)) {
        desk.clickOn("14");
    } else {
        VirtualPad pad;
        desk.wait(0.05);
        pad.tap(desk, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        pad.tap(desk, SDL_CONTROLLER_BUTTON_A);
    }
    REQUIRE(desk.world() != nullptr);
    CHECK(desk.world()->levelIndex == 13);
}

TEST_CASE_METHOD(OnTheWay, "A bonus round says how many medals it still takes, and stays shut until then") {
    grantMedals(desk, std::vector(3, game::Medal::bronze));
    desk.clickOn("Map");
    desk.tap({kUp, kUp, kUp, kUp, kUp, kEnter});
    CHECK(desk.shows("2 more medals in this world open its bonus round"));
}

TEST_CASE_METHOD(
    OnTheWay,
    "A finished world offers its bonus round, which has a score of its own and leaves the game as it stood") {
    grantMedals(desk, std::vector(7, game::Medal::silver));
    clearFrom(7);
    REQUIRE(desk.shows("WORLD 1 OF 5 CLEARED"));
    const game::Player before = desk.world()->players[0];

    desk.clickOn("Bonus round");
    REQUIRE(desk.world()->level()->rules.timeLimit);
    for (int seconds = 0; seconds < 10 && desk.world()->outcome == game::Outcome::playing; ++seconds) {
        desk.tap({kSpace});
        desk.wait(1, 4);
    }
    REQUIRE(desk.world()->outcome == game::Outcome::won);
    const std::int64_t bonus = desk.world()->players[0].score;
    desk.wait(4, 4);
    CHECK(desk.shows("Time is up"));
    desk.clickOn("Back to the campaign");
    desk.tap({kEnter});
    desk.wait(0.1);
    CHECK(desk.world()->levelIndex == 8);
    CHECK(desk.world()->players[0].score == before.score);
    CHECK(desk.world()->players[0].lives == before.lives);

    CHECK(recordOf("bonusRound")["bestScore"] == bonus);
    CHECK(recordOf("bonusRound")["medals"].empty());
    CHECK(recordOf("")["bestScore"] == before.score);
    CHECK(recordOf("")["medals"]["1"] == "silver");
}

TEST_CASE_METHOD(OnTheWay, "A bonus round that is left is resumed as one") {
    grantMedals(desk, std::vector(7, game::Medal::silver));
    desk.clickOn("Map");
    desk.tap({kUp, kEnter, kSpace, kEscape, kUp, kEnter});
    CHECK(desk.shows("Bonus round 1"));
    desk.tap({kEnter});
    CHECK(desk.world()->level()->rules.timeLimit);
    CHECK(desk.context().levels->set.levels.size() == 40);
}

TEST_CASE_METHOD(OnTheWay, "The ending gives totals and opens the boss rush, which has its own record") {
    grantMedals(desk, std::vector(39, game::Medal::gold));
    desk.clickOn("Map");
    desk.tap({kRight, kEnter});
    CHECK(desk.shows("Finish the campaign to open it"));

    clearFrom(39);
    CHECK(desk.shows("RETURNS"));
    CHECK(desk.shows("×8"));
    desk.clickOn("Boss rush");
    REQUIRE(desk.world()->levels.size() == 5);
    CHECK(desk.world()->level()->boss);
    clearLevel(desk);
    desk.tap({kEscape, kEnter});
    desk.wait(1, 10);
    for (int left = 4; left > 0; --left) {
        desk.tap({kEnter});
        clearLevel(desk);
    }
    CHECK(desk.shows("Campaign  ·  Boss rush"));
    const std::int64_t score = desk.world()->players[0].score;
    CHECK(recordOf("bossRush")["bestScore"] == score);
    CHECK(recordOf("")["bestScore"] < score);
}

TEST_CASE_METHOD(OnTheWay, "A jump to the last level opens no boss rush") {
    clearFrom(39);
    CHECK(desk.shows("You win!"));
    CHECK_FALSE(desk.shows("Boss rush"));
}
