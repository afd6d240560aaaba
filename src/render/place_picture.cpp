#include "minipong/render/place_picture.hpp"

#include "minipong/render/collage.hpp"

namespace minipong::render {
namespace {

/// A place is drawn in strips of this many rows, so that no second copy of it has to fit in memory.
constexpr int kStripRows = 24;

/// With more pixels than this it is painted at half the size and enlarged, which takes half the time.
constexpr double kMaxSharpPixels = 3440 * 1440;

/// A shade that deepens from nothing at the point `clear` to its full depth at `dark`, and stays so beyond.
struct CornerShade {
    static constexpr double kDepth = 0.8;

    Vec2 clear;
    Vec2 dark;
};

/// The key hints keep beside the field, or under it, so no prop can be sure to stand behind them.
CornerShade shadeForHints(Vec2 window) {
    if (Stage(window).isMirrored()) {
        // The nearer the window is to a square, the more of the lower panel lies over the land.
        const double squareness = saturated(3.5 - 2 * window.y / window.x);
        const Vec2 text{0.47 * window.x, window.y - physics::lerp(0.08, 0.2, squareness) * window.x};
        return {text + Vec2{0.35, -0.16} * window.x, text};
    }
    const Vec2 hints{std::min(window.x / 2 + 0.63 * window.y, 0.85 * window.x),
                     std::min(window.y / 2 + 0.14 * window.x, 0.75 * window.y)};
    return {hints - Vec2{0.25, 0.11} * window.y, hints};
}

/// Rises smoothly from 0 at `from` to 1 at `to`.
double easedBetween(double from, double to, double value) {
    const double share = saturated((value - from) / (to - from));
    return share * share * (3 - 2 * share);
}

void shadeStrip(Image& strip, int firstRow, const CornerShade& shade, Colour colour) {
    if (firstRow + strip.height() < shade.clear.y) {
        return;
    }
    std::vector<std::uint8_t> across(strip.width());
    for (int x = 0; x < strip.width(); ++x) {
        across[x] = toByte(255 * CornerShade::kDepth * easedBetween(shade.clear.x, shade.dark.x, x));
    }
    for (int y = 0; y < strip.height(); ++y) {
        const std::uint32_t down = toByte(255 * easedBetween(shade.clear.y, shade.dark.y, firstRow + y));
        const std::span row(&strip.at(0, y), across.size());
        std::ranges::transform(row, across, row.begin(), [=](Colour pixel, std::uint32_t depth) {
            return depth == 0 ? pixel : quickMix(pixel, colour, depth * down / 256);
        });
    }
}

/// With a mixed pixel between each two.
Image doubledStrip(const Image& strip) {
    const auto halfway = [](Colour a, Colour b) { return quickMix(a, b, 128); };
    Image large(strip.size() * 2 - Vec2{0, 1});
    const auto rowOf = [&](int y) { return std::span(&large.at(0, y), large.width()); };
    for (int y = 0; y < strip.height(); ++y) {
        const std::span from(&strip.at(0, y), strip.width());
        const std::span to = rowOf(2 * y);
        for (std::size_t x = 0; x < from.size(); ++x) {
            to[2 * x] = from[x];
            to[2 * x + 1] = halfway(from[x], from[std::min(x + 1, from.size() - 1)]);
        }
        if (y > 0) {
            std::ranges::transform(rowOf(2 * y - 2), to, rowOf(2 * y - 1).begin(), halfway);
        }
    }
    return large;
}

Vec2 wholePixels(Vec2 size) {
    return {std::max(1.0, std::ceil(size.x)), std::max(1.0, std::ceil(size.y))};
}

} // namespace

Image paintPlace(const Canvas& canvas, settings::Place place, Vec2 size) {
    size = wholePixels(size);
    Collage collage(canvas.placeFolder(), place, size);
    collage.add(artOf(place).scenery);
    collage.add(artOf(place).life);
    return collage.rows(0, static_cast<int>(size.y));
}

void drawPlace(Canvas& canvas, settings::Place place) {
    const bool isDoubled = canvas.size().x * canvas.size().y > kMaxSharpPixels;
    const double zoom = isDoubled ? 2 : 1;
    const Vec2 size = wholePixels(canvas.size() / zoom);
    Collage collage(canvas.placeFolder(), place, size);
    collage.add(artOf(place).scenery);
    for (int first = 0; first < size.y; first += kStripRows) {
        // Doubling needs the row after the last to mix with.
        Image strip = collage.rows(first, kStripRows + (isDoubled ? 1 : 0));
        shadeStrip(strip, first, shadeForHints(size), artOf(place).shade);
        if (isDoubled) {
            strip = doubledStrip(strip);
        }
        const Sprite sprite = canvas.makeSprite(std::move(strip));
        SDL_SetTextureBlendMode(sprite.texture.get(), SDL_BLENDMODE_NONE);
        canvas.copy(sprite.texture, Rect::between({}, sprite.size()), {0, first * zoom});
    }
}

} // namespace minipong::render
