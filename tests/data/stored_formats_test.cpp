#include "minipong/data/preferences.hpp"
#include "minipong/data/saves.hpp"
#include "minipong/timeline/playback.hpp"

#include "loaded.hpp"
#include "support/catch.hpp"

// tests/fixtures/format-1 holds what a player's data folder looks like in format 1. The files are never
// rewritten: every later version must open them.

using namespace minipong;

namespace {

struct OldFolder : test::Scratch {
    OldFolder() { copy("tests/fixtures/format-1", folder(), std::filesystem::copy_options::recursive); }
};

} // namespace

TEST_CASE("Records, preferences and a save of format 1 open whole") {
    const OldFolder old;
    test::Loaded loaded("{}");
    const data::Record record =
        data::Records(old.folder(), loaded.problems).of({game::Mode::breakout, "/campaign", "normal", false});
    CHECK(record.bestScore == 3000);
    CHECK((record.levelsReached == 2 && record.bestTimes.size() == 1));

    loaded.stack.setOptions(
        data::Preferences(old.folder(), loaded.problems).over(loaded.stack.file(), loaded.problems));
    CHECK(loaded.of(game::Mode::breakout).sound.mute);

    const data::SavedGame saved = data::Saves(old.folder()).loadLast(loaded.problems).value();
    CHECK((saved.world.levelIndex == 1 && saved.world.score[0] == 3000 && saved.world.levels.size() == 40));
    CHECK(loaded.messages() == "");
}

TEST_CASE("A replay of format 1 plays to its end, or says that the simulation has changed") {
    const data::Source source = data::readFile("tests/fixtures/format-1/last-replay.json");
    if (timeline::kSimulationVersion != 1) {
        CHECK_THROWS_AS(data::readReplay(source), data::OtherSimulation);
        return;
    }
    timeline::Playback playback(data::readReplay(source).recording);
    playback.seek(game::kNever);
    CHECK_FALSE(playback.divergedAt());
    CHECK(playback.world().score[0] == 3000);
}
