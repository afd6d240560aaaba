#pragma once

#include "minipong/game/paddle.hpp"
#include "minipong/render/canvas.hpp"
#include "minipong/settings/look.hpp"
#include "minipong/settings/place.hpp"

/// How each thing on the field looks. Sizes are in screen pixels.
namespace minipong::render {

/// What is being drawn with, and in which colours.
struct Painter {
    Canvas& canvas;
    const settings::Look& look;
    settings::Palette palette;
    std::optional<settings::Place> place{}; ///< Without one, the page is plain.
    settings::Fill field = look.field;      ///< A place tints it, and shows through it.
    Texture pageThroughField{};             ///< If there is one, copying from it saves blending.

    /// The colours that the settings name, or else those of a world.
    Painter(Canvas& target, const settings::Look& appearance,
            const std::optional<settings::Palette>& worldPalette = {})
        : canvas(target), look(appearance),
          palette(appearance.bricks.value_or(worldPalette.value_or(settings::kDefaultPalette))) {}
};

/// A box with an outline, as for obstacles, panels and bars.
Sprite& boxSprite(Canvas& canvas, Vec2 size, double cornerRadius, const settings::Fill& fill);

/// A soft light around a box, fading out over `reach`.
Sprite& glowSprite(Canvas& canvas, Vec2 size, double cornerRadius, double reach, Colour colour);

Sprite& dotSprite(Canvas& canvas, double radius, Colour colour);
Sprite& ringSprite(Canvas& canvas, double radius, double width, Colour colour);

/// Two strokes that point right.
Sprite& chevronSprite(Canvas& canvas, double size, Colour colour);

/// A shaft of light that fades upwards.
Sprite& beamSprite(Canvas& canvas, Vec2 size, Colour colour);

/// Points up.
Sprite& arrowSprite(Canvas& canvas, double size, Colour colour);

Sprite& ballSprite(const Painter& painter, double radius, Colour colour, double scale);

/// Lying on the floor.
Sprite& paddleSprite(const Painter& painter, Vec2 size, game::PaddleShape shape, Colour trim, double scale);

Sprite& pickupSprite(const Painter& painter, game::Pickup pickup, Vec2 size);

/// Each seat has its own.
Colour seatColour(const settings::Look& look, int seat);

/// A thing's own colour, which a one-colour theme turns to grey like all else.
Colour inTheme(const settings::Look& look, Colour colour);

Colour brickColour(const Painter& painter, char symbol);
Sprite& brickSprite(const Painter& painter, char symbol, int hitsLeft, Vec2 size, bool round = false);

} // namespace minipong::render
