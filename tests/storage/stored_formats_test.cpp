#include "minipong/storage/folder_report.hpp"
#include "minipong/storage/old_sets.hpp"
#include "minipong/storage/preferences.hpp"
#include "minipong/storage/records.hpp"

#include "games.hpp"
#include "support/loaded.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

// tests/fixtures holds players' files of each released format. They are never rewritten: every later version
// must open them.

using namespace minipong;
using namespace minipong::test;

namespace {

const std::string kPlayed = "tests/fixtures/played-with-1.0/";

struct OldFolder : Scratch {
    explicit OldFolder(const std::string& name) {
        copy("tests/fixtures/" + name, folder(), std::filesystem::copy_options::recursive);
    }
};

/// `file` is named as in ends.json, which has the state that release 1.0 left it in.
void checkEndsAsItDid(const World& world, const std::string& file) {
    const Json end = Json::parse(readFile(kPlayed + "ends.json").bytes).at(file);
    CHECK(world.tick == end["tick"]);
    CHECK(scoresOf(world).front() == end["score"][0]);
    CHECK((world.players.empty() ? 0 : world.players[0].lives) == end["lives"]);
    CHECK(fmt::format("{:016x}", hashOf(world)) == end["hash"].get<std::string>());
}

} // namespace

TEST_CASE("Records and preferences of format 1 open whole") {
    const OldFolder old("format-1");
    Loaded loaded("{}");
    const storage::Record record =
        storage::Records(old.folder(), loaded.problems).of({kBreakout, "/campaign", "normal", false});
    CHECK(record.bestScore == 3000);
    CHECK(record.levelsReached == 2);
    CHECK(record.timeOf({storage::kCampaignId}, 0) != nullptr);

    loaded.stack.setOptions(
        storage::Preferences(old.folder(), loaded.problems).over(loaded.stack.file(), loaded.problems));
    CHECK(loaded.of(kBreakout).sound.mute);
    CHECK(loaded.messages() == "");
}

TEST_CASE("A save and a replay of either early format open whole") {
    const OldFolder old(GENERATE("format-1", "format-2"));
    Problems problems;
    const StoredGame game = resumeLast(old, problems);
    CHECK(game.world().levelIndex == 1);
    CHECK(game.world().players[0].score == 3000);
    CHECK(game.world().levels.size() == 40);
    CHECK(hashAtEndOf(old.read("last-replay.json")) == hashOf(game.world()));
    CHECK(messagesOf(problems) == "");
}

TEST_CASE("Every replay of release 1.0 plays to the very same end") {
    int played = 0;
    for (const auto& entry : std::filesystem::directory_iterator(kPlayed + "replays")) {
        CAPTURE(entry.path());
        const timeline::Playback playback =
            playedThrough(storage::readReplay(readFile(entry.path())).recording);
        CHECK_FALSE(playback.divergedAt());
        checkEndsAsItDid(playback.world(), "replays/" + entry.path().filename().string());
        ++played;
    }
    CHECK(played == 16);
}

TEST_CASE("A replay of release 1.0 that no longer plays as it did says that it is from an older version") {
    Json document = Json::parse(readFile(kPlayed + "replays/pong-keys.json").bytes);
    document["replay"]["hashes"][3][1] = "0";
    const timeline::Playback playback = playedThrough(storage::readReplay({"", document.dump()}).recording);
    CHECK(playback.divergedAt() == 4 * 480);
    CHECK_THAT(storage::describeDivergence(playback.recording(), 4 * 480).english(),
               mentions("from an older version"));
}

