#include "minipong/render/actors.hpp"

#include "minipong/game/collision.hpp"
#include "minipong/game/gun.hpp"
#include "minipong/game/landing.hpp"
#include "minipong/game/pickups.hpp"
#include "minipong/render/scenery.hpp"

namespace minipong::render {
namespace {

using game::Pickup;

/// A crowd of balls does not glow.
constexpr std::size_t kMaxGlowingBalls = 100;
constexpr std::size_t kMaxAimedBalls = 12;
constexpr int kTrailDots = 28;
constexpr int kAimDots = 7;
constexpr double kSquashStages = 4;

Colour auraOf(const settings::Look& look, const game::Effects& effects) {
    if (effects.has(Pickup::energyBall)) {
        return look.good;
    }
    if (effects.has(Pickup::explosiveBall)) {
        return mixed(look.bad, look.gold, 0.45);
    }
    return effects.has(Pickup::weakBall) ? faded(look.dimText, 0.4) : look.accent;
}

void drawTrail(Canvas& canvas, const Camera& camera, const std::deque<Vec2>& path, Vec2 head, double radius,
               Colour colour) {
    const double spacing = radius * camera.scale * 0.36;
    Vec2 from = camera.toScreen(head);
    double toNextDot = spacing;
    int dot = 0;
    for (std::size_t point = 1; point < path.size() && dot < kTrailDots; ++point) {
        const Vec2 to = camera.toScreen(path[point]);
        const double distance = length(to - from);
        while (toNextDot <= distance && dot < kTrailDots) {
            const double left = 1 - static_cast<double>(dot++) / kTrailDots;
            canvas.draw(dotSprite(canvas, radius * camera.scale * (0.15 + 0.8 * left),
                                  faded(colour, 0.03 + 0.13 * left)),
                        lerp(from, to, toNextDot / distance));
            toNextDot += spacing;
        }
        toNextDot -= distance;
        from = to;
    }
}

void drawFinaleGlow(const Painter& painter, const Frame& frame, const Camera& camera) {
    const game::BrickGrid& grid = frame.world.bricks;
    const Vec2 size = shownBrickSize(grid, camera);
    const double reach = 1.3 * brickReach(frame.world, camera);
    const double pulse = 0.75 + 0.25 * std::sin(4 * frame.effects.time());
    for (int cell = 0; cell < grid.size(); ++cell) {
        const game::Brick& brick = grid.cells[cell];
        if (brick.mustGo()) {
            const Vec2 centre = camera.toScreen(grid.boundsOf(cell).centre());
            painter.canvas.draw(glowSprite(painter.canvas, size, reach / 4, reach, painter.look.gold), centre,
                                camera.degrees, pulse);
            painter.canvas.draw(brickSprite(painter, brick.symbol, brick.hitsLeft, size), centre,
                                camera.degrees);
        }
    }
}

void drawAim(const Painter& painter, const game::Ball& ball, Vec2 position, const Camera& camera) {
    const double unit = camera.field.y / 600;
    for (int dot = 1; dot <= kAimDots; ++dot) {
        const Vec2 place = position + withLength(ball.velocity, ball.radius + dot * 15 * unit);
        const Colour colour = faded(painter.look.accent, 1 - dot / (kAimDots + 2.0));
        if (Rect::between({}, camera.field).contains(place)) {
            painter.canvas.draw(dotSprite(painter.canvas, 2.2 * unit * camera.scale, colour),
                                camera.toScreen(place));
        }
    }
}

} // namespace

void drawGuides(const Painter& painter, const Frame& frame, const Camera& camera) {
    const game::World& world = frame.world;
    Canvas& canvas = painter.canvas;
    const Vec2 field = world.rules.field;
    const double unit = field.y / 600;
    if (world.progress.finale) {
        drawFinaleGlow(painter, frame, camera);
    }
    if (world.effects.has(Pickup::floor)) {
        constexpr int kLinks = 24;
        Sprite& link = boxSprite(canvas, Vec2{field.x / kLinks * 0.86, 5 * unit} * camera.scale,
                                 3 * camera.scale, {painter.look.good});
        for (int index = 0; index < kLinks; ++index) {
            canvas.draw(link, camera.toScreen({(index + 0.5) * field.x / kLinks, field.y - 3 * unit}),
                        camera.degrees, world.secondsOf(world.effects[Pickup::floor]));
        }
    }
    if (!painter.look.effects) {
        return;
    }
    for (const game::Ball& ball : world.balls) {
        if (!ball.flies() && world.balls.size() <= kMaxAimedBalls) {
            drawAim(painter, ball, lerp(ball.previous, ball.position, frame.fraction), camera);
        }
    }
    if (world.paddles.size() == 1 && world.balls.size() > 1) {
        if (const std::optional<game::Landing> landing = nextLanding(world, world.paddles.front())) {
            canvas.draw(arrowSprite(canvas, 13 * unit * camera.scale, painter.look.accent),
                        camera.toScreen({landing->position, field.y - 13 * unit}), camera.degrees);
        }
    }
}

void drawPickupsAndShots(const Painter& painter, const Frame& frame, const Camera& camera) {
    const game::World& world = frame.world;
    for (const game::FallingPickup& falling : world.pickups) {
        const Vec2 size = pickupSize(world);
        const Vec2 place = lerp(falling.previous, falling.position, frame.fraction);
        // It fades as it slips over the edge, and stays upright so that its icon can be read.
        const double opacity = (world.rules.field.y - place.y) / (size.y * 0.7);
        painter.canvas.draw(pickupSprite(painter, falling.pickup, size * camera.scale),
                            camera.toScreen(place), 0, opacity);
    }
    for (const game::Shot& shot : world.shots) {
        painter.canvas.draw(
            boxSprite(painter.canvas, game::kShotSize * camera.scale, 2 * camera.scale, {painter.look.gold}),
            camera.toScreen(lerp(shot.previous, shot.position, frame.fraction)), camera.degrees);
    }
}

void drawPaddles(const Painter& painter, const Frame& frame, const Camera& camera) {
    const game::World& world = frame.world;
    const settings::Look& look = painter.look;
    for (std::size_t index = 0; index < world.paddles.size(); ++index) {
        const game::Paddle& paddle = world.paddles[index];
        const double squash =
            look.effects
                ? std::round(frame.effects.squashOf(static_cast<int>(index)) * kSquashStages) / kSquashStages
                : 0;
        const Vec2 size{paddle.length + paddle.thickness * 0.5 * squash,
                        paddle.thickness * (1 - 0.25 * squash)};
        const Vec2 centre = lerp(paddle.previous, paddle.centre, frame.fraction) -
                            paddle.forward() * (paddle.thickness * 0.2 * squash);
        const double degrees = camera.degrees + paddle.mounting() +
                               physics::lerp(paddle.previousTilt, paddle.tilt, frame.fraction);

        Colour trim = index == 0 ? look.accent : look.bad;
        trim = world.effects.has(Pickup::sticky) ? look.good : trim;
        trim = world.effects.has(Pickup::frozen) ? look.dimText : trim;
        if (world.effects.has(Pickup::gun)) {
            Sprite& barrel = boxSprite(painter.canvas, Vec2{0.55, 1.2} * (paddle.thickness * camera.scale),
                                       2 * camera.scale, {look.gold});
            painter.canvas.draw(barrel, camera.toScreen(centre + paddle.forward() * (paddle.thickness / 2)),
                                camera.degrees);
        }
        painter.canvas.draw(
            paddleSprite(painter, size * camera.scale, world.rules.paddle.shape, trim, camera.scale),
            camera.toScreen(centre), degrees, isTangible(world, paddle) ? 1 : 0.15);
    }
}

void drawBalls(const Painter& painter, const Frame& frame, const Camera& camera,
               const std::optional<Image>& picture) {
    const game::World& world = frame.world;
    const settings::Look& look = painter.look;
    Canvas& canvas = painter.canvas;
    const auto placeOf = [&](const game::Ball& ball) {
        return lerp(ball.previous, ball.position, frame.fraction);
    };
    const auto colourOf = [&](std::size_t index) {
        return look.rainbowBalls ? painter.palette[index % painter.palette.size()] : look.ball.colour;
    };

    for (std::size_t index = 0; index < world.balls.size() && world.balls.size() <= kMaxGlowingBalls;
         ++index) {
        const game::Ball& ball = world.balls[index];
        const Colour aura = look.rainbowBalls ? colourOf(index) : auraOf(look, world.effects);
        const double diameter = 2 * ball.radius * camera.scale;
        if (const std::deque<Vec2>* trail = frame.effects.trailOf(index); trail != nullptr && look.effects) {
            drawTrail(canvas, camera, *trail, placeOf(ball), ball.radius, aura);
        }
        if (look.glossy) {
            const double reach = std::min(diameter * 1.5, 40 * camera.scale);
            canvas.draw(glowSprite(canvas, {diameter, diameter}, diameter, reach, faded(aura, 0.6)),
                        camera.toScreen(placeOf(ball)));
        }
    }

    // Neighbours in the list mostly look alike, so a crowd needs few look-ups.
    Sprite* sprite = nullptr;
    double spriteRadius = 0;
    for (std::size_t index = 0; index < world.balls.size(); ++index) {
        const game::Ball& ball = world.balls[index];
        if (sprite == nullptr || ball.radius != spriteRadius || look.rainbowBalls) {
            spriteRadius = ball.radius;
            const double diameter = 2 * ball.radius * camera.scale;
            sprite = picture ? &canvas.sprite(SpriteKey("picture", diameter, look.ballImage),
                                              [&] {
                                                  return picture->scaledTo({diameter, diameter});
                                              })
                             : &ballSprite(painter, diameter / 2, colourOf(index), camera.scale);
        }
        canvas.draw(*sprite, camera.toScreen(placeOf(ball)));
    }
}

} // namespace minipong::render
