#pragma once

#include "minipong/game/world.hpp"
#include "minipong/render/camera.hpp"
#include "minipong/render/sprites.hpp"

/// What stands still on the field.
namespace minipong::render {

/// The empty field with its markings and obstacles.
void drawGround(const Painter& painter, const game::World& world, const Camera& camera);

/// How far around a brick its drawing reaches, in pixels.
double brickReach(const game::World& world, const Camera& camera);

/// The pixels of a brick, which keeps a little distance from flush neighbours.
Vec2 shownBrickSize(const game::BrickGrid& grid, const Camera& camera);

bool isShown(const game::World& world, const game::Brick& brick);

/// The bricks that reach into `area`, with their glow. The camera must be upright.
void drawSettledBricks(const Painter& painter, const game::World& world, const Camera& camera,
                       const Rect& area);

/// All bricks at any angle, `arrival` of the way (0 to 1) through dropping into place.
void drawMovingBricks(const Painter& painter, const game::World& world, const Camera& camera, double arrival);

} // namespace minipong::render
