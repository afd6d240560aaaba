#include "minipong/render/faces.hpp"

#include "minipong/game/attacks.hpp"
#include "minipong/game/boss.hpp"
#include "minipong/render/part_view.hpp"

namespace minipong::render {
namespace {

constexpr Colour kInk = settings::rgb(0x151030);
constexpr Colour kTongue = settings::rgb(0xf2708c);
/// Duller than a ball, so that an eye is not taken for one.
constexpr Colour kEyeWhite = settings::rgb(0xe9e4f2);

/// Seconds from one blink to the next, and how long it takes.
constexpr double kBlinkPeriod = 4.3;
constexpr double kBlinkSeconds = 0.12;

enum class Mood : std::uint8_t { friendly, angry, shouting, hurt, beaten };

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
        image.fill([&](Vec2 place) { return length(place) - radius * 0.97; }, kEyeWhite);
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

/// Open, with teeth or a tongue, so that it is not lost among the joints of bricks.
Sprite& mouthSprite(Canvas& canvas, double width, Mood mood) {
    return canvas.sprite(SpriteKey("mouth", width, mood), [&] {
        Image image(Vec2{1.2, 0.9} * width);
        const bool smiles = mood == Mood::friendly;
        const bool bares = mood == Mood::angry || mood == Mood::shouting;
        const auto shape = [&](Vec2 place) {
            if (!smiles && mood != Mood::angry) {
                return roundedBox(place, Vec2{bares ? 0.85 : 0.45, bares ? 0.62 : 0.5} * width, width);
            }
            // A slice of a disc, whose round side is below in a smile and above in a snarl.
            const double down = smiles ? place.y : -place.y;
            return std::max(length(Vec2{place.x, down + 0.3 * width}) - 0.5 * width, -0.16 * width - down);
        };
        const auto inside = [&](Vec2 place) { return shape(place) + 0.04 * width; };
        const auto teeth = [&](Vec2 place) {
            const double zigzag = 0.12 * width - 1.2 * std::abs(std::remainder(place.x, 0.2 * width));
            const double gap = (mood == Mood::shouting ? 0.22 : 0.02) * width;
            return std::max(
                inside(place),
                std::min(place.y + gap - zigzag + 0.05 * width, zigzag + gap - 0.02 * width - place.y) / 1.5);
        };
        const auto tongue = [&](Vec2 place) {
            return std::max(inside(place), length(place - Vec2{0, 0.27 * width}) - 0.24 * width);
        };
        image.fill(shape, kInk);
        if (bares) {
            image.fill(teeth, kEyeWhite);
        } else {
            image.fill(tongue, kTongue);
        }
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
