#include "minipong/render/collage.hpp"

#include "minipong/render/canvas.hpp"

namespace minipong::render {
namespace {

/// The sky is drawn this small whatever the window, which is quick, and blurs it.
constexpr Vec2 kSkySize{256, 144};

/// How far down the sky is at `share` of the way down a window that is `stretch` times the stage's height.
/// The extra height goes to the top, so that the horizon stays with the land.
double skyShareAt(double share, double stretch) {
    return share / (share + (1 - share) * std::pow(stretch, 1.2));
}

void pasteOnOpaque(Image& strip, const Image& image, int left, int top) {
    const int first = std::max(0, left);
    const int width = std::min(strip.width(), left + image.width()) - first;
    const int end = std::min(strip.height(), top + image.height());
    for (int y = std::max(0, top); width > 0 && y < end; ++y) {
        Colour* target = &strip.at(first, y);
        for (const Colour colour : std::span(&image.at(first - left, y - top), width)) {
            if (colour.alpha != 0) {
                *target = colour.alpha == 255 ? colour : quickMix(*target, colour, colour.alpha);
            }
            ++target;
        }
    }
}

} // namespace

Collage::Neighbours Collage::Neighbours::at(double along, int pixels) {
    const double position = std::clamp(along * pixels - 0.5, 0.0, pixels - 1.0);
    const int first = static_cast<int>(position);
    return {first, std::min(first + 1, pixels - 1), static_cast<std::uint32_t>((position - first) * 256)};
}

Collage::Collage(Path folder, settings::Place place, Vec2 size)
    : folder_(std::move(folder)), place_(place), size_(size), stage_(size),
      sky_(paintFigure(folder_, place, "sky",
                       {.size = kSkySize, .height = kSkySize.y, .isMirrored = stage_.isMirrored()})) {
    for (int x = 0; x < size.x; ++x) {
        skyColumns_.push_back(Neighbours::at((x + 0.5) / size.x, sky_.width()));
    }
}

void Collage::add(std::span<const Prop> props) {
    for (const Prop& prop : props) {
        for (const Figure& figure : stage_.figuresOf(prop, 0)) {
            const std::uint64_t key = SpriteKey(prop.art, figure.size, figure.height).bits();
            if (!images_.contains(key)) {
                images_[key] = paintFigure(folder_, place_, prop.art, figure);
            }
            const Vec2 corner = figure.centre - images_[key].size() / 2;
            cutouts_.push_back({key, static_cast<int>(std::floor(corner.x + 0.5)),
                                static_cast<int>(std::floor(corner.y + 0.5))});
        }
    }
}

Image Collage::rows(int first, int count) const {
    Image strip(Vec2{size_.x, static_cast<double>(count)});
    paintSky(strip, first);
    for (const Cutout& cutout : cutouts_) {
        pasteOnOpaque(strip, images_.at(cutout.image), cutout.left, cutout.top - first);
    }
    return strip;
}

std::vector<Colour> Collage::stretchedSkyRow(int y) const {
    std::vector<Colour> row(skyColumns_.size());
    std::ranges::transform(skyColumns_, row.begin(), [source = &sky_.at(0, y)](Neighbours columns) {
        return quickMix(source[columns.first], source[columns.second], columns.share);
    });
    return row;
}

void Collage::paintSky(Image& strip, int firstRow) const {
    std::map<int, std::vector<Colour>> stretched;
    for (int y = 0; y < strip.height(); ++y) {
        const double share = saturated((firstRow + y + 0.5) / size_.y);
        const Neighbours between = Neighbours::at(skyShareAt(share, stage_.stretch()), sky_.height());
        for (const int row : {between.first, between.second}) {
            if (!stretched.contains(row)) {
                stretched[row] = stretchedSkyRow(row);
            }
        }
        std::ranges::transform(
            stretched[between.first], stretched[between.second], &strip.at(0, y),
            [between](Colour upper, Colour lower) { return quickMix(upper, lower, between.share); });
    }
}

} // namespace minipong::render
