#include "minipong/timeline/playback.hpp"

namespace minipong::timeline {
namespace {

constexpr double kKeyframeSeconds = 10;

} // namespace

Playback::Playback(Recording recording)
    : recording_(std::move(recording)), world_(recording_.start),
      keyframes_(kKeyframeSeconds, world_.secondsOf(recording_.end - world_.tick) + kKeyframeSeconds) {
    arrive(world_);
}

void Playback::step(game::Events& events) {
    if (!isOver()) {
        recording_.stepAsRecorded(world_, events);
        arrive(world_);
    }
}

bool Playback::seek(Tick tick, const HasTime& hasTime) {
    const Tick keyframe = keyframes_.nearestBefore(tick);
    if (keyframe <= tick && (tick < world_.tick || keyframe > world_.tick)) {
        keyframes_.restore(world_, keyframe);
        arrive(world_);
    } else if (tick < world_.tick) {
        // Keyframes give way to newer ones if the game has grown beyond what was planned for.
        world_ = recording_.start;
    }
    for (game::Events unheard; world_.tick < tick && !isOver(); unheard.clear()) {
        if (!hasTime()) {
            return false;
        }
        step(unheard);
    }
    return true;
}

bool Playback::scout(const HasTime& hasTime) {
    if (!scout_ || scout_->tick < world_.tick) {
        scout_ = world_;
    }
    for (game::Events unheard; !hasEnded(*scout_) && hasTime(); unheard.clear()) {
        recording_.stepAsRecorded(*scout_, unheard);
        arrive(*scout_);
    }
    return !hasEnded(*scout_);
}

bool Playback::hasEnded(const game::World& world) const {
    return world.tick >= divergedAt_.value_or(recording_.end) || world.outcome != game::Outcome::playing;
}

void Playback::arrive(game::World& world) {
    const bool endedEarly = world.outcome != game::Outcome::playing && world.tick < recording_.end;
    if (endedEarly || !recording_.agreesWith(world)) {
        divergedAt_ = world.tick;
    }
    keyframes_.offer(world);
    // No step follows the last tick, but the rules may still have been changed there.
    if (world.tick == recording_.end) {
        recording_.retuneAsRecorded(world);
    }
}

} // namespace minipong::timeline
