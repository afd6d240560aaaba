#include "minipong/render/faces.hpp"

#include "minipong/game/attacks.hpp"
#include "minipong/game/boss.hpp"
#include "minipong/render/part_view.hpp"

namespace minipong::render {
namespace {

constexpr Colour kInk = settings::rgb(0x151030);

/// Seconds from one blink to the next, and how long it takes.
constexpr double kBlinkPeriod = 4.3;
constexpr double kBlinkSeconds = 0.12;

enum class Mood { friendly, angry, shouting, hurt, beaten };

Mood moodOf(const game::World& world) {
    const game::BossFight& fight = world.boss;
    if (!world.hasBoss()) {
        return Mood::friendly;
    }
    if (fight.beaten) {
        return Mood::beaten;
    }
    if (std::abs(world.secondsOf(world.progress.age) - game::kEntranceSeconds - 0.5) < 0.5) {
        return Mood::shouting;
    }
    if (world.progress.clock < fight.safeUntil) {
        return fight.damage > 0 ? Mood::hurt : Mood::shouting;
    }
    const bool spits =
        !fight.attacks.empty() &&
        world.secondsOf(fight.attacks.back().landsAt - world.progress.clock) > 0.7 * game::kAttackSeconds;
    return spits ? Mood::shouting : Mood::angry;
}

double distanceToStroke(Vec2 place, Vec2 from, Vec2 to) {
    return length(place - lerp(from, to, saturated(dot(place - from, to - from) / squaredLength(to - from))));
}

/// All but the pupil. `inwards` is 1 if the nose is to its right, and `slant` how far the brow dips there.
Sprite& eyeSprite(Canvas& canvas, double radius, Mood mood, bool shut, double inwards, double slant) {
    return canvas.sprite(SpriteKey("eye", radius, mood, shut, inwards, slant), [&] {
        Image image(Vec2{3, 3} * radius);
        const auto stroke = [&](Vec2 from, Vec2 to, double width) {
            image.fill(
                [&](Vec2 place) {
                    return distanceToStroke({place.x * inwards, place.y}, from * radius, to * radius) -
                           width * radius;
                },
                kInk);
        };
        image.fill([&](Vec2 place) { return length(place) - radius * 1.1; }, kInk);
        // Duller than a ball, and rimmed, so that it is not taken for one.
        image.fill([&](Vec2 place) { return length(place) - radius * 0.97; }, settings::rgb(0xe9e4f2));
        if (mood == Mood::beaten) {
            stroke({-0.5, -0.5}, {0.5, 0.5}, 0.15);
            stroke({-0.5, 0.5}, {0.5, -0.5}, 0.15);
        } else if (mood == Mood::hurt) {
            stroke({-0.55, -0.45}, {0.55, 0}, 0.15);
            stroke({-0.55, 0.45}, {0.55, 0}, 0.15);
        } else if (shut) {
            stroke({-0.8, 0.1}, {0.8, 0.1}, 0.14);
        }
        if (mood == Mood::angry || mood == Mood::shouting) {
            stroke({-1.05, -0.95 - slant / 2}, {1.05, -0.95 + slant}, 0.22);
        }
        return image;
    });
}

Sprite& mouthSprite(Canvas& canvas, double width, Mood mood) {
    return canvas.sprite(SpriteKey("mouth", width, mood), [&] {
        Image image(Vec2{1.2, 0.9} * width);
        const auto shape = [&](Vec2 place) {
            if (mood != Mood::friendly && mood != Mood::angry) {
                return roundedBox(place, Vec2{mood == Mood::shouting ? 0.75 : 0.45, 0.5} * width, width);
            }
            // A piece of a circle that lies above a smile, and below a frown.
            const Vec2 fromCentre{std::abs(place.x),
                                  place.y * (mood == Mood::friendly ? 1 : -1) + 0.55 * width};
            const Vec2 end = Vec2{0.45, 0.48} * width;
            const double fromArc = cross(fromCentre, end) > 0 ? length(fromCentre - end)
                                                              : std::abs(length(fromCentre) - length(end));
            return fromArc - std::max(1.0, 0.07 * width);
        };
        image.fill(shape, kInk);
        return image;
    });
}

void drawEye(const Painter& painter, const Frame& frame, const Camera& camera, int index, double opacity) {
    const game::World& world = frame.world;
    const game::Part& part = world.parts[index];
    const physics::Pose pose = poseOnScreen(frame, camera, index);
    const double radius = std::max(2.0, std::round(part.lengthOf(part.plan->eye) * camera.spriteScale));
    const Mood mood = moodOf(world);
    const bool blinks =
        std::fmod(world.secondsOf(world.progress.age) + 1 + part.parent * 0.7, kBlinkPeriod) < kBlinkSeconds;

    Canvas& canvas = painter.canvas;
    Sprite& eye = eyeSprite(canvas, radius, mood, blinks, -physics::signOf(part.at.x),
                            0.15 + 0.13 * std::min(world.boss.phase, 3));
    canvas.draw(canvas.turnedRoughly(eye, mood == Mood::friendly && !blinks ? 0 : pose.degrees, 4),
                pose.position, 0, opacity);
    if (!blinks && mood != Mood::hurt && mood != Mood::beaten) {
        const Vec2 gaze =
            world.balls.empty() ? Vec2{0, 1} : camera.toScreen(world.balls[0].position) - pose.position;
        canvas.draw(dotSprite(canvas, radius * 0.5, kInk), pose.position + withLength(gaze, radius * 0.38), 0,
                    opacity);
    }
}

} // namespace

void drawFace(const Painter& painter, const Frame& frame, const Camera& camera, int part, double opacity) {
    const game::Part& face = frame.world.parts[part];
    if (face.plan->eye > 0) {
        drawEye(painter, frame, camera, part, opacity);
    }
    if (face.plan->mouth > 0) {
        const physics::Pose pose = poseOnScreen(frame, camera, part);
        const double width = std::max(4.0, std::round(face.lengthOf(face.plan->mouth) * camera.spriteScale));
        Sprite& mouth = mouthSprite(painter.canvas, width, moodOf(frame.world));
        painter.canvas.draw(painter.canvas.turnedRoughly(mouth, pose.degrees, 4), pose.position, 0, opacity);
    }
}

} // namespace minipong::render
