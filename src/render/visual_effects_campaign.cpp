/// The effects of the smash, the gadgets and the bosses.

#include "minipong/game/parts.hpp"
#include "minipong/render/visual_effects.hpp"

namespace minipong::render {
namespace {

constexpr std::size_t kMaxDebris = 150;

} // namespace

void VisualEffects::reactToMove(const game::World& world, const game::Event& event) {
    using game::EventKind;
    const double unit = world.rules.field.y / 600;
    const Vec2 at = event.position;
    const Vec2 beside = at + Vec2{at.x > world.rules.field.x * 0.8 ? -80.0 : 80.0, -30} * unit;

    switch (event.kind) {
    case EventKind::smashed:
        rings_.push_back({at, {}, 62 * unit, 0.3, Tint::gold});
        burst({at, event.normal * 260 * unit, 4 * unit, 0.4, Tint::gold}, {}, 16, 220 * unit);
        popUp({beside, {0, -45 * unit}, 22, 0.7, Tint::gold, {}, tr("Smash!")});
        jolt(-event.normal, 0.009);
        break;
    case EventKind::smashMissed:
        popUp({beside, {0, -25 * unit}, 14, 0.5, Tint::dim, {}, tr("Too early")});
        break;
    case EventKind::targetHit:
        rings_.push_back({at, {}, 62 * unit, 0.35, Tint::gold});
        burst({at, {}, 5 * unit, 0.6, Tint::gold}, {}, 18, 220 * unit);
        popUp({at, {0, -40 * unit}, 26, 1, Tint::gold, {}, tr("+{points}", event.value)});
        break;
    case EventKind::bumped:
        rings_.push_back({at, {}, 50 * unit, 0.25, Tint::bad});
        jolt(-event.normal, 0.003);
        break;
    case EventKind::teleported:
        rings_.push_back({at, {}, 50 * unit, 0.35});
        break;
    case EventKind::gateOpened:
        popUp({at, {0, -30 * unit}, 22, 1.2, Tint::good, {}, tr("Open!")});
        break;
    default:
        break;
    }
}

void VisualEffects::reactToBoss(const game::World& world, const game::Event& event) {
    using game::EventKind;
    const double unit = world.rules.field.y / 600;
    const Vec2 at = event.position;

    switch (event.kind) {
    case EventKind::bossHit:
        rings_.push_back({at, {}, 100 * unit, 0.4, Tint::gold});
        burst({at, {}, 6 * unit, 0.7, Tint::gold}, {}, 30, 340 * unit);
        popUp({at + Vec2{0, 60 * unit}, {0, 25 * unit}, 26, 1, Tint::gold, {}, tr("+{points}", event.value)});
        jolt(-event.normal, 0.014);
        break;
    case EventKind::bossArrived:
        popUp({scaled(world.rules.field, {0.5, 0.62}),
               {0, -12 * unit},
               56,
               2,
               Tint::bad,
               {},
               world.level()->title});
        [[fallthrough]];
    case EventKind::bossPhaseStarted:
    case EventKind::bossBeaten:
        rings_.push_back({at, {}, 160 * unit, 0.7, Tint::bad});
        burst({at, {}, 7 * unit, 1.1, Tint::bad}, {}, 60, 520 * unit);
        jolt({0, 1}, 0.02);
        break;
    case EventKind::attackEnded:
        rings_.push_back({at, {}, 50 * unit, 0.3, Tint::bad});
        burst({at, event.normal * 120 * unit, 4 * unit, 0.45, Tint::bad}, {}, 14, 200 * unit);
        jolt(-event.normal, event.subject != 0 ? 0.012 : 0);
        break;
    case EventKind::brickBroken:
        if (world.boss.beaten) {
            dropDebris(world, event);
            // The larger a piece, the likelier it is to explode. The core goes last, and largest.
            const bool isLast = world.bricks.required == 0;
            if (isLast || random_.chance(length(gridOf(world, event.cell).brickSize) / (110 * unit))) {
                rings_.push_back({at, {}, (isLast ? 160 : 100) * unit, 0.5, Tint::gold});
                burst(
                    {.position = at, .size = 6 * unit, .lifetime = 0.8, .tint = Tint::gold, .isSpark = true},
                    {}, isLast ? 60 : 12, (isLast ? 600 : 320) * unit);
                jolt(physics::direction(random_.within({0, 360})), isLast ? 0.025 : 0.01);
            }
        }
        break;
    default:
        break;
    }
}

void VisualEffects::dropDebris(const game::World& world, const game::Event& event) {
    const double unit = world.rules.field.y / 600;
    const int part = partOf(world, event.cell);
    const bool isWall = part == game::kNoPart;
    const double force = (world.boss.beaten ? 260 : 35) * unit;
    if (debris_.size() < kMaxDebris) {
        debris_.push_back({.particle = {.position = event.position,
                                        .velocity = physics::direction(random_.within({180, 360})) * force,
                                        .lifetime = 1.1,
                                        .symbol = static_cast<char>(event.subject)},
                           .grid = gridOf(world, event.cell),
                           .round = !isWall && world.parts[part].plan->round,
                           .degrees = isWall ? 0 : world.partStates[part].pose.degrees,
                           .spin = random_.within({-120, 120}),
                           .gravity = 620 * unit});
    }
}

} // namespace minipong::render
