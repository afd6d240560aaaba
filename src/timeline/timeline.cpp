#include "minipong/timeline/timeline.hpp"

#include "minipong/game/hash.hpp"
#include "minipong/game/retune.hpp"
#include "minipong/game/step.hpp"

namespace minipong::timeline {
namespace {

constexpr double kSnapshotSeconds = 0.25;

/// Rewinding plays forward from a snapshot. If that takes more ball-steps than this, too many for one
/// frame, it stops at the snapshot.
constexpr Tick kMaxCatchUp = 500'000;

} // namespace

Timeline::Timeline(const game::World& start) : Timeline(start, {.start = start, .end = start.tick}) {}

Timeline::Timeline(game::World present, Recording past)
    : world_(std::move(present)), recording_(std::move(past)), snapshots_(kSnapshotSeconds, kRewindSeconds),
      earliest_(world_.tick) {}

Recording Timeline::recording() const {
    Recording recording = recording_;
    // A hash is of the world before any change of rules at its tick.
    const bool justRetuned =
        !recording.ruleChanges.empty() && recording.ruleChanges.back().tick == world_.tick;
    if (!justRetuned && (recording.hashes.empty() || recording.hashes.back().tick < world_.tick)) {
        recording.hashes.push_back({world_.tick, hashOf(world_)});
    }
    return recording;
}

void Timeline::step(const game::Input& input, game::Events& events) {
    if (world_.outcome != game::Outcome::playing) {
        return;
    }
    if (input != (recording_.inputs.empty() ? game::Input{} : recording_.inputs.back().value)) {
        recording_.inputs.push_back({world_.tick, input});
    }
    game::step(world_, input, events);
    recording_.end = world_.tick;
    earliest_ = std::max(earliest_, world_.tick - world_.ticksOf(kRewindSeconds));
    snapshots_.offer(world_);
    if (world_.tick % world_.ticksOf(kHashSeconds) == 0) {
        recording_.hashes.push_back({world_.tick, hashOf(world_)});
    }
}

void Timeline::changeRules(const game::Rules& rules) {
    recording_.ruleChanges.push_back({world_.tick, rules});
    retune(world_, rules);
}

bool Timeline::rewind(Tick ticks) {
    if (snapshots_.bytes() == 0) {
        return false;
    }
    Tick target = std::max(earliest_, world_.tick - ticks);
    const Tick snapshot = snapshots_.nearestBefore(target);
    if (target < snapshot || (target - snapshot) * std::ssize(world_.balls) > kMaxCatchUp) {
        target = snapshot;
    }
    if (target >= world_.tick) {
        return false;
    }
    const game::Rules rules = world_.baseRules;
    snapshots_.restore(world_, snapshot);
    for (game::Events unheard; world_.tick < target; unheard.clear()) {
        recording_.stepAsRecorded(world_, unheard);
    }
    recording_.cutAt(target);
    snapshots_.dropAfter(target);
    if (rules != world_.baseRules) {
        changeRules(rules);
    }
    return true;
}

} // namespace minipong::timeline
