#include "minipong/render/backdrop.hpp"

#include "minipong/render/place_picture.hpp"

#include <span>

namespace minipong::render {
namespace {

constexpr int kTile = 16;
constexpr int kTilesPerAtlasRow = 64;

/// The page is painted in bands of this many rows, so that no second copy of it has to fit in memory.
constexpr int kBandRows = 64;

/// A bell curve over `count` pixels, with its peak and width as shares of them.
std::vector<float> bell(int count, double peak, double width) {
    std::vector<float> values(count);
    for (int index = 0; index < count; ++index) {
        const double away = (static_cast<double>(index) / count - peak) / width;
        values[index] = static_cast<float>(std::exp(-away * away));
    }
    return values;
}

/// The colours across the field's edge, by distance from it.
class EdgeProfile {
public:
    EdgeProfile(const settings::Fill& field, double border, double reach) : outer_(border + reach + 1) {
        for (int index = 0; index <= static_cast<int>((outer_ + 1) * kSteps); ++index) {
            const double distance = index / kSteps - 1;
            const Colour glow =
                faded(field.borderColour, reach > 0 ? 0.4 * glowAt(distance - border, reach) : 0);
            const Colour rim = faded(field.borderColour, border > 0 ? coverage(distance - border) : 0);
            colours_.push_back(mixed(over(rim, glow), field.colour, coverage(distance)));
        }
    }

    double outer() const { return outer_; }

    /// The first of `pixels` is at `distance`, and each is `step` further.
    void fill(std::span<Colour> pixels, double distance, double step) const {
        // In fixed point, with 16 bits for the fraction.
        constexpr double kOne = 1 << 16;
        const int last = static_cast<int>(colours_.size()) - 1;
        const Colour* colours = colours_.data();
        auto index = static_cast<int>((distance + 1) * kSteps * kOne);
        const auto stride = static_cast<int>(step * kSteps * kOne);
        for (Colour& pixel : pixels) {
            pixel = colours[std::clamp(index >> 16, 0, last)];
            index += stride;
        }
    }

private:
    static constexpr double kSteps = 8;

