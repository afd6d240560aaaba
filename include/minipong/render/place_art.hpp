#pragma once

#include "minipong/render/paint.hpp"
#include "minipong/settings/place.hpp"

#include <span>

/// What each place is made of. Lengths are in pixels of a window of 1280 by 720.
namespace minipong::render {

/// How a prop moves. All but the drift repeats once a period, and each copy is at its own point in it.
struct Motion {
    Vec2 drift{};       ///< A second. What leaves the window comes back on the other side.
    double period = 10; ///< Seconds.
    Vec2 orbit{};       ///< The radii of an ellipse that it goes round.
    int spokes = 0;     ///< Lines the copies up on so many spokes of that orbit.
    double sway = 0;    ///< How far its top bends aside.
    double beat = 0;    ///< The share of its height that it loses, as wings do.
    double fade = 0;    ///< The share of its opacity that it loses.
};

/// A picture, and where its copies stand.
struct Prop {
    std::string_view art; ///< An SVG file in the place's folder, without the extension.
    Vec2 size;
    Vec2 anchor;   ///< A point of the window, in shares of its size.
    Vec2 offset{}; ///< From there to the picture's centre.
    int count = 1;
    Vec2 spread{};        ///< The copies are strewn over an area of this size, in shares of the window's.
    double smallest = 1;  ///< Copies vary from this share of the size to all of it.
    bool repeats = false; ///< Side by side across the window, in place of a count.
    bool showsThrough = false; ///< Other life fades away at the field, lest it be taken for a ball.
    Motion motion{};
};

/// Behind the props is the place's `sky.svg`, which is stretched over the window and so comes out soft.
struct PlaceArt {
    Colour border;
    Colour shade;                  ///< Laid over what is behind the field.
    std::span<const Prop> scenery; ///< Still, from back to front.
    std::span<const Prop> life;    ///< In front of that.
};

const PlaceArt& artOf(settings::Place place);

} // namespace minipong::render
