#include "minipong/render/actors.hpp"

#include "minipong/game/collision.hpp"
#include "minipong/game/gun.hpp"
#include "minipong/game/landing.hpp"
#include "minipong/game/pickups.hpp"
#include "minipong/render/part_view.hpp"
#include "minipong/render/perk_view.hpp"
#include "minipong/render/scenery.hpp"

namespace minipong::render {
namespace {

/// A crowd of balls does not glow.
constexpr std::size_t kMaxGlowingBalls = 100;
constexpr std::size_t kMaxAimedBalls = 12;
constexpr int kTrailDots = 28;
constexpr int kAimDots = 7;
constexpr double kSquashStages = 4;

Colour auraOf(const settings::Look& look, const game::Ball& ball, const game::Modifiers& modifiers) {
    if (ball.smashed) {
        return look.gold;
    }
    if (modifiers.strike == game::Strike::plough || ball.pierces > 0) {
        return look.good;
    }
    if (modifiers.strike == game::Strike::explosive) {
        return mixed(look.bad, look.gold, 0.45);
    }
    return modifiers.weakStrikes > 0 ? faded(look.dimText, 0.4) : look.accent;
}

/// The place on a side that lies at `along`, and `inset` into the field.
Vec2 onSide(game::Side side, Vec2 field, double along, double inset) {
    const Vec2 forward = forwardOf(side);
    return laneOf(side) * along + forward * (inset + std::min(0.0, dot(field, forward)));
}

/// A chain along the player's side, which fades in its last second.
void drawClosedSide(const Painter& painter, const game::World& world, const game::Player& player,
                    const Camera& camera) {
    constexpr int kLinks = 24;
    double secondsLeft = world.build.nets > 0 ? 1 : 0;
    for (const auto& [pickup, ticksLeft] : player.effects.running()) {
        game::ActiveEffects alone;
        alone.set(pickup, ticksLeft);
        secondsLeft = std::max(secondsLeft, alone.modifiers().floor ? world.secondsOf(ticksLeft) : 0);
    }
    const double unit = camera.field.y / 600;
    const double pitch = dot(camera.field, player.paddle.lane()) / kLinks;
    Sprite& link = boxSprite(painter.canvas, Vec2{pitch * 0.86, 5 * unit} * camera.spriteScale,
                             3 * camera.spriteScale, {painter.look.good});
    for (int index = 0; index < kLinks; ++index) {
        painter.canvas.draw(
            link, camera.toScreen(onSide(player.paddle.side, camera.field, (index + 0.5) * pitch, 3 * unit)),
            camera.degrees + player.paddle.mounting(), secondsLeft);
    }
}

void drawTrail(Canvas& canvas, const Camera& camera, const std::deque<Vec2>& path, Vec2 head, double radius,
               Colour colour) {
    const double spacing = radius * camera.spriteScale * 0.36;
    Vec2 from = camera.toScreen(head);
    double toNextDot = spacing;
    int dot = 0;
    for (std::size_t point = 1; point < path.size() && dot < kTrailDots; ++point) {
        const Vec2 to = camera.toScreen(path[point]);
        const double distance = length(to - from);
        while (toNextDot <= distance && dot < kTrailDots) {
            const double left = 1 - static_cast<double>(dot++) / kTrailDots;
            canvas.draw(dotSprite(canvas, radius * camera.spriteScale * (0.15 + 0.8 * left),
                                  faded(colour, 0.03 + 0.13 * left)),
                        lerp(from, to, toNextDot / distance));
            toNextDot += spacing;
        }
        toNextDot -= distance;
        from = to;
    }
}

void drawFinaleGlow(const Painter& painter, const Frame& frame, const Camera& camera) {
    const double pulse = 0.75 + 0.25 * std::sin(4 * frame.visuals.time());
    for (int cell = 0; cell < frame.world.bricks.size(); ++cell) {
        if (frame.world.bricks.cells[cell].mustGo()) {
            drawBrickAt(painter, frame, camera, cell, faded(painter.look.gold, pulse));
        }
    }
}

void drawAim(const Painter& painter, const game::Ball& ball, Vec2 position, const Camera& camera) {
    const double unit = camera.field.y / 600;
    for (int dot = 1; dot <= kAimDots; ++dot) {
        const Vec2 place = position + withLength(ball.velocity, ball.radius + dot * 15 * unit);
        const Colour colour = faded(painter.look.accent, 1 - dot / (kAimDots + 2.0));
        if (Rect::between({}, camera.field).contains(place)) {
            painter.canvas.draw(dotSprite(painter.canvas, 2.2 * unit * camera.spriteScale, colour),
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
    for (const game::Player& player : world.players) {
        if (player.modifiers().floor || world.build.nets > 0) {
            drawClosedSide(painter, world, player, camera);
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
    if (world.balls.size() < 2 || world.rules.mode->hasRivals) {
        return;
    }
    for (const game::Player& player : world.players) {
        if (const std::optional<game::Landing> landing = nextLanding(world, player.paddle)) {
            canvas.draw(arrowSprite(canvas, 13 * unit * camera.spriteScale, painter.look.accent),
                        camera.toScreen(onSide(player.paddle.side, field, landing->position, 13 * unit)),
                        camera.degrees + player.paddle.mounting());
        }
    }
}

void drawPickupsAndShots(const Painter& painter, const Frame& frame, const Camera& camera) {
    const game::World& world = frame.world;
    for (const game::FallingPickup& falling : world.pickups) {
        const Vec2 size = pickupSize(world);
        const Vec2 place = lerp(falling.previous, falling.position, frame.fraction);
        // It fades as it slips over the edge, and stays upright so that its icon can be read.
        const game::Side side = sideOf(world, falling.owner);
        const double opacity =
            dot(place - onSide(side, world.rules.field, 0, 0), forwardOf(side)) / (size.y * 0.7);
        painter.canvas.draw(pickupSprite(painter, falling.pickup, size * camera.spriteScale),
                            camera.toScreen(place), 0, opacity);
    }
    for (const game::Shot& shot : world.shots) {
        const Colour colour =
            shot.origin.isPerk() ? perkColour(painter.look, world, shot.origin) : painter.look.gold;
        painter.canvas.draw(
            boxSprite(painter.canvas, game::kShotSize * camera.spriteScale, 2 * camera.spriteScale, {colour}),
            camera.toScreen(lerp(shot.previous, shot.position, frame.fraction)),
            camera.degrees + world.players[shot.owner].paddle.mounting());
    }
}

void drawPaddles(const Painter& painter, const Frame& frame, const Camera& camera) {
    const game::World& world = frame.world;
    const settings::Look& look = painter.look;
    for (int seat = 0; seat < world.seatCount(); ++seat) {
        const game::Player& player = world.players[seat];
        const game::Paddle& paddle = player.paddle;
        const double squash =
            look.effects ? std::round(frame.visuals.squashOf(seat) * kSquashStages) / kSquashStages : 0;
        const Vec2 size{paddle.length + paddle.thickness * 0.5 * squash,
                        paddle.thickness * (1 - 0.25 * squash)};
        const Vec2 centre = lerp(paddle.previous, paddle.centre, frame.fraction) -
                            paddle.forward() * (paddle.thickness * 0.2 * squash);
        const double degrees = camera.degrees + paddle.mounting() +
                               physics::lerp(paddle.previousTilt, paddle.tilt, frame.fraction);

        Colour trim = seatColour(look, seat);
        trim = player.modifiers().sticky ? look.good : trim;
        trim = player.modifiers().frozen || player.modifiers().heavy ? look.dimText : trim;
        trim = world.tick < player.smashUntil ? look.gold : trim;
        if (player.modifiers().gun) {
            Sprite& barrel =
                boxSprite(painter.canvas, Vec2{0.55, 1.2} * (paddle.thickness * camera.spriteScale),
                          2 * camera.spriteScale, {look.gold});
            painter.canvas.draw(barrel, camera.toScreen(centre + paddle.forward() * (paddle.thickness / 2)),
                                camera.degrees + paddle.mounting());
        }
        painter.canvas.draw(paddleSprite(painter, size * camera.spriteScale, world.rules.paddle.shape, trim,
                                         camera.spriteScale),
                            camera.toScreen(centre), degrees, isTangible(world, player) ? 1 : 0.15);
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
        if (ball.isSpark()) {
            continue;
        }
        const Colour aura = look.rainbowBalls ? colourOf(index) : auraOf(look, ball, world.modifiersOf(ball));
        const double diameter = 2 * ball.radius * camera.spriteScale;
        if (const std::deque<Vec2>* trail = frame.visuals.trailOf(index); trail != nullptr && look.effects) {
            drawTrail(canvas, camera, *trail, placeOf(ball), ball.radius, aura);
        }
        if (look.glossy) {
            const double reach = std::min(diameter * 1.5, 40 * camera.spriteScale);
            canvas.draw(glowSprite(canvas, {diameter, diameter}, diameter, reach, faded(aura, 0.6)),
                        camera.toScreen(placeOf(ball)));
        }
    }

    // Neighbours in the list mostly look alike, so a crowd needs few look-ups.
    Sprite* sprite = nullptr;
    double spriteRadius = 0;
    for (std::size_t index = 0; index < world.balls.size(); ++index) {
        const game::Ball& ball = world.balls[index];
        if (ball.isSpark()) {
            continue;
        }
        if (sprite == nullptr || ball.radius != spriteRadius || look.rainbowBalls) {
            spriteRadius = ball.radius;
            const double diameter = 2 * ball.radius * camera.spriteScale;
            sprite = picture ? &canvas.sprite(SpriteKey("picture", diameter, look.ballImage),
                                              [&] { return picture->scaledTo({diameter, diameter}); })
                             : &ballSprite(painter, diameter / 2, colourOf(index), camera.spriteScale);
        }
        canvas.draw(*sprite, camera.toScreen(placeOf(ball)));
    }
}

} // namespace minipong::render
