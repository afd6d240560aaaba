#include "minipong/game/part.hpp"

#include "minipong/game/pickup.hpp"

#include <limits>

namespace minipong::game {
namespace {

/// The brick of a whole part that is nearest to a point around its pivot.
int nearestBrick(const Part& part, physics::Vec2 point) {
    int nearest = kNoCell;
    double least = std::numeric_limits<double>::max();
    for (int cell = part.grid.first; cell < part.grid.end(); ++cell) {
        const double distance = squaredLength(part.grid.boundsOf(cell).centre() - point);
        if (distance < least && part.plannedBrick(cell).stands()) {
            nearest = cell;
            least = distance;
        }
    }
    return nearest;
}

class PartLayout {
public:
    PartLayout(physics::Vec2 field, int firstCell)
        : field_{.scale = {field.x / kPlannedField.x, field.y / kPlannedField.y}}, nextCell_(firstCell) {}

    std::vector<Part> layOut(const std::vector<PartPlan>& plans) && {
        std::vector<std::vector<int>> carriersOf;
        for (const PartPlan& plan : plans) {
            std::vector<int> carriers;
            for (const int parent : plan.parent == kNoPart ? std::vector{kNoPart} : carriersOf[plan.parent]) {
                addCopies(plan, parent, 1, carriers);
                if (plan.mirror) {
                    addCopies(plan, parent, -1, carriers);
                }
            }
            carriersOf.push_back(std::move(carriers));
        }
        return std::move(parts_);
    }

private:
    void addCopies(const PartPlan& plan, int parent, double hand, std::vector<int>& carriers) {
        const Copies& copies = plan.copies;
        const Part carrier = parent == kNoPart ? field_ : parts_[parent];
        // On the field, copies turn around their own place, and the mirror stands in the middle.
        const physics::Vec2 middle{parent == kNoPart ? kPlannedField.x / 2 : 0, 0};

        Part part{.plan = &plan,
                  .parent = parent,
                  .scale = {carrier.scale.x * hand, carrier.scale.y},
                  .size = carrier.size};
        for (int copy = 0; copy < copies.count; ++copy) {
            part.lead = carrier.lead + copy * copies.lead;
            part.colour = carrier.colour + copy * copies.colour;
            part.isOriginal = carrier.isOriginal && copy == 0;
            if (copies.chain && copy > 0) {
                part.parent = static_cast<int>(parts_.size()) - 1;
                part.at = scaled(copies.shift * parts_.back().size, part.scale);
                part.angle = copies.turn * part.handedness();
            } else {
                part.axis = physics::direction(copy * copies.turn);
                const physics::Vec2 at = plan.at - middle + copies.shift * copy;
                part.at = scaled(parent == kNoPart ? at : rotated(at, part.axis) * carrier.size, part.scale) +
                          scaled(middle, field_.scale);
                part.angle = (plan.angle + copy * copies.turn) * part.handedness();
            }
            if (!copies.chain || copy + 1 == copies.count) {
                carriers.push_back(static_cast<int>(parts_.size()));
            }
            add(part);
            part.size *= copies.scale;
        }
    }

    void add(Part part) {
        const PartPlan& plan = *part.plan;
        const physics::Vec2 cells{static_cast<double>(plan.columns), static_cast<double>(plan.rows)};
        const physics::Vec2 pitch = scaled(plan.cell * part.size, {std::abs(part.scale.x), part.scale.y});
        physics::Vec2 pivot = plan.pivot.value_or(cells / 2);
        pivot.x = part.handedness() < 0 ? cells.x - pivot.x : pivot.x;

        part.grid = {-scaled(pivot, pitch), pitch, pitch, plan.columns, plan.rows, nextCell_};
        nextCell_ = part.grid.end();
        part.reach = length(
            scaled({std::max(pivot.x, cells.x - pivot.x), std::max(pivot.y, cells.y - pivot.y)}, pitch));
        part.stem = nearestBrick(part, {});
        if (part.parent != kNoPart && (plan.hangs || plan.eye > 0 || plan.mouth > 0)) {
            const Part& carrier = parts_[part.parent];
            part.hook = carrier.stem == kNoCell ? carrier.hook : nearestBrick(carrier, part.at);
        }
        parts_.push_back(part);
    }

    Part field_; ///< Stands in for the parent of those that have none.
    int nextCell_;
    std::vector<Part> parts_;
};

} // namespace

Brick Part::plannedBrick(int cell) const {
    const int row = (cell - grid.first) / grid.columns;
    const int fromLeft = (cell - grid.first) % grid.columns;
    const int column = handedness() < 0 ? grid.columns - 1 - fromLeft : fromLeft;
    const char symbol = recoloured(plan->bricks.at(column, row), colour);
    return {.symbol = symbol,
            .pickup = isOriginal ? pickupWithSymbol(plan->pickups.at(column, row)) : std::nullopt,
            .hitsLeft = brickTypeOf(symbol).hits};
}

std::vector<Part> layOutParts(const std::vector<PartPlan>& plans, physics::Vec2 field, int firstCell) {
    return PartLayout(field, firstCell).layOut(plans);
}

bool isInPhase(const std::vector<Part>& parts, int part, int phase) {
    for (; part != kNoPart; part = parts[part].parent) {
        if (!includes(parts[part].plan->phases, phase)) {
            return false;
        }
    }
    return true;
}

} // namespace minipong::game
