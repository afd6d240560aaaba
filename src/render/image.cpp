#include "minipong/render/image.hpp"

#include "minipong/physics/trig.hpp"

#include <SDL_image.h>

#include <bit>
#include <span>

namespace minipong::render {
namespace {

/// The layout of Colour.
constexpr Uint32 kFormat = SDL_PIXELFORMAT_RGBA32;

/// Adds colours up with their opacity, so that transparent pixels do not darken an edge.
class Blend {
public:
    void add(Colour colour, double weight) {
        const double alpha = colour.alpha * weight;
        red_ += colour.red * alpha;
        green_ += colour.green * alpha;
        blue_ += colour.blue * alpha;
        alpha_ += alpha;
    }

    Colour result() const {
        const double share = alpha_ > 0 ? 1 / alpha_ : 0;
        return {toByte(red_ * share), toByte(green_ * share), toByte(blue_ * share), toByte(alpha_)};
    }

private:
    double red_ = 0;
    double green_ = 0;
    double blue_ = 0;
    double alpha_ = 0;
};

/// Sprites are turned for each frame, which is several times as fast in whole numbers.
constexpr int kFractionBits = 16;

struct FixedPoint {
    int x;
    int y;
};

FixedPoint toFixed(Vec2 v) {
    constexpr double kOne = 1 << kFractionBits;
    return {static_cast<int>(v.x * kOne), static_cast<int>(v.y * kOne)};
}

/// The colour at the fraction of `place` between four pixels, which are in reading order.
Colour between(const std::array<Colour, 4>& corners, FixedPoint place) {
    const auto bits = std::bit_cast<std::array<std::uint32_t, 4>>(corners);
    if (bits[0] == bits[1] && bits[0] == bits[2] && bits[0] == bits[3]) {
        return corners[0];
    }
    const std::uint64_t right = (place.x >> 8) & 0xFF;
    const std::uint64_t down = (place.y >> 8) & 0xFF;
    const std::array weights{(256 - right) * (256 - down), right * (256 - down), (256 - right) * down,
                             right * down};
    // Two channels share a word. Each counts by its opacity, as in Blend.
    std::uint64_t redGreen = 0;
    std::uint64_t blueAlpha = 0;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Colour colour = corners[index];
        const std::uint64_t weight = weights[index] * colour.alpha;
        redGreen += weight * (colour.red + (std::uint64_t{colour.green} << 32U));
        blueAlpha += weight * (colour.blue + (std::uint64_t{1} << 32U));
    }
    const auto alpha = static_cast<std::uint32_t>(blueAlpha >> 32U);
    const float share = 1.0F / static_cast<float>(std::max(alpha, 1U));
    const auto channel = [share](std::uint64_t sum) {
        return static_cast<std::uint8_t>(static_cast<float>(static_cast<std::uint32_t>(sum)) * share + 0.25F);
    };
    return {channel(redGreen), channel(redGreen >> 32U), channel(blueAlpha),
            static_cast<std::uint8_t>(alpha >> 16U)};
}

/// A running mean along each row. The result is transposed, so that a second call does the columns.
std::vector<float> blurredAndTransposed(const std::vector<float>& values, int width, int radius) {
    const std::size_t height = values.size() / width;
    std::vector<float> result(values.size());
    for (std::size_t y = 0; y < height; ++y) {
        float sum = 0;
        for (int x = -radius; x < width; ++x) {
            sum += x + radius < width ? values[y * width + x + radius] : 0;
            sum -= x > radius ? values[y * width + x - radius - 1] : 0;
            if (x >= 0) {
                result[x * height + y] = sum / static_cast<float>(2 * radius + 1);
            }
        }
    }
    return result;
}

} // namespace

Image::Image(Vec2 size)
    : width_(std::max(1, static_cast<int>(std::ceil(size.x)))),
      height_(std::max(1, static_cast<int>(std::ceil(size.y)))),
      pixels_(static_cast<std::size_t>(width_), Colour{0, 0, 0, 0}) {
    // Whole rows are copied several times as fast as single pixels are set.
    const std::vector<Colour> row = pixels_;
    pixels_.reserve(row.size() * height_);
    for (int y = 1; y < height_; ++y) {
        pixels_.append_range(row);
    }
}

