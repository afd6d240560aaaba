#include "minipong/render/stage.hpp"

#include "minipong/base/hashing.hpp"
#include "minipong/physics/trig.hpp"

namespace minipong::render {
namespace {

/// The window shows at least this much, so that the props at its sides do not run into each other.
constexpr Vec2 kLeastStage{1200, 720};

/// In a narrower window the panels stand above and below the usual field, not beside it.
constexpr double kTallBelowAspect = 1.17;

/// Copies come in so many sizes, since each needs a picture of its own.
constexpr int kPropSizes = 3;

Vec2 sharesOf(Vec2 whole, Vec2 shares) {
    return {whole.x * shares.x, whole.y * shares.y};
}

/// From 0 to 1, and always the same for the same arguments.
double chanceFor(const Prop& prop, int copy, int purpose) {
    const std::uint64_t bits = combine(combine(combine(prop.art.size(), prop.count), copy), purpose);
    return static_cast<double>(bits >> 11U) * 0x1p-53;
}

/// Comes back at one end of `length` once all of `size` has left at the other.
double wrappedInto(double length, double size, double position) {
    const double lap = length + size;
    return position - lap * std::floor((position + size / 2) / lap);
}

} // namespace

Stage::Stage(Vec2 window)
    : window_(window), scale_(std::min(window.x / kLeastStage.x, window.y / kLeastStage.y)) {}

bool Stage::isMirrored() const {
    return window_.x < kTallBelowAspect * window_.y;
}

double Stage::stretch() const {
    return window_.y / (kLeastStage.y * scale_);
}

std::vector<Figure> Stage::figuresOf(const Prop& prop, double seconds) const {
    std::vector<Figure> figures;
    figures.reserve(prop.count);
    for (int copy = 0; copy < prop.count; ++copy) {
        figures.push_back(figureOf(prop, copy, seconds));
    }
    if (prop.repeats) {
        Figure tile = figures.front();
        // They overlap by a pixel, since the last column of each may be only partly covered.
        const double pitch = std::max(1.0, tile.size.x - 1);
        tile.centre.x -= pitch * std::floor((tile.centre.x + pitch / 2) / pitch);
        figures.clear();
        while (tile.centre.x - pitch / 2 < window_.x) {
            figures.push_back(tile);
            tile.centre.x += pitch;
        }
    }
    if (isMirrored()) {
        for (Figure& figure : figures) {
            figure.centre.x = window_.x - figure.centre.x;
            figure.isMirrored = true;
        }
    }
    return figures;
}

Figure Stage::figureOf(const Prop& prop, int copy, double seconds) const {
    const Motion& motion = prop.motion;
    const double share = physics::lerp(1, prop.smallest, copy % kPropSizes / (kPropSizes - 1.0));
    const Vec2 exact = prop.size * (scale_ * share);
    const Vec2 size{std::ceil(exact.x), std::ceil(exact.y)};

    // Across, each copy has a lane of its own, which avoids clumps and gaps.
    const Vec2 strewn{(copy + chanceFor(prop, copy, 0)) / prop.count - 0.5, chanceFor(prop, copy, 1) - 0.5};
    Vec2 centre = sharesOf(window_, prop.anchor + sharesOf(prop.spread, strewn)) + prop.offset * scale_;
    if (motion.drift != Vec2{}) {
        // The smaller ones seem further away if they are slower.
        centre += motion.drift * (scale_ * share * seconds);
        centre = {wrappedInto(window_.x, size.x, centre.x), wrappedInto(window_.y, size.y, centre.y)};
    }

    double start = prop.count > 1 ? chanceFor(prop, copy, 2) : 0;
    double reach = 1;
    if (motion.spokes > 0) {
        start = static_cast<double>(copy % motion.spokes) / motion.spokes;
        reach = 1 - static_cast<double>(copy - copy % motion.spokes) / prop.count;
    }
    const double phase = 360 * (start + seconds / motion.period);
    const Vec2 turn = physics::direction(phase);
    const double ebb = (1 - turn.x) / 2;
    return {.centre = centre + sharesOf(motion.orbit, turn) * (scale_ * reach),
            .size = size,
            .height = std::ceil(size.y * (1 - motion.beat * ebb)),
            .opacity = 1 - motion.fade * ebb,
            .phase = phase};
}

Image paintFigure(const Path& folder, settings::Place place, std::string_view art, const Figure& figure) {
    Image image = loadSvg(folder / nameOf(place) / (std::string(art) + ".svg"), figure.size);
    for (int y = 0; figure.isMirrored && y < image.height(); ++y) {
        std::ranges::reverse(std::span(&image.at(0, y), image.width()));
    }
    if (figure.height < figure.size.y) {
        return image.scaledTo({image.size().x, figure.height});
    }
    return image;
}

} // namespace minipong::render
