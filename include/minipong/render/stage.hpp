#pragma once

#include "minipong/render/image.hpp"
#include "minipong/render/place_art.hpp"

namespace minipong::render {

/// One copy of a prop at one moment, in pixels.
struct Figure {
    Vec2 centre{};
    Vec2 size{};       ///< At rest.
    double height = 0; ///< Just now.
    double opacity = 1;
    double phase = 0; ///< How far it is through its period, in degrees.
    bool isMirrored = false;
};

/// Sets props out in a window of any shape. They keep their proportions and stay with their anchors.
class Stage {
public:
    explicit Stage(Vec2 window);

    /// Pixels for one unit of a prop's lengths.
    double scale() const { return scale_; }

    /// How many times as high the window is as the art needs.
    double stretch() const;

    /// The art is brightest at the bottom left, which in a tall window is where the text is.
    bool isMirrored() const;

    /// It depends on nothing but the time, so life has no state.
    std::vector<Figure> figuresOf(const Prop& prop, double seconds) const;

private:
    Figure figureOf(const Prop& prop, int copy, double seconds) const;

    Vec2 window_;
    double scale_;
};

/// A figure's picture, from the folder of all places.
Image paintFigure(const Path& folder, settings::Place place, std::string_view art, const Figure& figure);

} // namespace minipong::render
