#include "minipong/gui/overlay.hpp"

#include "minipong/base/text.hpp"
#include "minipong/game/arena.hpp"
#include "minipong/game/parts.hpp"

#include <span>

namespace minipong::gui {
namespace {

constexpr Colour kShape = settings::rgb(0x20e070);
constexpr Colour kTouched = settings::rgb(0xff30d0);
constexpr Colour kVelocity = settings::rgb(0xffc020);

/// An arrow is as long as the way covered in this time.
constexpr double kVelocitySeconds = 0.15;
constexpr std::size_t kMaxBalls = 2000;
constexpr int kCircleSides = 24;

void drawPolygon(render::Canvas& canvas, const render::Camera& camera, std::span<const Vec2> corners,
                 bool touched) {
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec2 from = camera.toScreen(corners[index]);
        const Vec2 to = camera.toScreen(corners[(index + 1) % corners.size()]);
        canvas.line(from, to, touched ? kTouched : kShape);
        // Thicker too, so that a touch does not show by colour alone.
        for (int side = -1; side <= 1 && touched; side += 2) {
            const Vec2 aside = withLength(perpendicular(to - from), side);
            canvas.line(from + aside, to + aside, kTouched);
        }
    }
}

physics::Quad cornersOf(const Rect& box) {
    return {{box.topLeft(), {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}}};
}

void drawCircle(render::Canvas& canvas, const render::Camera& camera, const physics::Circle& circle,
                bool touched) {
    std::array<Vec2, kCircleSides> outline;
    for (int corner = 0; corner < kCircleSides; ++corner) {
        outline.at(corner) =
            circle.centre + physics::direction(360.0 * corner / kCircleSides) * circle.radius;
    }
    drawPolygon(canvas, camera, outline, touched);
}

void drawPartBrick(render::Canvas& canvas, const render::Camera& camera, const render::Frame& frame, int part,
                   int cell) {
    const physics::Pose& pose = frame.world.partStates[part].pose;
    const Rect box = frame.world.parts[part].grid.boundsOf(cell);
    const physics::Circle disc{pose.toOuter(box.centre()), std::min(box.width, box.height) / 2};
    const bool touched = frame.visuals.wasTouched(disc.bounds());
    if (frame.world.parts[part].plan->round) {
        drawCircle(canvas, camera, disc, touched);
        return;
    }
    physics::Quad corners = cornersOf(box);
    for (Vec2& corner : corners) {
        corner = pose.toOuter(corner);
    }
    drawPolygon(canvas, camera, corners, touched);
}

void drawVelocity(render::Canvas& canvas, const render::Camera& camera, Vec2 from, Vec2 velocity) {
    const Vec2 tip = camera.toScreen(from + velocity * kVelocitySeconds);
    canvas.line(camera.toScreen(from), tip, kVelocity);
    for (const double degrees : {-150.0, 150.0}) {
        canvas.line(tip, tip + withLength(rotated(velocity, physics::direction(camera.degrees + degrees)), 7),
                    kVelocity);
    }
}

} // namespace

void drawOverlay(const Page& page, const render::Frame& frame, const render::Camera& camera,
                 double frameSeconds) {
    const game::World& world = frame.world;
    render::Canvas& canvas = page.canvas();
    const Text timing = tr("{milliseconds} ms a frame   tick {tick}   balls {balls}",
                           decimal(frameSeconds * 1000, 2), world.tick, world.balls.size());
    page.write({page.area().x, page.area().y, page.area().width, 34}, page.say(timing),
               page.note().centred());
    const auto touches = [&](const Rect& place) { return frame.visuals.wasTouched(place.grown(0.5)); };

    const Rect field = Rect::between({}, world.rules.field);
    const physics::Quad corners = cornersOf(field);
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const std::array wall{corners[side], corners[(side + 1) % corners.size()]};
        const Rect strip = Rect::between(wall[0], wall[1]);
        if (!wallsOf(world).grown(-1).contains(strip.centre())) {
            drawPolygon(canvas, camera, wall, touches(strip));
        }
    }
    forEachSolidIn(world, field, [&](std::size_t solid) {
        drawPolygon(canvas, camera, cornersOf(world.solids[solid]), touches(world.solids[solid]));
    });
    forEachPartBrickNear(world, {field.centre(), length(field.size()) / 2},
                         [&](int part, int cell) { drawPartBrick(canvas, camera, frame, part, cell); });
    for (int seat = 0; seat < world.seatCount(); ++seat) {
        const physics::Body body =
            bodyOf(world.players[seat].paddle, world.rules).after(frame.fraction * world.stepSeconds());
        drawPolygon(canvas, camera, body.corners(), frame.visuals.squashOf(seat) > 0);
        drawVelocity(canvas, camera, body.centre, body.velocity);
    }
    for (const game::Ball& ball : std::span(world.balls).first(std::min(world.balls.size(), kMaxBalls))) {
        const Vec2 centre = lerp(ball.previous, ball.position, frame.fraction);
        drawCircle(canvas, camera, {centre, ball.radius}, touches(ball.circle().bounds().grown(ball.radius)));
        drawVelocity(canvas, camera, centre, ball.velocity);
    }
}

} // namespace minipong::gui
