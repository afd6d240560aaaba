#pragma once

#include "minipong/physics/rect.hpp"
#include "minipong/physics/trig.hpp"

namespace minipong::render {

/// Where the field stands on the screen.
struct Camera {
    physics::Vec2 field{};
    physics::Vec2 centre{}; ///< In screen pixels.
    double scale = 1;
    /// The same, but in small steps while the field zooms, so that sprites need not be painted for each
    /// frame.
    double spriteScale = 1;
    double uprightScale = 1; ///< For text, which does not zoom.
    double degrees = 0;
    physics::Vec2 turn{1, 0}; ///< The direction of `degrees`.

    /// Makes the field as large as fits `area` at every angle up to `maxDegrees` either way, so that it
    /// keeps one size while it turns.
    static Camera fitting(physics::Vec2 field, const physics::Rect& area, double maxDegrees);

    /// As large as fits at just that angle.
    static Camera zoomedAt(physics::Vec2 field, const physics::Rect& area, double degrees);

    Camera turnedTo(double angle) const {
        return {field, centre, scale, spriteScale, uprightScale, angle, physics::direction(angle)};
    }
    Camera movedBy(physics::Vec2 pixels) const {
        return {field, centre + pixels, scale, spriteScale, uprightScale, degrees, turn};
    }

    /// The width and height of what the field covers.
    physics::Vec2 extent() const {
        const physics::Vec2 share{std::abs(turn.x), std::abs(turn.y)};
        return physics::Vec2{dot(field, share), dot({field.y, field.x}, share)} * scale;
    }

    physics::Vec2 toScreen(physics::Vec2 point) const {
        return centre + rotated(point - field / 2, turn) * scale;
    }
    physics::Vec2 toField(physics::Vec2 pixel) const {
        return field / 2 + unrotated(pixel - centre, turn) / scale;
    }

    /// The pixels that a part of the field covers while it is upright.
    physics::Rect upright(const physics::Rect& part) const {
        return physics::Rect::around(centre + (part.centre() - field / 2) * scale, part.size() * scale);
    }

    bool operator==(const Camera&) const = default;
};

} // namespace minipong::render
