#include "minipong/editor/editor_screens.hpp"

#include "player.hpp"

using namespace minipong;
using namespace minipong::test;
using nlohmann::json;

namespace {

/// Null if there is no such record.
json recordOf(const Scratch& folder, bool standard, const std::string& set = "Quick",
              const std::string& variant = "normal") {
    const json report = kept(folder);
    for (const json& record : report["records"]) {
        if (record["standard"] == standard && record["set"] == set && record["variant"] == variant) {
            return record;
        }
    }
    return {};
}

struct Quick {
    Scratch folder;
    Desk desk{folder.folder(),
              {.file = folder.write("set.json", kQuickSet), .config = folder.write("init.json", "{}")}};

    void clearAndGoOn() {
        clearLevel(desk);
        desk.tap({kEnter});
    }
};

} // namespace

TEST_CASE("A tweak that is taken back before the first serve leaves nothing behind") {
    const Scratch folder;
    const std::string tweak =
        GENERATE(R"({"model.score.value": 1000000})", R"({"model.bricks": {"rows": 1, "width": 800}})",
                 R"({"game.fps": 10})");
    const cli::Arguments arguments{.config = folder.write("init.json", tweak), .mode = "breakout"};
    {
        Desk desk(folder.folder(), arguments);
        desk.wait(3.5, 4);
        edit(desk, folder, "{}");
        desk.close();
    }
    Desk desk(folder.folder(), {.config = arguments.config, .resume = true});
    CHECK(desk.world()->baseRules == game::Rules{});
    CHECK(desk.world()->players[0].score == 0);
    CHECK(desk.world()->bricks.required == 43);
    CHECK(desk.world()->level()->title == "First Light");
}

TEST_CASE("A game that was served under other rules stays custom when they are taken back") {
    const Scratch folder;
    Desk desk(folder.folder(),
              {.config = folder.write("init.json", R"({"model.score.value": 1000000})"), .mode = "minipong"});
    desk.tap({kSpace});
    edit(desk, folder, "{}");
    desk.wait(4, 4);
    desk.close();
    CHECK(recordOf(folder, true, "").is_null());
    CHECK(recordOf(folder, false, "")["bestScore"] >= 1'000'000);
}

TEST_CASE_METHOD(Quick, "Rewind marks the score and the level that it was used in, and no other") {
    clearAndGoOn();
    desk.tap({kSpace});
    desk.wait(0.5, 10);
    holdRewind(desk, 0.1);
    clearAndGoOn();
    clearAndGoOn();
    desk.close();

    CHECK(recordOf(folder, true)["medals"] == json{{"1", "gold"}, {"3", "gold"}});
    CHECK(recordOf(folder, true)["bestScore"] == 100);
    CHECK(recordOf(folder, false)["medals"] == json{{"2", "gold"}});
    CHECK(recordOf(folder, false)["bestScore"] > 100);
}

TEST_CASE_METHOD(Quick, "A tap of the rewind key before a serve costs nothing") {
    for (int level = 0; level < 2; ++level) {
        desk.wait(1, 10);
        holdRewind(desk, 0.1);
        clearAndGoOn();
    }
    desk.close();
    CHECK(recordOf(folder, true)["medals"].size() == 2);
    CHECK(recordOf(folder, false).is_null());
}

TEST_CASE_METHOD(Quick,
                 "A level counts under the difficulty that it was played on, and a mixed score is custom") {
    clearLevel(desk);
    edit(desk, folder, R"({"game.difficulty": "hard"})");
    desk.tap({kEnter});
    clearAndGoOn();
    desk.close();

    CHECK(recordOf(folder, true)["medals"] == json{{"1", "gold"}});
    CHECK(recordOf(folder, true, "Quick", "hard")["medals"] == json{{"2", "gold"}});
    CHECK(recordOf(folder, true, "Quick", "hard")["bestScore"] == 0);
    CHECK(recordOf(folder, false)["bestScore"] == 250);
}

TEST_CASE_METHOD(Quick, "A change in mid-rally marks the level, even if it is taken back in the same pause") {
    desk.tap({kSpace, kEscape});
    edit(desk, folder, R"({"model.ball.r": 40})");
    edit(desk, folder, "{}");
    desk.tap({kEscape});
    desk.wait(5, 4);
    desk.close();
    CHECK(recordOf(folder, false)["medals"] == json{{"1", "gold"}});
}

TEST_CASE("Jumping to a level opens no others") {
    const Scratch folder;
    Desk desk(folder.folder(), {.level = 36});
    desk.tap({kSpace});
    desk.wait(3, 4);
    desk.close();
    CHECK(recordOf(folder, true, "Campaign")["bestScore"] > 0);
    CHECK(desk.context().records.levelsReached(storage::kCampaignId) == 1);
}

TEST_CASE("Two sets of one file name have their own games and medals") {
    const Scratch folder;
    for (const auto& [place, set] :
         {std::pair{"a", kQuickSet}, {"b", R"({"title": "Tough", "levels": [{"bricks": ["cccc"]}]})"}}) {
        Desk desk(folder.folder(), {.file = folder.write(place + std::string("/My levels.json"), set)});
        desk.tap({kSpace});
        desk.wait(3, 4);
        desk.close();
    }
    CHECK(kept(folder)["games"].size() == 2);
    CHECK(recordOf(folder, true)["medals"] == json{{"1", "gold"}});
    CHECK(recordOf(folder, true, "Tough")["medals"].empty());
}

TEST_CASE_METHOD(Quick, "A medal moves with its level in the editor") {
    clearLevel(desk);
    desk.context().screens.popToTitle();
    desk.context().screens.push(editor::editorScreen(desk.context(), folder / "set.json"));
    for (const SDL_Scancode key : {SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_N, SDL_SCANCODE_S}) {
        Desk::key(key, true, KMOD_LCTRL);
        desk.wait(0.05);
    }
    desk.context().writer.wait();
    CHECK(kept(folder)["records"].size() == 1);
    CHECK(recordOf(folder, true)["medals"] == json{{"2", "gold"}});
}
