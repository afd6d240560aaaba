#include "minipong/render/gadget_view.hpp"

#include "minipong/game/gadgets.hpp"
#include "minipong/game/moves.hpp"
#include "minipong/game/parts.hpp"
#include "minipong/render/part_view.hpp"

namespace minipong::render {
namespace {

/// Pixels of the plan between two marks of a flow, and how fast they drift.
constexpr double kMarkPitch = 52;
constexpr double kMarkSpeed = 45;

/// A drop with a tail, which swims to the right.
Sprite& streakSprite(Canvas& canvas, double size, Colour colour) {
    return canvas.sprite(SpriteKey("streak", size, colour), [&] {
        Image image(Vec2{2.6, 0.5} * size);
        const double head = 1.1 * size;
        image.paint([&](Vec2 place) {
            const double along = saturated(0.5 + place.x / (2 * head));
            const Vec2 spine{std::min(place.x, head), 0.1 * size * std::sin(7 * along) * (1 - along)};
            return faded(colour, along * coverage(length(place - spine) - size * (0.04 + 0.11 * along)));
        });
        return image;
    });
}

/// Draws the marks that show which way a force acts.
class Flow {
public:
    using Mark = Sprite& (*)(Canvas&, double size, Colour);

    Flow(const Painter& painter, const Frame& frame, const Camera& camera, Colour colour,
         Mark sprite = chevronSprite)
        : canvas_(&painter.canvas), camera_(&camera), colour_(colour),
          mark_(&sprite(painter.canvas, std::round(17 * camera.field.y / 600 * camera.spriteScale), colour)),
          seconds_(painter.look.reducedMotion ? 0 : frame.world.secondsOf(frame.world.tick)) {}

    /// Runs from 0 to 1 and starts again, so many times a second.
    double cycle(double rate, double lead = 0) const { return std::fmod(seconds_ * rate + lead, 1.0); }

    /// In the screen's pixels and degrees.
    void mark(Vec2 place, double degrees, double opacity) const {
        if (opacity > 0 && isOnField(place)) {
            canvas_->draw(canvas_->turnedRoughly(*mark_, degrees, 5), place, 0, opacity);
        }
    }

    /// Dotted, for the rim of a well.
    void circle(Vec2 centre, double radius) const {
        const double unit = camera_->field.y / 600 * camera_->spriteScale;
        Sprite& dot = dotSprite(*canvas_, 1.5 * unit, faded(colour_, 0.6));
        const int dots = static_cast<int>(std::min(radius / (2 * unit), 120.0));
        for (int index = 0; index < dots; ++index) {
            const Vec2 place = centre + physics::quickDirection(360.0 * index / dots) * radius;
            if (isOnField(place)) {
                canvas_->draw(dot, place);
            }
        }
    }

private:
    bool isOnField(Vec2 place) const {
        return Rect::between({}, camera_->field).grown(-6).contains(camera_->toField(place));
    }

