#include "minipong/timeline/playback.hpp"

namespace minipong::timeline {
namespace {

constexpr double kKeyframeSeconds = 10;

} // namespace

Playback::Playback(Recording recording)
    : recording_(std::move(recording)), world_(recording_.start),
      keyframes_(kKeyframeSeconds, world_.secondsOf(recording_.end - world_.tick) + kKeyframeSeconds) {
    arrive();
}

void Playback::step(game::Events& events) {
    if (!isOver()) {
        recording_.stepAsRecorded(world_, events);
        arrive();
    }
}

void Playback::seek(Tick tick) {
    const Tick keyframe = keyframes_.nearestBefore(tick);
    if (tick < world_.tick || keyframe > world_.tick) {
        keyframes_.restore(world_, keyframe);
    }
    // Keyframes give way to newer ones if the game has grown beyond what was planned for.
    if (tick < world_.tick) {
        world_ = recording_.start;
    }
    for (game::Events unheard; world_.tick < tick && !isOver(); unheard.clear()) {
        step(unheard);
    }
}

void Playback::arrive() {
    const bool endedEarly = world_.outcome != game::Outcome::playing && world_.tick < recording_.end;
    if (endedEarly || !recording_.agreesWith(world_)) {
        divergedAt_ = world_.tick;
    }
    keyframes_.offer(world_);
    // No step follows the last tick, but the rules may still have been changed there.
    if (world_.tick == recording_.end) {
        recording_.retuneAsRecorded(world_);
    }
}

} // namespace minipong::timeline
