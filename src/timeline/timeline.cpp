#include "minipong/timeline/timeline.hpp"

#include "minipong/game/hash.hpp"
#include "minipong/game/retune.hpp"
#include "minipong/game/step.hpp"

#include <cassert>
#include <utility>

namespace minipong::timeline {
namespace {

constexpr double kSnapshotSeconds = 0.25;

/// Rewinding plays forward from a snapshot. If that takes more ball-steps than this, too many for one
/// frame, it stops at the snapshot.
constexpr Tick kMaxCatchUp = 500'000;

/// Keyframes of a larger state lie further apart, so that a recording grows no faster.
constexpr std::size_t kUsualStateBytes = 10'000;

} // namespace

Timeline::Timeline(const game::World& start) : Timeline(start, Recording(start)) {}

Timeline::Timeline(game::World present, Recording past)
    : world_(std::move(present)), recording_(std::move(past)), snapshots_(kSnapshotSeconds, kRewindSeconds),
      earliest_(world_.tick), changedFrom_(world_.tick) {
    assert(recording_.end == world_.tick);
    offerKeyframe();
}

Recording Timeline::recording() const {
    Recording recording = recording_;
    // A hash is of the world before any change of rules at its tick.
    const bool justRetuned =
        !recording.ruleChanges.empty() && recording.ruleChanges.back().tick == world_.tick;
    if (!justRetuned && (recording.hashes.empty() || recording.hashes.back().tick < world_.tick)) {
        recording.hashes.push_back({world_.tick, hashOf(world_)});
    }
    recording.setKeyframe(world_);
    return recording;
}

Segment Timeline::takeChanges() {
    return recording_.since(std::exchange(changedFrom_, world_.tick));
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
        offerKeyframe();
    }
}

void Timeline::changeRules(const game::Rules& rules) {
    retune(world_, rules);
    recording_.ruleChanges.push_back({world_.tick, world_.baseRules});
    // Copies from this very tick must have the change in them.
    snapshots_.dropAfter(world_.tick - 1);
    if (recording_.keyframes.back().tick == world_.tick) {
        recording_.setKeyframe(world_);
    }
}

bool Timeline::rewind(Tick ticks) {
    Tick target = std::max(earliest_, world_.tick - ticks);
    const game::State* snapshot = snapshots_.nearestBefore(target);
    if (snapshot == nullptr) {
        return false;
    }
    if (target < snapshot->tick || (target - snapshot->tick) * std::ssize(world_.balls) > kMaxCatchUp) {
        target = snapshot->tick;
    }
    if (target >= world_.tick) {
        return false;
    }

    const game::Rules rules = world_.baseRules;
    restore(world_, *snapshot, recording_.rulesAt(snapshot->tick));
    for (game::Events unheard; world_.tick < target; unheard.clear()) {
        game::step(world_, recording_.inputAt(world_.tick), unheard);
        recording_.retuneAsRecorded(world_);
    }
    recording_.cutAt(target);
    snapshots_.dropAfter(target);
    changedFrom_ = std::min(changedFrom_, target);
    if (rules != world_.baseRules) {
        changeRules(rules);
    }
    return true;
}

void Timeline::offerKeyframe() {
    const double apart =
        kKeyframeSeconds * std::max(1.0, static_cast<double>(bytesOf(world_)) / kUsualStateBytes);
    if (recording_.keyframes.empty() ||
        world_.tick >= recording_.keyframes.back().tick + world_.ticksOf(apart)) {
        recording_.setKeyframe(world_);
    }
}

} // namespace minipong::timeline
