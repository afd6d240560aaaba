#pragma once

#include "minipong/game/brick.hpp"
#include "minipong/game/part_plan.hpp"
#include "minipong/physics/pose.hpp"

namespace minipong::game {

inline constexpr int kNoCell = -1;

/// One copy of a plan, fitted to the field. It does not change during a level.
struct Part {
    const PartPlan* plan = nullptr;
    int parent = kNoPart;
    physics::Vec2 at{}; ///< Around its parent's pivot, or on the field.
    double angle = 0;
    physics::Vec2 axis{1, 0}; ///< The direction that a ring of copies turns this one's motion to.
    physics::Vec2 scale{};    ///< From the plan's pixels to the field's. In a mirror image, x is negative.
    double size = 1;          ///< What copies have shrunk it to.
    double lead = 0;
    int colour = 0;
    bool isOriginal = true; ///< Only then does it hold the plan's pickups.

    BrickGrid grid{};
    double reach = 0;   ///< From its pivot to the farthest corner.
    int stem = kNoCell; ///< The brick nearest to its pivot, by which the others hang.
    int hook = kNoCell; ///< The parent's brick that it hangs on.

    double handedness() const { return physics::signOf(scale.x); }

    /// From a length in the plan to one on the field.
    double lengthOf(double planned) const { return planned * size * std::min(std::abs(scale.x), scale.y); }

    /// What a cell holds while the part is whole.
    Brick plannedBrick(int cell) const;
};

/// What changes about a part.
struct PartState {
    physics::Pose pose{};     ///< Derived, from the level's age and the offset.
    physics::Pose previous{}; ///< One step ago.
    Displacement offset{};    ///< From where its motion puts it. It dies away.
    int regrown = 0;          ///< Bricks that have come back.

    bool operator==(const PartState&) const = default;
};

/// All copies of the plans, each after its parent. Their cells start at `firstCell`.
std::vector<Part> layOutParts(const std::vector<PartPlan>& plans, physics::Vec2 field, int firstCell);

/// Whether the part, and all that carry it, belong to that phase.
bool isInPhase(const std::vector<Part>& parts, int part, int phase);

} // namespace minipong::game
