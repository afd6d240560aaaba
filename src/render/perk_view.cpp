#include "minipong/render/perk_view.hpp"

#include "minipong/game/parts.hpp"
#include "minipong/game/perks.hpp"

namespace minipong::render {
namespace {

constexpr double kFlameHeight = 22;
constexpr double kFlickersASecond = 7;
constexpr double kFuseRadius = 9;

/// Dots behind a small ball, and the seconds of its path between them.
constexpr int kSparkTailDots = 3;
constexpr double kSparkTailSeconds = 0.016;

Sprite& flameSprite(const Painter& painter, double height, Colour colour) {
    return painter.canvas.sprite(SpriteKey("flame", height, colour), [&] {
        const Image outer = painter.canvas.icon("flame", height);
        Image image(outer.size() * 1.2);
        image.stamp(painter.canvas.icon("flame", height * 1.18), {}, lit(colour, -0.7));
        image.stamp(outer, {}, colour);
        image.stamp(painter.canvas.icon("flame", height * 0.55), {0, height * 0.18},
                    lit(painter.look.gold, 0.5));
        return image;
    });
}

void drawFires(const Painter& painter, const Frame& frame, const Camera& camera, double unit) {
    const game::World& world = frame.world;
    const double seconds = painter.look.reducedMotion ? 0 : frame.visuals.time();
    for (const game::Fire& fire : world.build.fires) {
        const double flicker = std::sin(seconds * kFlickersASecond * 2 + fire.cell);
        const double height = std::round(kFlameHeight * unit * (1 + 0.08 * std::round(flicker)));
        if (const Vec2 centre = centreOf(world, fire.cell); world.bounds().contains(centre)) {
            painter.canvas.draw(flameSprite(painter, height, perkColour(painter.look, world, fire.origin)),
                                camera.toScreen(centre) - Vec2{0, height * 0.2});
        }
    }
}

/// A ring closes in on the place.
void drawFuses(const Painter& painter, const Frame& frame, const Camera& camera, double unit) {
    const game::World& world = frame.world;
    for (const game::Fuse& fuse : world.build.fuses) {
        const Colour colour = perkColour(painter.look, world, fuse.origin);
        const double left = saturated(world.secondsOf(fuse.due - world.tick));
        const Vec2 place = camera.toScreen(fuse.position);
        painter.canvas.draw(
            ringSprite(painter.canvas, std::round(kFuseRadius * unit * (1 + 2 * left)), 2 * unit, colour),
            place);
    }
}

/// They are dimmer than a ball and never white, so that the one that matters stands out.
void drawSparks(const Painter& painter, const Frame& frame, const Camera& camera) {
    const game::World& world = frame.world;
    game::Origin known;
    Colour colour;
    for (const game::Ball& ball : world.balls) {
        if (!ball.isSpark()) {
            continue;
        }
        if (std::exchange(known, ball.origin).perk != ball.origin.perk) {
            colour = perkColour(painter.look, world, ball.origin);
        }
        const Vec2 place = lerp(ball.previous, ball.position, frame.fraction);
        for (int dot = painter.look.effects ? kSparkTailDots : 0; dot >= 0; --dot) {
            const double left = 1 - dot / (kSparkTailDots + 1.0);
            painter.canvas.draw(dotSprite(painter.canvas, ball.radius * camera.spriteScale * left,
                                          faded(colour, left * left)),
                                camera.toScreen(place - ball.velocity * (dot * kSparkTailSeconds)));
        }
    }
}

} // namespace

Colour perkColour(const settings::Look& look, const game::PerkBook& book, const game::Perk* perk) {
    const game::Family* family = perk != nullptr ? book.familyOf(*perk) : nullptr;
    return family != nullptr ? inTheme(look, settings::rgb(family->colour)) : look.bad;
}

Colour perkColour(const settings::Look& look, const game::World& world, game::Origin origin) {
    return perkColour(look, world.rules.perkBook, perkOf(world, origin));
}

void drawPerks(const Painter& painter, const Frame& frame, const Camera& camera) {
    if (frame.world.build.held.empty()) {
        return;
    }
    const double unit = camera.field.y / 600 * camera.spriteScale;
    drawFires(painter, frame, camera, unit);
    drawFuses(painter, frame, camera, unit);
    drawSparks(painter, frame, camera);
}

} // namespace minipong::render
