#pragma once

#include "minipong/base/files.hpp"
#include "minipong/platform/sdl.hpp"
#include "minipong/render/paint.hpp"

#include <vector>

namespace minipong::render {

/// A picture in memory, to paint sprites on. Places are in pixels from its centre.
class Image {
public:
    Image() = default;
    /// Transparent, and at least one pixel each way.
    explicit Image(Vec2 size);
    explicit Image(SDL_Surface& surface);

    int width() const { return width_; }
    int height() const { return height_; }
    Vec2 size() const { return {static_cast<double>(width_), static_cast<double>(height_)}; }
    const std::vector<Colour>& pixels() const { return pixels_; }
    Colour& at(int x, int y) { return pixels_[static_cast<std::size_t>(y) * width_ + x]; }
    const Colour& at(int x, int y) const { return pixels_[static_cast<std::size_t>(y) * width_ + x]; }

    /// Lays `colourAt(place)` over every pixel.
    template <typename Shader>
    void paint(Shader colourAt) {
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < width_; ++x) {
                const Colour colour = colourAt(Vec2{x + 0.5, y + 0.5} - size() / 2);
                if (colour.alpha != 0) {
                    at(x, y) = over(colour, at(x, y));
                }
            }
        }
    }

    /// The same in half the time, for an image that is the same on the left as on the right.
    template <typename Shader>
    void paintMirrored(Shader colourAt) {
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < (width_ + 1) / 2; ++x) {
                at(width_ - 1 - x, y) = at(x, y) =
                    over(colourAt(Vec2{x + 0.5, y + 0.5} - size() / 2), at(x, y));
            }
        }
    }

    /// Fills a shape, given as its signed distance, with smooth edges.
    template <typename Shape>
    void fill(Shape distanceAt, Colour colour) {
        paint([&](Vec2 place) { return faded(colour, coverage(distanceAt(place))); });
    }

    /// Draws a line of that width just inside a shape's edge.
    template <typename Shape>
    void outline(Shape distanceAt, double width, Colour colour) {
        if (width <= 0) {
            return;
        }
        paint([&](Vec2 place) {
            const double distance = distanceAt(place);
            return faded(colour, coverage(distance) - coverage(distance + width));
        });
    }

    /// Paints `colour` wherever `mask` is opaque.
    void stamp(const Image& mask, Vec2 place, Colour colour);

    /// Turned clockwise about its centre, on an image that is large enough.
    Image turned(double degrees) const;
    Image scaledTo(Vec2 wanted) const;

    /// The same shapes in one colour, spread out softly by `radius` on every side.
    Image glow(int radius, Colour colour) const;

    /// A surface that shares the pixels.
    platform::Surface surface();

private:
    /// The colour between pixels; transparent outside.
    Colour sample(Vec2 place) const;

    int width_ = 0;
    int height_ = 0;
    std::vector<Colour> pixels_;
};

/// An SVG file drawn to fit `size`; blank if it cannot be read.
Image loadSvg(const Path& file, Vec2 size);

/// Enough for the photos of a 64-megapixel camera.
inline constexpr int kMaxPictureMegapixels = 70;
inline constexpr std::size_t kMaxPictureMegabytes = 64;
/// An SVG is drawn at a size of the game's choosing, whatever it says, so only its file has a limit.
inline constexpr std::size_t kMaxSvgMegabytes = 4;

/// A player's picture, made smaller if it has more pixels than a ball could show. Throws std::runtime_error
/// with the reason, or the limit that the file is over.
Image loadPicture(const Path& file);

} // namespace minipong::render
