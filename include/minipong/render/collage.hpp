#pragma once

#include "minipong/render/stage.hpp"

#include <bit>
#include <map>

namespace minipong::render {

/// Puts a place together from its sky and props, a few rows at a time if memory matters.
class Collage {
public:
    /// The sky alone. `folder` holds all places.
    Collage(Path folder, settings::Place place, Vec2 size);

    /// In front of what is there, and standing still.
    void add(std::span<const Prop> props);

    /// They are opaque.
    Image rows(int first, int count) const;

private:
    /// The two pixels of a line that a point lies between.
    struct Neighbours {
        int first;
        int second;
        std::uint32_t share; ///< Of the second, in 256ths.

        /// `along` is a share of the line's length.
        static Neighbours at(double along, int pixels);
    };

    struct Cutout {
        std::uint64_t image;
        int left;
        int top;
    };

    std::vector<Colour> stretchedSkyRow(int y) const;
    void paintSky(Image& strip, int firstRow) const;

    Path folder_;
    settings::Place place_;
    Vec2 size_;
    Stage stage_;
    Image sky_;
    std::vector<Neighbours> skyColumns_;
    std::map<std::uint64_t, Image> images_;
    std::vector<Cutout> cutouts_;
};

/// An opaque mix, with `share` in 256ths. It does two channels at once, for loops over whole pictures.
inline Colour quickMix(Colour from, Colour to, std::uint32_t share) {
    static_assert(std::endian::native == std::endian::little);
    const auto mix = [&](std::uint32_t channels) {
        const std::uint32_t sum = (std::bit_cast<std::uint32_t>(from) & channels) * (256 - share) +
                                  (std::bit_cast<std::uint32_t>(to) & channels) * share;
        const std::uint32_t rounding = channels & 0x00808080U;
        return ((sum + rounding) >> 8U) & channels;
    };
    return std::bit_cast<Colour>(mix(0x00FF00FFU) | mix(0x0000FF00U) | 0xFF000000U);
}

} // namespace minipong::render