    Canvas* canvas_;
    const Camera* camera_;
    Colour colour_;
    Sprite* mark_;
    double seconds_;
};

void drawCurrent(const Flow& flow, const game::Part& part, const physics::Pose& pose, double scale) {
    const Vec2 size = part.plan->size * part.size;
    const Vec2 heading = withLength(part.plan->current, 1);
    const double degrees = pose.degrees + degreesOf(scaled(heading, part.scale));
    const int span = static_cast<int>(length(size) / 2 / kMarkPitch) + 1;
    for (int lane = -span; lane <= span; ++lane) {
        for (int mark = -span; mark <= span; ++mark) {
            const double along = mark + flow.cycle(kMarkSpeed / kMarkPitch, lane % 2 == 0 ? 0 : 0.5);
            const Vec2 place = (heading * along + perpendicular(heading) * (0.7 * lane)) * kMarkPitch;
            flow.mark(pose.toOuter(scaled(place, part.scale) * scale), degrees,
                      std::min(0.7, -roundedBox(place, size, 0) / 25));
        }
    }
}

void drawWell(const Flow& flow, const game::Part& part, const physics::Pose& pose, double scale) {
    constexpr int kSpokes = 14;
    constexpr int kMarksASpoke = 2;
    const double radius = part.lengthOf(part.plan->size.x / 2) * scale;
    const bool attracts = part.plan->well > 0;
    flow.circle(pose.position, radius);
    for (int spoke = 0; spoke < kSpokes; ++spoke) {
        for (int mark = 0; mark < kMarksASpoke; ++mark) {
            const double done = flow.cycle(0.35, (mark + 0.5 * (spoke % 2) + 0.25) / kMarksASpoke);
            const double out = attracts ? 1 - done : done;
            const double degrees = 360.0 * spoke / kSpokes;
            flow.mark(pose.position + physics::direction(degrees) * (radius * out),
                      degrees + (attracts ? 180 : 0), std::min({0.85, 5 * (1 - out), 2.5 * (out - 0.2)}));
        }
    }
}

/// A dark disc with a bright rim, into which as many arms wind as its channel's number, and one more.
Sprite& vortexSprite(Canvas& canvas, double radius, int channel, Colour colour) {
    return canvas.sprite(SpriteKey("vortex", radius, channel, colour), [&] {
        Image image(Vec2{2, 2} * (radius + 1));
        image.paint([&](Vec2 place) {
            const double out = length(place) / radius;
            const double arm = std::sin((channel + 1) * std::atan2(place.y, place.x) + 9 * out);
            const double light = std::max(saturated(2 * arm - 0.6) * out * out, saturated(9 * out - 7.5));
            return faded(mixed(lit(colour, -0.96), colour, light), coverage(length(place) - radius));
        });
        return image;
    });
}

/// An exit is a ring, out of which fly as many marks as its portal has arms.
void drawPortal(const Painter& painter, const Frame& frame, const Camera& camera, int index) {
    const game::Part& part = frame.world.parts[index];
    const int channel = part.plan->channel();
    const Colour colour = seatColour(painter.look, (channel - 1) * 3 % game::kMaxPlayers);
    const Flow flow(painter, frame, camera, colour);
    const Vec2 centre = poseOnScreen(frame, camera, index).position;
    const double radius = std::round(part.lengthOf(part.plan->radius) * camera.spriteScale);
    Canvas& canvas = painter.canvas;
    if (part.plan->portal != 0) {
        canvas.draw(glowSprite(canvas, Vec2{2, 2} * radius, radius, radius * 0.7, faded(colour, 0.7)),
                    centre);
        canvas.draw(canvas.turnedRoughly(vortexSprite(canvas, radius, channel, colour),
                                         flow.cycle(1) * 360 / (channel + 1), 8),
                    centre);
        return;
    }
    canvas.draw(ringSprite(canvas, radius, radius * 0.14, colour), centre);
    const double done = flow.cycle(1, 0.5);
    for (int mark = 0; mark <= channel; ++mark) {
        const double degrees = 360.0 * mark / (channel + 1);
        flow.mark(centre + physics::direction(degrees) * (radius * (0.3 + 0.5 * done)), degrees,
                  std::min(4 * done, 4 * (1 - done)));
    }
}

void drawTarget(const Painter& painter, const game::Target& target, const Camera& camera) {
    const double radius = std::round(target.radius * camera.spriteScale);
    for (const double share : {1.0, 0.62, 0.24}) {
        painter.canvas.draw(
            ringSprite(painter.canvas, radius * share, radius * 0.13, faded(painter.look.gold, 0.85)),
            camera.toScreen(target.position));
    }
}

} // namespace

void drawGadgets(const Painter& painter, const Frame& frame, const Camera& camera) {
    const game::World& world = frame.world;
    for (const game::Target& target : world.targets) {
        drawTarget(painter, target, camera);
    }
    for (int index = 0; index < std::ssize(world.parts); ++index) {
        const game::Part& part = world.parts[index];
        const game::PartPlan& plan = *part.plan;
        if ((plan.current == Vec2{} && plan.well == 0 && plan.channel() == 0) || !isThere(world, index)) {
            continue;
        }
        const physics::Pose pose = poseOnScreen(frame, camera, index);
        if (plan.current != Vec2{}) {
            drawCurrent({painter, frame, camera, painter.look.accent, streakSprite}, part, pose,
                        camera.scale);
        }
        if (plan.well != 0) {
            drawWell({painter, frame, camera, plan.well > 0 ? painter.look.gold : painter.look.bad}, part,
                     pose, camera.scale);
        }
        if (plan.channel() != 0 && world.bounds().contains(world.partStates[index].pose.position)) {
            drawPortal(painter, frame, camera, index);
        }
    }
}

void drawPulls(const Painter& painter, const Frame& frame, const Camera& camera) {
    constexpr int kRungs = 11;
    for (const game::Player& player : frame.world.players) {
        if (!isPulling(frame.world, player)) {
            continue;
        }
        const game::Paddle& paddle = player.paddle;
        const Flow flow(painter, frame, camera, painter.look.accent);
        const double depth = depthFrom(paddle.side, camera.field);
        const Vec2 foot = lerp(paddle.previous, paddle.centre, frame.fraction);
        Sprite& beam = beamSprite(painter.canvas, Vec2{0.16, 0.7} * std::round(depth * camera.uprightScale),
                                  painter.look.accent);
        painter.canvas.draw(painter.canvas.turnedRoughly(beam, camera.degrees + paddle.mounting(), 3),
                            camera.toScreen(foot + paddle.forward() * (0.35 * depth)));
        for (int rung = 1; rung <= kRungs; ++rung) {
            const double height = static_cast<double>(rung) / (kRungs + 1);
            const Vec2 middle = foot + paddle.forward() * (height * depth);
            const double closed = flow.cycle(2.5, 0.25 + 0.5 * (rung % 2));
            for (const double side : {-1.0, 1.0}) {
                const Vec2 inwards = paddle.lane() * -side;
                flow.mark(camera.toScreen(middle - inwards * (depth * (0.13 - 0.11 * closed))),
                          camera.degrees + degreesOf(inwards),
                          (1 - 0.6 * height) * std::min(1.0, 3 * closed));
            }
        }
    }
}

} // namespace minipong::render
