#include "minipong/render/boss_view.hpp"

#include "minipong/game/attacks.hpp"
#include "minipong/game/boss.hpp"
#include "minipong/game/parts.hpp"
#include "minipong/render/part_view.hpp"

namespace minipong::render {
namespace {

void drawCores(const Painter& painter, const Frame& frame, const Camera& camera) {
    const game::World& world = frame.world;
    const bool isOpen = isCoreOpen(world);
    const double pulse = painter.look.reducedMotion ? 0 : std::sin(4 * frame.visuals.time());
    for (int cell = 0; cell < world.bricks.size(); ++cell) {
        const game::BrickRole role = world.bricks.cells[cell].type().kind->role;
        // What is to be hit next glows.
        if (role == (isOpen ? game::BrickRole::core : game::BrickRole::switcher)) {
            drawBrickAt(painter, frame, camera, cell, faded(painter.look.gold, 0.75 + 0.25 * pulse));
        } else if (role == game::BrickRole::core && world.bounds().contains(centreOf(world, cell))) {
            const Vec2 size = gridOf(world, cell).brickSize * camera.spriteScale;
            const double diameter = std::round(std::min(size.x, size.y));
            Sprite& lid = painter.canvas.sprite(SpriteKey("lid", diameter, painter.look.gold), [&] {
                Image image(Vec2{diameter, diameter});
                image.fill([&](Vec2 place) { return length(place) - 0.4 * diameter; },
                           lit(painter.look.gold, -0.75));
                image.stamp(painter.canvas.icon("lock", 0.6 * diameter), {}, lit(painter.look.gold, 0.4));
                return image;
            });
            painter.canvas.draw(lid, camera.toScreen(centreOf(world, cell)));
        }
    }
}

/// A bar for each phase, along the top of the field.
void drawHealth(const Painter& painter, const game::World& world, const Camera& camera) {
    const int phases = phaseCountOf(world);
    const double unit = camera.field.y / 600;
    const double pitch = camera.field.x / 2 / phases;
    const auto bar = [&](double left, double share, Colour colour) {
        const Vec2 size{(pitch - 6 * unit) * share, 7 * unit};
        // A dark rim sets it off from a boss that reaches up behind it.
        const double rim = 2 * unit * camera.spriteScale;
        if (share > 0) {
            painter.canvas.draw(boxSprite(painter.canvas, size * camera.spriteScale + Vec2{2, 2} * rim,
                                          size.y, {colour, rim, painter.look.field.colour}),
                                camera.toScreen({left + size.x / 2, 14 * unit}), camera.degrees);
        }
    };
    for (int phase = 0; phase < phases; ++phase) {
        const double left = camera.field.x / 4 + phase * pitch + 3 * unit;
        bar(left, 1, mixed(painter.look.field.colour, painter.look.text, 0.2));
        bar(left, saturated(std::round(100 * (healthOf(world) * phases - phase)) / 100), painter.look.bad);
    }
}

Sprite& dartSprite(const Painter& painter, game::Pickup effect, double height) {
    return painter.canvas.sprite(SpriteKey("dart", effect, height, painter.look.bad), [&] {
        const Vec2 slant = withLength(Vec2{1, 0.8}, 1);
        const auto shape = [&](Vec2 place) {
            return dot({std::abs(place.x), std::abs(place.y) - height / 2}, slant);
        };
        Image image(Vec2{1.4, 1.6} * height);
        image.paintMirrored(
            [&](Vec2 place) { return faded(painter.look.bad, 0.6 * glowAt(shape(place), height * 0.22)); });
        image.fill(shape, lit(painter.look.bad, -0.85));
        image.outline(shape, height / 16, painter.look.bad);
        image.stamp(painter.canvas.icon(typeOf(effect).id, height * 0.34), {}, kWhite);
        return image;
    });
}

void drawAttack(const Painter& painter, const Frame& frame, const Camera& camera,
                const game::Attack& attack) {
    const game::World& world = frame.world;
    const game::Paddle& paddle = world.players[attack.seat].paddle;
    Canvas& canvas = painter.canvas;
    const double unit = camera.field.y / 600;
    const double toGo =
        saturated(world.secondsOf(attack.landsAt - world.progress.clock) / game::kAttackSeconds);
    const Vec2 place = lerp(attack.to, attack.from, toGo);

    const int dots = static_cast<int>(std::min(length(place - attack.to) / (16 * unit), 100.0));
    for (int dot = 1; dot < dots; ++dot) {
        canvas.draw(dotSprite(canvas, 1.6 * unit * camera.spriteScale, faded(painter.look.bad, 0.7)),
                    camera.toScreen(attack.to + withLength(place - attack.to, dot * 16 * unit)));
    }
    const Vec2 size = Vec2{attack.width, 8 * unit} * camera.spriteScale;
    const Vec2 mark = camera.toScreen(attack.to - paddle.forward() * (paddle.thickness + 3 * unit));
    const double degrees = camera.degrees + paddle.mounting();
    const double height = std::round(150 * unit * camera.spriteScale);
    canvas.draw(canvas.turnedRoughly(beamSprite(canvas, {std::round(1.3 * size.x), height}, painter.look.bad),
                                     degrees, 3),
                mark + physics::direction(degrees - 90) * (height / 2), 0, 1 - 0.8 * toGo);
    canvas.draw(glowSprite(canvas, size, size.y, 2.5 * size.y, painter.look.bad), mark, degrees,
                1 - 0.7 * toGo);
    canvas.draw(boxSprite(canvas, size, size.y, {painter.look.bad}), mark, degrees);
    // Embers trail behind it.
    constexpr int kEmbers = 5;
    for (int ember = kEmbers; ember > 0; --ember) {
        const double fade = 1 - static_cast<double>(ember) / (kEmbers + 1);
        canvas.draw(
            dotSprite(canvas, 15 * fade * unit * camera.spriteScale, faded(painter.look.bad, 0.5 * fade)),
            camera.toScreen(lerp(attack.to, attack.from, std::min(1.0, toGo + 0.04 * (ember + 0.5)))));
    }
    canvas.draw(dartSprite(painter, attack.effect, std::round(60 * unit * camera.spriteScale)),
                camera.toScreen(place));
}

} // namespace

void drawBoss(const Painter& painter, const Frame& frame, const Camera& camera) {
    drawCores(painter, frame, camera);
    drawHealth(painter, frame.world, camera);
    for (const game::Attack& attack : frame.world.boss.attacks) {
        drawAttack(painter, frame, camera, attack);
    }
}

} // namespace minipong::render
