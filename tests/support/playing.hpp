#pragma once

#include "minipong/timeline/playback.hpp"

namespace minipong::test {

/// Takes every step, where a seek would take a keyframe.
inline timeline::Playback playedThrough(timeline::Recording recording) {
    timeline::Playback playback(std::move(recording));
    for (game::Events events; !playback.isOver(); events.clear()) {
        playback.step(events);
    }
    return playback;
}

} // namespace minipong::test
