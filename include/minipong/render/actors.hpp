#pragma once

#include "minipong/render/visual_effects.hpp"

/// What moves on the field, drawn between the last two steps.
namespace minipong::render {

struct Frame {
    const game::World& world;
    const VisualEffects& visuals;
    double fraction; ///< Of the way from the previous step to the present one.
};

/// The glow of the last bricks, the floor, the landing marker and where a waiting ball will go.
void drawGuides(const Painter& painter, const Frame& frame, const Camera& camera);

void drawPickupsAndShots(const Painter& painter, const Frame& frame, const Camera& camera);
void drawPaddles(const Painter& painter, const Frame& frame, const Camera& camera);

/// `picture` takes the place of the painted ball if there is one.
void drawBalls(const Painter& painter, const Frame& frame, const Camera& camera,
               const std::optional<Image>& picture);

} // namespace minipong::render
