#include "minipong/storage/preferences.hpp"
#include "minipong/storage/saves.hpp"
#include "minipong/timeline/playback.hpp"

#include "support/catch.hpp"
#include "support/loaded.hpp"

// tests/fixtures holds a player's data folder for each format, with the files that have such a format. They
// are never rewritten: every later version must open them.

using namespace minipong;

namespace {

struct OldFolder : test::Scratch {
    explicit OldFolder(const std::string& name) {
        copy("tests/fixtures/" + name, folder(), std::filesystem::copy_options::recursive);
    }
};

} // namespace

TEST_CASE("Records and preferences of format 1 open whole") {
    const OldFolder old("format-1");
    test::Loaded loaded("{}");
    const storage::Record record = storage::Records(old.folder(), loaded.problems)
                                       .of({game::Mode::breakout, "/campaign", "normal", false});
    CHECK(record.bestScore == 3000);
    CHECK((record.levelsReached == 2 && record.bestTimes.size() == 1));

    loaded.stack.setOptions(
        storage::Preferences(old.folder(), loaded.problems).over(loaded.stack.file(), loaded.problems));
    CHECK(loaded.of(game::Mode::breakout).sound.mute);
    CHECK(loaded.messages() == "");
}

TEST_CASE("A save of any format opens whole") {
    const OldFolder old(GENERATE("format-1", "format-2"));
    data::Problems problems;
    const storage::SavedGame saved = storage::Saves(old.folder()).loadLast(problems).value();
    CHECK((saved.world.levelIndex == 1 && saved.world.score[0] == 3000 && saved.world.levels.size() == 40));
    CHECK(test::messagesOf(problems) == "");
}

TEST_CASE("A replay of any format plays to its end, or says that the simulation has changed") {
    const OldFolder old(GENERATE("format-1", "format-2"));
    const data::Source source = data::readFile(old / "last-replay.json");
    if (timeline::kSimulationVersion != 1) {
        CHECK_THROWS_AS(storage::readReplay(source), storage::OtherSimulation);
        return;
    }
    timeline::Playback playback(storage::readReplay(source).recording);
    playback.seek(game::kNever);
    CHECK_FALSE(playback.divergedAt());
    CHECK(playback.world().score[0] == 3000);
}
