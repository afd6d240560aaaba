#pragma once

#include "minipong/game/hash.hpp"
#include "minipong/storage/replay_file.hpp"
#include "minipong/storage/saves.hpp"
#include "minipong/timeline/timeline.hpp"

#include "support/catch.hpp"
#include "support/playing.hpp"
#include "support/scene.hpp"
#include "support/scratch.hpp"

namespace minipong::test {

inline storage::SharedSet shared(content::LevelSet set) {
    return std::make_shared<const storage::NamedSet>(storage::NamedSet{"/sets/mine.json", std::move(set)});
}

inline storage::SharedSet campaign() {
    Problems problems;
    return shared(content::readLevelSet(readFile("assets/levels/campaign.json"), problems));
}

/// A game that the computer plays, and its slot in a data folder.
struct StoredGame {
    StoredGame(const Scratch& folder, const Rules& rules = {}, const storage::SharedSet& set = campaign(),
               int firstLevel = 20)
        : info{set, {firstLevel}, {rules, "", rules}, {storage::PlayedBy::person}},
          timeline(createWorld(rules, 3, levelsOf(set), info.span)),
          slot(storage::Saves(folder.folder()).newSlot()) {}

    explicit StoredGame(storage::ResumedGame resumed)
        : info(resumed.saved.info), timeline(resumed.saved.world, resumed.recording),
          slot(std::move(resumed.slot)) {}

    const World& world() const { return timeline.world(); }
    std::string replay() const { return storage::writeReplay({timeline.recording(), info.levels}); }

    StoredGame& play(double seconds) {
        for (Tick left = world().ticksOf(seconds); left > 0; --left) {
            Events events;
            timeline.step({.autoplay = true}, events);
        }
        return *this;
    }

    /// Its ticks stand in for the clock.
    bool save(Problems& problems) {
        if (const timeline::Segment changes = timeline.takeChanges(); slot.hasJournal()) {
            slot.record(changes);
        } else {
            slot.record(timeline.past());
        }
        return slot.write({info, world(), storage::Time(std::chrono::microseconds(world().tick))}, problems);
    }

    storage::GameInfo info;
    timeline::Timeline timeline;
    storage::SaveSlot slot;
};

inline StoredGame resumeLast(const Scratch& folder, Problems& problems) {
    const storage::Saves saves(folder.folder());
    return StoredGame(saves.resume(saves.list(problems).at(0).id, problems).value());
}

inline std::uint64_t hashAtEndOf(const std::string& replayBytes) {
    const timeline::Playback playback = playedThrough(storage::readReplay({"replay", replayBytes}).recording);
    CHECK_FALSE(playback.divergedAt());
    return hashOf(playback.world());
}

} // namespace minipong::test
