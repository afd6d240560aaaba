#include "minipong/render/sprites.hpp"

#include "minipong/base/text.hpp"

namespace minipong::render {
namespace {

/// Room for the smooth edge.
constexpr Vec2 kFringe{2, 2};

SpriteKey keyOf(const settings::Fill& fill) {
    return SpriteKey(fill.colour, fill.borderWidth, fill.borderColour);
}

/// Lit from the top left, with a small highlight.
Colour sphereShade(Colour colour, Colour ambient, Vec2 place, double radius) {
    const double fromLight = length(place / radius - Vec2{-0.32, -0.36});
    // A white ball takes on the glow's tint and does not darken, so that it stays the brightest thing.
    const double whiteness = std::min({colour.red, colour.green, colour.blue}) / 255.0;
    const Colour shadow = lit(mixed(colour, ambient, 0.4 * whiteness), -0.45 * (1 - whiteness));
    return fromLight < 0.45 ? lit(colour, 0.85 * (1 - fromLight / 0.45))
                            : mixed(colour, shadow, (fromLight - 0.45) * 0.85);
}

/// A hexagon that points left and right.
double pointedBox(Vec2 place, Vec2 size) {
    const Vec2 slant = withLength(Vec2{1, 0.8}, 1);
    return std::max(std::abs(place.y) - size.y / 2,
                    dot({std::abs(place.x) - size.x / 2, std::abs(place.y)}, slant));
}

Image pickupSymbol(const Painter& painter, const game::PickupType& type, Vec2 size) {
    const double height = std::min(size.y * 0.74, size.x * 0.42);
    if (type.points == 0) {
        return painter.canvas.icon(type.id, height);
    }
    const Text label = type.points < 1000 ? plainNumber(type.points) : tr("{thousands}k", type.points / 1000);
    return painter.canvas.fonts().render(painter.canvas.say(label),
                                         {Weight::black, static_cast<int>(height * 0.82)}, kWhite);
}

} // namespace

Sprite& boxSprite(Canvas& canvas, Vec2 size, double cornerRadius, const settings::Fill& fill) {
    size = {std::max(1.0, std::round(size.x)), std::max(1.0, std::round(size.y))};
    return canvas.sprite(SpriteKey("box", size, cornerRadius, keyOf(fill)), [&] {
        const auto shape = [&](Vec2 place) { return roundedBox(place, size, cornerRadius); };
        Image image(size);
        image.fill(shape, fill.colour);
        if (fill.borderWidth > 0) {
            image.outline(shape, fill.borderWidth, fill.borderColour);
        }
        return image;
    });
}

Sprite& glowSprite(Canvas& canvas, Vec2 size, double cornerRadius, double reach, Colour colour) {
    return canvas.sprite(SpriteKey("glow", size, cornerRadius, reach, colour), [&] {
        Image image(size + Vec2{2 * reach, 2 * reach});
        image.paintMirrored(
            [&](Vec2 place) { return faded(colour, glowAt(roundedBox(place, size, cornerRadius), reach)); });
        return image;
    });
}

Sprite& dotSprite(Canvas& canvas, double radius, Colour colour) {
    return canvas.sprite(SpriteKey("dot", radius, colour), [&] {
        Image image(Vec2{2 * radius, 2 * radius} + kFringe);
        image.fill([&](Vec2 place) { return length(place) - radius; }, colour);
        return image;
    });
}

Sprite& ringSprite(Canvas& canvas, double radius, double width, Colour colour) {
    return canvas.sprite(SpriteKey("hoop", radius, width, colour), [&] {
        Image image(Vec2{2 * radius, 2 * radius} + kFringe);
        image.outline([&](Vec2 place) { return length(place) - radius; }, width, colour);
        return image;
    });
}

Sprite& chevronSprite(Canvas& canvas, double size, Colour colour) {
    return canvas.sprite(SpriteKey("chevron", size, colour), [&] {
        Image image(Vec2{0.7 * size, size} + kFringe);
        image.fill(
            [&](Vec2 place) {
                const double fromStroke = std::abs(place.x + 0.8 * std::abs(place.y) - 0.2 * size) * 0.78;
                return std::max(fromStroke - size * 0.08, std::abs(place.y) - size / 2);
            },
            colour);
        return image;
    });
}

Sprite& beamSprite(Canvas& canvas, Vec2 size, Colour colour) {
    return canvas.sprite(SpriteKey("beam", size, colour), [&] {
        Image image(size);
        image.paintMirrored([&](Vec2 place) {
            return faded(colour, 0.5 * (0.5 + place.y / size.y) * glowAt(std::abs(place.x), 0.6 * size.x) *
                                     saturated((size.y / 2 - place.y) / size.x * 4));
        });
        return image;
    });
}

Sprite& arrowSprite(Canvas& canvas, double size, Colour colour) {
    return canvas.sprite(SpriteKey("arrow", size, colour), [&] {
        const Vec2 slant = withLength(Vec2{1, -0.62}, 1);
        Image image(Vec2{size, size} + kFringe);
        image.fill(
            [&](Vec2 place) {
                return std::max(place.y - size * 0.4, dot({std::abs(place.x), place.y + size * 0.4}, slant));
            },
            colour);
        return image;
    });
}

Sprite& ballSprite(const Painter& painter, double radius, Colour colour, double scale) {
    const settings::Look& look = painter.look;
    const double border = look.ball.borderWidth * scale;
    return painter.canvas.sprite(
        SpriteKey("ball", radius, colour, border, look.ball.borderColour, look.ballStyle, look.accent), [&] {
            const auto shape = [&](Vec2 place) { return length(place) - radius; };
            Image image(Vec2{2 * radius, 2 * radius} + kFringe);
            image.paint([&](Vec2 place) {
                const bool shaded = look.ballStyle == settings::BallStyle::shaded;
                return faded(shaded ? sphereShade(colour, look.accent, place, radius) : colour,
                             coverage(shape(place)));
            });
            image.outline(shape, border, look.ball.borderColour);
            return image;
        });
}

Sprite& paddleSprite(const Painter& painter, Vec2 size, game::PaddleShape shape, Colour trim, double scale) {
    const settings::Look& look = painter.look;
    return painter.canvas.sprite(
        SpriteKey("paddle", size, shape, trim, keyOf(look.paddle), look.glossy, scale), [&] {
            const bool isCapsule = look.glossy && shape == game::PaddleShape::flat;
            const physics::Quad corners = outlineOf(size, shape);
            const auto outline = [&](Vec2 place) {
                return isCapsule ? roundedBox(place, size, size.y / 2) : gapBetween(corners, place).distance;
            };
            const double capStart =
                isCapsule ? size.x / 2 - std::min(size.y * 1.15, size.x / 6) : corners[1].x;
            const double reach = look.glossy ? std::min(size.y * 1.5, 26 * scale) : 1;

            Image image(size + Vec2{2 * reach, 2 * reach});
            image.paintMirrored([&](Vec2 place) {
                const double distance = outline(place);
                if (!look.glossy) {
                    return faded(look.paddle.colour, coverage(distance));
                }
                const Colour body = mixed(look.paddle.colour, trim, coverage(capStart - std::abs(place.x)));
                const Colour shaded = lit(body, 0.05 - 0.5 * place.y / size.y);
                return over(faded(shaded, coverage(distance)), faded(trim, 0.32 * glowAt(distance, reach)));
            });
            image.outline(outline, look.paddle.borderWidth * scale, look.paddle.borderColour);
            return image;
        });
}

Sprite& pickupSprite(const Painter& painter, game::Pickup pickup, Vec2 size) {
    const settings::Look& look = painter.look;
    const game::PickupType& type = typeOf(pickup);
    const Colour goodRim = type.points > 0 ? look.gold : look.good;
    const Colour rim = type.bad ? look.bad : goodRim;
    return painter.canvas.sprite(SpriteKey("pickup", pickup, size, rim), [&] {
        const Vec2 capsule{std::min(size.x, size.y * 1.85), size.y};
        const auto shape = [&](Vec2 place) {
            return type.bad ? pointedBox(place, size) : roundedBox(place, capsule, size.y / 2);
        };
        Image image(size + kFringe);
        image.fill(shape, lit(rim, -0.84));
        image.outline(shape, std::max(1.0, size.y / 13), rim);
        image.stamp(pickupSymbol(painter, type, size), {}, type.points > 0 ? lit(rim, 0.4) : kWhite);
        return image;
    });
}

Colour seatColour(const settings::Look& look, int seat) {
    return std::array<Colour, game::kMaxPlayers>{look.accent, look.bad, look.gold, look.good}.at(seat);
}

} // namespace minipong::render