Image::Image(SDL_Surface& surface)
    : Image(Vec2{static_cast<double>(surface.w), static_cast<double>(surface.h)}) {
    SDL_SetSurfaceBlendMode(&surface, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(&surface, nullptr, this->surface().get(), nullptr);
}

void Image::stamp(const Image& mask, Vec2 place, Colour colour) {
    paint([&](Vec2 here) { return faded(colour, mask.sample(here - place).alpha / 255.0); });
}

Image Image::turned(double degrees) const {
    const Vec2 turn = physics::direction(degrees);
    const Vec2 extent{std::abs(turn.x), std::abs(turn.y)};
    Image result(Vec2{dot(size(), extent), dot(size(), {extent.y, extent.x})});
    const FixedPoint stride = toFixed(unrotated({1, 0}, turn));
    const auto pixelAt = [this](int x, int y) {
        return x >= 0 && y >= 0 && x < width_ && y < height_ ? at(x, y) : Colour{0, 0, 0, 0};
    };
    for (int y = 0; y < result.height_; ++y) {
        FixedPoint from =
            toFixed(unrotated(Vec2{0.5, y + 0.5} - result.size() / 2, turn) + size() / 2 - Vec2{0.5, 0.5});
        for (Colour& pixel : std::span(&result.at(0, y), result.width_)) {
            const int left = from.x >> kFractionBits;
            const int top = from.y >> kFractionBits;
            if (left >= -1 && top >= -1 && left < width_ && top < height_) {
                pixel = between({pixelAt(left, top), pixelAt(left + 1, top), pixelAt(left, top + 1),
                                 pixelAt(left + 1, top + 1)},
                                from);
            }
            from = {from.x + stride.x, from.y + stride.y};
        }
    }
    return result;
}

Image Image::scaledTo(Vec2 wanted) const {
    Image result(wanted);
    const Vec2 ratio{size().x / result.size().x, size().y / result.size().y};
    const int taps = static_cast<int>(std::clamp(std::max(ratio.x, ratio.y), 1.0, 8.0));
    result.paint([&](Vec2 place) {
        Blend blend;
        for (int row = 0; row < taps; ++row) {
            for (int column = 0; column < taps; ++column) {
                const Vec2 tap = place + Vec2{(column + 0.5) / taps - 0.5, (row + 0.5) / taps - 0.5};
                const Rect centres = Rect::around({}, size()).grown(-0.5);
                blend.add(sample(centres.nearestTo({tap.x * ratio.x, tap.y * ratio.y})), 1.0 / (taps * taps));
            }
        }
        return blend.result();
    });
    return result;
}

Image Image::glow(int radius, Colour colour) const {
    Image result(size() + Vec2{2.0 * radius, 2.0 * radius});
    std::vector<float> opacity(result.pixels_.size());
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) {
            opacity[static_cast<std::size_t>(y + radius) * result.width_ + x + radius] = at(x, y).alpha;
        }
    }
    // Two running means each way come close enough to a Gaussian.
    for (const int width : {result.width_, result.height_, result.width_, result.height_}) {
        opacity = blurredAndTransposed(opacity, width, radius / 2);
    }
    std::ranges::transform(opacity, result.pixels_.begin(),
                           [colour](float alpha) { return faded(colour, alpha / 255); });
    return result;
}

platform::Surface Image::surface() {
    return platform::Surface(platform::required(
        SDL_CreateRGBSurfaceWithFormatFrom(pixels_.data(), width_, height_, 32,
                                           width_ * static_cast<int>(sizeof(Colour)), kFormat),
        Phrase("make an image")));
}

Colour Image::sample(Vec2 place) const {
    // Counted from one pixel outside, so that truncating rounds down.
    const Vec2 from = place + size() / 2 + Vec2{0.5, 0.5};
    if (from.x < 0 || from.y < 0 || from.x >= width_ + 1 || from.y >= height_ + 1) {
        return {0, 0, 0, 0};
    }
    const int right = static_cast<int>(from.x);
    const int bottom = static_cast<int>(from.y);
    const Vec2 share{from.x - right, from.y - bottom};
    if (right > 0 && bottom > 0 && right < width_ && bottom < height_) {
        // Most of a sprite is empty or even.
        const Colour first = at(right - 1, bottom - 1);
        const auto bits = [](Colour colour) { return std::bit_cast<std::uint32_t>(colour); };
        if (bits(first) == bits(at(right, bottom)) && bits(first) == bits(at(right, bottom - 1)) &&
            bits(first) == bits(at(right - 1, bottom))) {
            return first;
        }
    }
    Blend blend;
    const auto add = [&](int x, int y, double weight) {
        if (x >= 0 && y >= 0 && x < width_ && y < height_) {
            blend.add(at(x, y), weight);
        }
    };
    add(right - 1, bottom - 1, (1 - share.x) * (1 - share.y));
    add(right, bottom - 1, share.x * (1 - share.y));
    add(right - 1, bottom, (1 - share.x) * share.y);
    add(right, bottom, share.x * share.y);
    return blend.result();
}

Image loadSvg(const Path& file, Vec2 size) {
    const platform::Handle<SDL_RWops, SDL_RWclose> source(SDL_RWFromFile(file.string().c_str(), "rb"));
    Image blank(size);
    const platform::Surface surface(source ? IMG_LoadSizedSVG_RW(source.get(), blank.width(), blank.height())
                                           : nullptr);
    return surface ? Image(*surface) : blank;
}

} // namespace minipong::render
