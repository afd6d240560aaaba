#include "minipong/render/place_life.hpp"

#include "minipong/render/stage.hpp"

namespace minipong::render {
namespace {

/// Anything fainter is not worth drawing.
constexpr double kFaintest = 0.02;

/// The top of a swaying prop lags this far behind its root, in degrees, so that a wave runs up it.
constexpr double kSwayLag = 300;
/// It bends in steps of this many rows.
constexpr int kSwayRows = 3;

/// 1 while a figure is clear of the field, and 0 once half of it is behind.
double shareInTheOpen(const Figure& figure, const Camera& camera) {
    const Vec2 local = unrotated(figure.centre - camera.centre, camera.turn);
    const Vec2 gap = Vec2{std::abs(local.x), std::abs(local.y)} - camera.field * (camera.scale / 2);
    const Vec2 turn{std::abs(camera.turn.x), std::abs(camera.turn.y)};
    return saturated(2 *
                     std::max(gap.x / dot(figure.size, turn), gap.y / dot(figure.size, {turn.y, turn.x})));
}

/// Shifts rows sideways, which needs no new picture. Rows that shift alike are copied together.
void drawSwaying(Canvas& canvas, const Sprite& sprite, const Figure& figure, double reach, double opacity) {
    const Vec2 size = sprite.size();
    const Vec2 topLeft = figure.centre - size / 2;
    const auto shiftOf = [&](double row) {
        const double up = 1 - row / size.y;
        return std::round(reach * up * std::sin((figure.phase - up * kSwayLag) * physics::kRadiansPerDegree));
    };
    for (int first = 0, end = 0; first < size.y; first = end) {
        const double shift = shiftOf(first);
        while (end < size.y && shiftOf(end) == shift) {
            end = std::min(end + kSwayRows, sprite.image.height());
        }
        const Rect rows = Rect::between({0, static_cast<double>(first)}, {size.x, static_cast<double>(end)});
        canvas.copy(sprite.texture, rows, topLeft + Vec2{shift, rows.y}, opacity);
    }
}

} // namespace

void drawLife(const Painter& painter, const Camera& camera, double seconds) {
    if (!painter.place) {
        return;
    }
    Canvas& canvas = painter.canvas;
    const settings::Place place = *painter.place;
    const Stage stage(canvas.size());
    const Rect screen = Rect::between({}, canvas.size());
    for (const Prop& prop : artOf(place).life) {
        const double behindField = prop.showsThrough ? 1 - painter.field.colour.alpha / 255.0 : 0;
        const SpriteKey key(place, prop.art);
        for (const Figure& figure : stage.figuresOf(prop, seconds)) {
            const double opacity =
                figure.opacity * physics::lerp(behindField, 1, shareInTheOpen(figure, camera));
            if (opacity < kFaintest || !screen.intersects(Rect::around(figure.centre, figure.size))) {
                continue;
            }
            Sprite& sprite = canvas.sprite(SpriteKey(key, figure.size, figure.height), [&] {
                return paintFigure(canvas.placeFolder(), place, prop.art, figure);
            });
            if (prop.motion.sway > 0) {
                drawSwaying(canvas, sprite, figure, prop.motion.sway * stage.scale(), opacity);
            } else {
                canvas.draw(sprite, figure.centre, 0, opacity);
            }
        }
    }
}

} // namespace minipong::render
