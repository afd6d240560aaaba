#pragma once

#include "minipong/view/effects.hpp"

/// What moves on the field, drawn between the last two steps.
namespace minipong::view {

struct Moment {
    const game::World& world;
    const Effects& effects;
    double fraction; ///< Of the way from the previous step to the present one.
};

/// The glow of the last bricks, the floor, the landing marker and where a waiting ball will go.
void drawGuides(const Painter& painter, const Moment& moment, const Camera& camera);

void drawPickupsAndShots(const Painter& painter, const Moment& moment, const Camera& camera);
void drawPaddles(const Painter& painter, const Moment& moment, const Camera& camera);

/// `picture` takes the place of the painted ball if there is one.
void drawBalls(const Painter& painter, const Moment& moment, const Camera& camera,
               const std::optional<Image>& picture);

} // namespace minipong::view
