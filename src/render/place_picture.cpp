#include "minipong/render/place_picture.hpp"

#include <map>

namespace minipong::render {
namespace {

/// The sky is drawn this small whatever the window, which is quick, and blurs it.
constexpr Vec2 kSkySize{256, 144};

/// Its lower half is as high as this on the stage, so that in a tall window the horizon stays with the land.
constexpr double kLowerSkyHeight = 360;

/// A place is drawn in strips of this many rows, so that no second copy of it has to fit in memory.
constexpr int kStripRows = 16;

/// An opaque mix with `share` from 0 to 256. It does two channels at once, as it runs for every pixel.
Colour quickMix(Colour from, Colour to, std::uint32_t share) {
    static_assert(std::endian::native == std::endian::little);
    const auto mix = [&](std::uint32_t channels) {
        return ((std::bit_cast<std::uint32_t>(from) & channels) * (256 - share) +
                (std::bit_cast<std::uint32_t>(to) & channels) * share + (channels & 0x00808080U)) >>
                   8U &
               channels;
    };
    return std::bit_cast<Colour>(mix(0x00FF00FFU) | mix(0x0000FF00U) | 0xFF000000U);
}

/// The two pixels of a line that a point lies between.
struct Neighbours {
    /// `along` is a share of the line.
    Neighbours(double along, int pixels) {
        const double position = std::clamp(along * pixels - 0.5, 0.0, pixels - 1.0);
        first = static_cast<int>(position);
        second = std::min(first + 1, pixels - 1);
        share = static_cast<std::uint32_t>((position - first) * 256);
    }

    int first;
    int second;
    std::uint32_t share;
};

/// The pictures of a place, and where they go.
class Collage {
public:
    Collage(Path folder, settings::Place place, Vec2 size)
        : folder_(std::move(folder)), place_(place), size_(size), stage_(size),
          sky_(paintFigure(folder_, place, "sky",
                           {.size = kSkySize, .height = kSkySize.y, .isMirrored = stage_.isMirrored()})) {
        for (int x = 0; x < size.x; ++x) {
            skyColumns_.emplace_back((x + 0.5) / size.x, sky_.width());
        }
    }

    void add(std::span<const Prop> props) {
        for (const Prop& prop : props) {
            for (const Figure& figure : stage_.figuresOf(prop, 0)) {
                const auto [found, isNew] =
                    images_.try_emplace(SpriteKey(prop.art, figure.size, figure.height).bits());
                Image& image = found->second;
                if (isNew) {
                    image = paintFigure(folder_, place_, prop.art, figure);
                }
                const Vec2 corner = figure.centre - image.size() / 2;
                cutouts_.push_back({&image, static_cast<int>(std::floor(corner.x + 0.5)),
                                    static_cast<int>(std::floor(corner.y + 0.5))});
            }
        }
    }

    Image rows(int first, int count) const {
        Image strip(Vec2{size_.x, static_cast<double>(count)});
        paintSky(strip, first);
        for (const Cutout& cutout : cutouts_) {
            paste(strip, *cutout.image, cutout.left, cutout.top - first);
        }
        return strip;
    }

private:
    struct Cutout {
        const Image* image;
        int left;
        int top;
    };

    std::vector<Colour> stretchedSkyRow(int y) const {
        std::vector<Colour> row(skyColumns_.size());
        std::ranges::transform(skyColumns_, row.begin(), [source = &sky_.at(0, y)](Neighbours columns) {
            return quickMix(source[columns.first], source[columns.second], columns.share);
        });
        return row;
    }

    void paintSky(Image& strip, int firstRow) const {
        const double middle = size_.y - kLowerSkyHeight * stage_.scale();
        std::vector<Colour> upper;
        std::vector<Colour> lower;
        for (int y = 0, upperRow = -1; y < strip.height(); ++y) {
            const double fromMiddle = firstRow + y + 0.5 - middle;
            const Neighbours rows((1 + fromMiddle / (fromMiddle < 0 ? middle : size_.y - middle)) / 2,
                                  sky_.height());
            if (rows.first != upperRow) {
                upper = y > 0 && rows.first == upperRow + 1 ? std::move(lower) : stretchedSkyRow(rows.first);
                lower = stretchedSkyRow(rows.second);
                upperRow = rows.first;
            }
            std::ranges::transform(upper, lower, &strip.at(0, y), [share = rows.share](Colour a, Colour b) {
                return quickMix(a, b, share);
            });
        }
    }

    static void paste(Image& strip, const Image& image, int left, int top) {
        const int first = std::max(0, left);
        const int width = std::min(strip.width(), left + image.width()) - first;
        for (int y = std::max(0, top); width > 0 && y < std::min(strip.height(), top + image.height()); ++y) {
            Colour* target = &strip.at(first, y);
            for (const Colour colour : std::span(&image.at(first - left, y - top), width)) {
                if (colour.alpha != 0) {
                    *target = colour.alpha == 255 ? colour : quickMix(*target, colour, colour.alpha);
                }
                ++target;
            }
        }
    }

    Path folder_;
    settings::Place place_;
    Vec2 size_;
    Stage stage_;
    Image sky_;
    std::vector<Neighbours> skyColumns_;
    std::map<std::uint64_t, Image> images_;
    std::vector<Cutout> cutouts_;
};

} // namespace

Image paintPlace(const Canvas& canvas, settings::Place place, Vec2 size) {
    size = {std::max(1.0, std::ceil(size.x)), std::max(1.0, std::ceil(size.y))};
    Collage collage(canvas.placeFolder(), place, size);
    collage.add(artOf(place).scenery);
    collage.add(artOf(place).life);
    return collage.rows(0, static_cast<int>(size.y));
}

void drawPlace(Canvas& canvas, settings::Place place) {
    Collage collage(canvas.placeFolder(), place, canvas.size());
    collage.add(artOf(place).scenery);
    const int height = static_cast<int>(canvas.size().y);
    for (int first = 0; first < height; first += kStripRows) {
        const Sprite strip = canvas.makeSprite(collage.rows(first, std::min(kStripRows, height - first)));
        SDL_SetTextureBlendMode(strip.texture.get(), SDL_BLENDMODE_NONE);
        canvas.copy(*strip.texture, Rect::between({}, strip.size()), {0, static_cast<double>(first)});
    }
}

} // namespace minipong::render
