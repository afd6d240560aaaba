#include "minipong/game/boss.hpp"
#include "minipong/game/parts.hpp"
#include "minipong/game/perk_effects.hpp"

namespace minipong::game {
namespace {

/// Seconds from one hit of a fire to the next.
constexpr double kBurnSeconds = 0.7;
constexpr std::size_t kMaxFires = 100;

/// How far fire and lightning jump, in a level's pixels.
constexpr double kFireReach = 110;
constexpr double kLightningReach = 200;

/// A beam also takes a brick whose centre it misses by so many.
constexpr double kBeamGraze = 4;

double toField(const World& world, double pixels) {
    return pixels * world.rules.field.y / kPlannedField.y;
}

/// An earlier hit may have taken it along.
void harm(World& world, int cell, int seat, Cause cause, int power, Events& events) {
    if (world.bricks.cells[cell].mustGo()) {
        strikeBrick(world, {.cell = cell, .seat = seat, .power = power, .cause = cause}, Strike::ordinary,
                    events);
    }
}

/// Takes it out of `marks`. Nothing if there is none within `reach`.
std::optional<Mark> takeNearest(std::vector<Mark>& marks, Vec2 place, double reach) {
    const auto nearest = std::ranges::min_element(
        marks, {}, [&](const Mark& mark) { return squaredLength(mark.centre - place); });
    if (nearest == marks.end() || length(nearest->centre - place) > reach) {
        return std::nullopt;
    }
    const Mark mark = *nearest;
    marks.erase(nearest);
    return mark;
}

} // namespace

std::vector<Mark> marksOf(const World& world) {
    std::vector<Mark> marks;
    marks.reserve(world.bricks.required);
    for (int cell = 0; cell < world.bricks.size() && !world.boss.beaten; ++cell) {
        if (!world.bricks.cells[cell].mustGo() || (isCore(world, cell) && !canHurtCore(world))) {
            continue;
        }
        if (const Vec2 centre = centreOf(world, cell); world.bounds().contains(centre)) {
            marks.push_back({cell, centre});
        }
    }
    return marks;
}

void blastBricks(World& world, const Firing& firing, Events& events) {
    const double radius = std::clamp(toField(world, firing.amount() * world.perks.factor(Boost::blastSize)),
                                     0.0, world.rules.field.y);
    const Cause cause{Fact::byBlast, firing.origin};
    events.push_back(
        {EventKind::perkBlast, firing.position, {}, 0, static_cast<int>(radius), firing.seat, 0, cause});
    for (const Mark& mark : marksOf(world)) {
        if (length(mark.centre - firing.position) <= radius) {
            harm(world, mark.cell, firing.seat, cause, firing.power(), events);
        }
    }
}

void igniteBricks(World& world, const Firing& firing, Events& events) {
    std::vector<Fire>& fires = world.build.fires;
    std::vector<Mark> marks = marksOf(world);
    std::erase_if(marks, [&](const Mark& mark) {
        return isCore(world, mark.cell) || std::ranges::contains(fires, mark.cell, &Fire::cell);
    });
    for (int lit = 0; lit < firing.count() && fires.size() < kMaxFires; ++lit) {
        const std::optional<Mark> mark = takeNearest(marks, firing.position, toField(world, kFireReach));
        if (!mark) {
            break;
        }
        fires.push_back({mark->cell, world.tick + world.ticksOf(kBurnSeconds), firing.origin, firing.seat});
        events.push_back({.kind = EventKind::brickIgnited, .position = mark->centre, .seat = firing.seat});
    }
}

void burnBricks(World& world, Events& events) {
    for (Fire& fire : world.build.fires) {
        if (fire.due <= world.tick) {
            fire.due = world.tick + world.ticksOf(kBurnSeconds);
            harm(world, fire.cell, fire.seat, {Fact::byFire, fire.origin}, 1, events);
        }
    }
    std::erase_if(world.build.fires,
                  [&](const Fire& fire) { return !world.bricks.cells[fire.cell].mustGo(); });
}

void sendLightning(World& world, const Firing& firing, Events& events) {
    const Cause cause{Fact::byLightning, firing.origin};
    std::vector<Mark> marks = marksOf(world);
    Vec2 from = firing.position;
    for (int jump = 0; jump < firing.count() + world.perks.count(Boost::jumps); ++jump) {
        const std::optional<Mark> mark =
            takeNearest(marks, from, jump == 0 ? length(world.rules.field) : toField(world, kLightningReach));
        if (!mark) {
            break;
        }
        events.push_back(
            {EventKind::perkArc, mark->centre, from - mark->centre, 0, 0, firing.seat, 0, cause});
        harm(world, mark->cell, firing.seat, cause, firing.power() + world.perks.count(Boost::lightningPower),
             events);
        from = mark->centre;
    }
}

void fireBeam(World& world, const Firing& firing, Vec2 direction, Events& events) {
    const double width = std::clamp(toField(world, firing.amount()), 0.0, world.rules.field.y);
    const Cause cause{Fact::byBeam, firing.origin};
    events.push_back(
        {EventKind::perkBeam, firing.position, direction, 0, static_cast<int>(width), firing.seat, 0, cause});
    for (const Mark& mark : marksOf(world)) {
        if (std::abs(cross(direction, mark.centre - firing.position)) <=
            width / 2 + toField(world, kBeamGraze)) {
            harm(world, mark.cell, firing.seat, cause, firing.power() + world.perks.count(Boost::shotPower),
                 events);
        }
    }
}

} // namespace minipong::game
