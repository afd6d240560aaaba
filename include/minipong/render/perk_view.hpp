#pragma once

#include "minipong/render/actors.hpp"

/// What perks leave on the field.
namespace minipong::render {

/// Its family's. A curse, or null, has the colour of what is bad.
Colour perkColour(const settings::Look& look, const game::PerkBook& book, const game::Perk* perk);
Colour perkColour(const settings::Look& look, const game::World& world, game::Origin origin);

/// Fires, fuses and small balls.
void drawPerks(const Painter& painter, const Frame& frame, const Camera& camera);

} // namespace minipong::render
