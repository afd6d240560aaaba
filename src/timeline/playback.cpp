#include "minipong/timeline/playback.hpp"

#include "minipong/game/serve.hpp"
#include "minipong/game/step.hpp"

#include <algorithm>

namespace minipong::timeline {

Playback::Playback(Recording recording)
    : recording_(std::move(recording)), world_(recording_.start),
      seen_(kKeyframeSeconds, world_.secondsOf(recording_.end - world_.tick) + kKeyframeSeconds) {
    arrive();
}

bool Playback::isOver() const {
    return world_.tick >= divergedAt_.value_or(recording_.end) || world_.outcome != game::Outcome::playing;
}

void Playback::step(game::Events& events) {
    if (!isOver()) {
        game::step(world_, recording_.inputAt(world_.tick), events);
        arrive();
    }
}

bool Playback::seek(Tick tick, const HasTime& hasTime) {
    tick = std::min(tick, divergedAt_.value_or(tick));
    if (tick < world_.tick) {
        world_ = recording_.start;
        arrive();
    }
    const auto& keyframes = recording_.keyframes;
    const auto next = std::ranges::upper_bound(keyframes, tick, {}, &game::State::tick);
    for (const game::State* shortcut :
         {next == keyframes.begin() ? nullptr : &*std::prev(next), seen_.nearestBefore(tick)}) {
        if (shortcut != nullptr && shortcut->tick > world_.tick && shortcut->tick <= tick) {
            jumpTo(*shortcut);
        }
    }
    for (game::Events unheard; world_.tick < tick && !isOver(); unheard.clear()) {
        if (!hasTime()) {
            return false;
        }
        step(unheard);
    }
    return true;
}

std::optional<Tick> Playback::endOfWait() const {
    const auto endsIt = [](const game::Input& input) { return input.serves() || input.autoplay; };
    if (isOver() || !awaitsServe(world_) || !canServe(world_) || endsIt(recording_.inputAt(world_.tick))) {
        return std::nullopt;
    }
    const auto& inputs = recording_.inputs;
    const auto serve =
        std::ranges::find_if(std::ranges::upper_bound(inputs, world_.tick, {}, &At<game::Input>::tick),
                             inputs.end(), endsIt, &At<game::Input>::value);
    return std::min(serve == inputs.end() ? recording_.end : serve->tick, world_.serveAt);
}

void Playback::arrive() {
    const auto& keyframes = recording_.keyframes;
    const auto next = world_.tick <= recording_.foreignUntil
                          ? std::ranges::lower_bound(keyframes, world_.tick, {}, &game::State::tick)
                          : keyframes.end();
    const bool endedEarly = world_.outcome != game::Outcome::playing && world_.tick < recording_.end;
    const bool hasParted = endedEarly || !recording_.agreesWith(world_);
    if (next == keyframes.end() && hasParted) {
        divergedAt_ = world_.tick;
        return;
    }
    // Before the first keyframe, the next may be hours away.
    const bool cannotWait = endedEarly || (hasParted && next == keyframes.begin());
    if (next != keyframes.end() && (next->tick == world_.tick || cannotWait)) {
        jumpTo(*next);
    } else {
        recording_.retuneAsRecorded(world_);
    }
    seen_.offer(world_);
}

void Playback::jumpTo(const game::State& state) {
    restore(world_, state, recording_.rulesAt(state.tick));
}

} // namespace minipong::timeline