    double outer_;
    std::vector<Colour> colours_;
};

Vec2 atlasPlace(std::size_t tile) {
    const std::size_t row = tile / kTilesPerAtlasRow;
    return Vec2{static_cast<double>(tile % kTilesPerAtlasRow), static_cast<double>(row)} * kTile;
}

/// Along a straight edge the distance changes evenly, which spares most tiles the work for each pixel.
template <typename Distance>
void paintTile(Image& atlas, Vec2 place, const EdgeProfile& profile, Distance distanceAt) {
    constexpr double kLast = kTile - 0.5;
    const double first = distanceAt({0.5, 0.5});
    const Vec2 slope = Vec2{distanceAt({kLast, 0.5}) - first, distanceAt({0.5, kLast}) - first} / (kTile - 1);
    const auto isOnSlope = [&](double along) {
        return std::abs(distanceAt({along + 0.5, along + 0.5}) - first - (slope.x + slope.y) * along) < 0.01;
    };
    const bool isStraight = isOnSlope(kTile - 1) && isOnSlope((kTile - 1) / 2.0);
    for (int y = 0; y < kTile; ++y) {
        Colour* row = &atlas.at(static_cast<int>(place.x), static_cast<int>(place.y) + y);
        if (isStraight) {
            profile.fill({row, kTile}, first + slope.y * y, slope.x);
        } else {
            for (int x = 0; x < kTile; ++x) {
                profile.fill({row + x, 1}, distanceAt({x + 0.5, y + 0.5}), 0);
            }
        }
    }
}

void drawDots(Canvas& canvas, const settings::Look& look, const Camera& camera) {
    const double pitch = std::max(camera.field.x, camera.field.y) / 32;
    const double size = std::max(1.0, std::round(pitch * camera.scale / 16));
    const Colour colour = mixed(look.field.colour, look.field.borderColour, 0.2);
    for (int row = 1; row * pitch < camera.field.y - pitch / 2; ++row) {
        for (int column = 1; column * pitch < camera.field.x - pitch / 2; ++column) {
            canvas.fill(Rect::around(camera.toScreen({column * pitch, row * pitch}), {size, size}), colour);
        }
    }
}

void fillFloor(const Painter& painter, const Rect& area) {
    if (painter.pageThroughField != nullptr) {
        // SDL would stretch a part that reaches beyond the texture.
        const Rect screen = Rect::between({}, painter.canvas.size());
        const Rect part = Rect::between(area.topLeft(), screen.nearestTo(area.topLeft() + area.size()));
        painter.canvas.copy(painter.pageThroughField, part, part.topLeft());
    } else {
        painter.canvas.fill(area, painter.field.colour);
    }
}

void drawPlainPage(Canvas& canvas, const settings::Look& look) {
    canvas.fill(Rect::between({}, canvas.size()), over(look.page, kBlack));
    if (!look.glossy) {
        return;
    }
    const int width = static_cast<int>(canvas.size().x);
    const int height = static_cast<int>(canvas.size().y);
    const std::vector<float> topAcross = bell(width, 0.02, 0.36);
    const std::vector<float> topDown = bell(height, 0, 0.42);
    const std::vector<float> bottomAcross = bell(width, 1, 0.34);
    const std::vector<float> bottomDown = bell(height, 1, 0.55);
    // An ordered dither, since a dark gradient shows its steps.
    constexpr std::array<float, 4> kDither{0.125F, 0.625F, 0.875F, 0.375F};

    for (int firstRow = 0; firstRow < height; firstRow += kBandRows) {
        Image band(Vec2{canvas.size().x, static_cast<double>(std::min(kBandRows, height - firstRow))});
        for (int y = 0; y < band.height(); ++y) {
            for (int x = 0; x < width; ++x) {
                const float top = topAcross[x] * topDown[firstRow + y];
                const float bottom = bottomAcross[x] * bottomDown[firstRow + y] * (1 - top);
                const auto channel = [&](float page, float upper, float lower) {
                    return static_cast<std::uint8_t>(page + (upper - page) * top + (lower - page) * bottom +
                                                     kDither[(y % 2) * 2 + x % 2]);
                };
                band.at(x, y) = {channel(look.page.red, look.pageTop.red, look.pageBottom.red),
                                 channel(look.page.green, look.pageTop.green, look.pageBottom.green),
                                 channel(look.page.blue, look.pageTop.blue, look.pageBottom.blue)};
            }
        }
        Sprite sprite = canvas.makeSprite(std::move(band));
        canvas.copy(sprite.texture, Rect::between({}, sprite.size()), {0, static_cast<double>(firstRow)});
    }
}

} // namespace

void drawBackdrop(const Painter& painter) {
    if (painter.place) {
        drawPlace(painter.canvas, *painter.place);
    } else {
        drawPlainPage(painter.canvas, painter.look);
    }
}

void drawFloor(const Painter& painter, const Camera& camera) {
    Canvas& canvas = painter.canvas;
    const settings::Look& look = painter.look;
    // Turning a picture of the whole field costs far too much without a GPU. So the screen is cut into
    // tiles, and only those that the edge runs through are painted; the rest are filled or skipped.
    const Vec2 size = camera.field * camera.scale;
    const double span = std::max(size.x, size.y);
    const double corner = look.glossy ? span * 0.012 : 0;
    const EdgeProfile profile(painter.field, painter.field.borderWidth * camera.scale,
                              look.glossy ? span * 0.03 : 0);
    const auto distanceAt = [&](Vec2 pixel) {
        return roundedBox(unrotated(pixel - camera.centre, camera.turn), size, corner);
    };
    constexpr double kTileRadius = kTile * 0.71;

    std::vector<Vec2> edgeTiles;
    for (int y = 0; y < canvas.size().y; y += kTile) {
        std::optional<Rect> inside;
        for (int x = 0; x < canvas.size().x; x += kTile) {
            const Rect tile{static_cast<double>(x), static_cast<double>(y), kTile, kTile};
            const double distance = distanceAt(tile.centre());
            if (distance < -kTileRadius - 1) {
                inside = inside.value_or(tile).united(tile);
            } else if (distance < profile.outer() + kTileRadius) {
                edgeTiles.push_back(tile.topLeft());
            }
        }
        if (inside) {
            fillFloor(painter, *inside);
        }
    }

    Image atlas(Vec2{kTilesPerAtlasRow * kTile, atlasPlace(edgeTiles.size()).y + kTile});
    for (std::size_t tile = 0; tile < edgeTiles.size(); ++tile) {
        paintTile(atlas, atlasPlace(tile), profile,
                  [&](Vec2 inTile) { return distanceAt(edgeTiles[tile] + inTile); });
    }
    const Sprite edges = canvas.makeSprite(std::move(atlas));
    for (std::size_t tile = 0; tile < edgeTiles.size(); ++tile) {
        canvas.copy(edges.texture, Rect{0, 0, kTile, kTile}.moved(atlasPlace(tile)), edgeTiles[tile]);
    }
    if (look.glossy && !painter.place) {
        drawDots(canvas, look, camera);
    }
}

} // namespace minipong::render