TEST_CASE(
    "Every save of release 1.0 goes on from the very same state, under today's rules, with its replay") {
    const OldFolder old("played-with-1.0/data");
    const storage::Saves saves(old.folder());
    Problems problems;
    const std::vector<storage::SaveSummary> games = saves.list(problems);
    CHECK(games.size() == 7);
    for (const storage::SaveSummary& summary : games) {
        CAPTURE(summary.id);
        StoredGame game(saves.resume(summary.id, problems).value());
        checkEndsAsItDid(game.world(), "data/saves/" + summary.id + ".json");
        CHECK(game.world().rules.paddle.shove == 1.25);
        CHECK(game.info.log.playedBy == storage::PlayedBy::person);
        CHECK(game.info.log.againstScore().has_value() == (game.world().rules.generated.rows > 0));
        CHECK(game.info.source.file.empty() == (game.world().rules.generated.rows == 0));
        game.play(3).save(problems);
    }

    CHECK(saves.list(problems).size() == games.size());
    for (const storage::SaveSummary& summary : saves.list(problems)) {
        const StoredGame game(saves.resume(summary.id, problems).value());
        CHECK(game.timeline.past().start.tick == 0);
        CHECK(hashAtEndOf(game.replay()) == hashOf(game.world()));
    }
    CHECK(messagesOf(problems) == "");
}

TEST_CASE("The records of release 1.0 are all there, before and after they are written again") {
    const OldFolder old("played-with-1.0/data");
    Problems problems;
    const Json before = Json::parse(storage::reportOn(old.folder(), problems).json)["records"];
    CHECK(before.size() == 6);
    CHECK(before[1] ==
          Json::parse(R"({"mode": "breakout", "set": "Campaign", "variant": "normal", "standard": true,
        "bestScore": 8500, "levelsReached": 2, "medals": {"1": "silver"}})"));
    CHECK(before[2]["medals"] == Json{{"1", "gold"}, {"2", "gold"}});

    storage::Records(old.folder(), problems).save(problems);
    CHECK(Json::parse(old.read("records.json"))["format"] == storage::kRecordsFormat);
    CHECK(Json::parse(storage::reportOn(old.folder(), problems).json)["records"] == before);
    CHECK(messagesOf(problems) == "");
}

TEST_CASE("Medals that release 1.0 kept by file name and place go to the levels, and then follow them") {
    const OldFolder old("played-with-1.0/data");
    Problems problems;
    storage::NamedSet steps{old / "levels/Steps.json",
                            content::readLevelSet(readFile(old / "levels/Steps.json"), problems)};
    storage::Records otherCopy(old.folder(), problems);
    storage::Records records(old.folder(), problems);
    records.enrol(steps);
    records.save(problems);
    otherCopy.save(problems);

    std::swap(steps.set.levels[0], steps.set.levels[2]);
    const storage::Records later(old.folder(), problems);
    const storage::Record record = later.of({kBreakout, later.sets().idOf(steps), "normal"});
    CHECK(record.bestScore == 800);
    CHECK(record.timeOf(steps, 0) == nullptr);
    REQUIRE(record.timeOf(steps, 2) != nullptr);
    CHECK(record.timeOf(steps, 2)->seconds == 1.625);
}

TEST_CASE("A save of release 1.0 settles which of two namesakes its records belong to") {
    const OldFolder old("played-with-1.0/data");
    Problems problems;
    storage::NamedSet steps{old / "levels/Steps.json",
                            content::readLevelSet(readFile(old / "levels/Steps.json"), problems)};
    const storage::NamedSet namesake{old / "Steps.json", {"Tough", std::vector(3, levelOf({"ccc"}))}};
    storage::Records records(old.folder(), problems);
    records.follow(namesake);
    enrolSetsOfOldSaves(records, storage::Saves(old.folder()));

    steps.set.levels[2] = levelOf({"b"});
    CHECK(records.of({kBreakout, records.enrol(namesake), "normal"}).bestScore == 0);
    CHECK(records.of({kBreakout, records.enrol(steps), "normal"}).timeOf(steps, 1) != nullptr);
}

TEST_CASE("A game of release 1.0 goes on with the new rules of its own mode") {
    const OldFolder old("played-with-1.0/data");
    Problems problems;
    const storage::Saves saves(old.folder());
    const std::vector<storage::SaveSummary> games = saves.list(problems);
    REQUIRE(games.size() >= kModes.size());
    for (const storage::SaveSummary& game : games) {
        const Rules rules = saves.resume(game.id, problems).value().saved.world.rules;
        CHECK(rules.paddle.smash == defaultRulesOf(rules.mode).paddle.smash);
        CHECK(rules.targets == defaultRulesOf(rules.mode).targets);
    }
}
