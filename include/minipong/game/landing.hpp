#pragma once

#include "minipong/game/world.hpp"

namespace minipong::game {

/// Where a ball will reach a paddle's lane if only the walls get in its way.
struct Landing {
    const Ball* ball;
    double seconds;
    double position;         ///< Along the lane.
    double unfoldedPosition; ///< The same if the walls were not there either.
};

/// Nothing if the ball is not on its way to this paddle.
std::optional<Landing> landingOf(const World& world, const Paddle& paddle, const Ball& ball);

/// The landing that comes first; nothing if no ball is on its way to this paddle.
std::optional<Landing> nextLanding(const World& world, const Paddle& paddle);

} // namespace minipong::game
