#include "minipong/game/part_plan.hpp"

#include <algorithm>

namespace minipong::game {

std::vector<int> countCopies(const std::vector<PartPlan>& plans) {
    std::vector<int> counts;
    for (const PartPlan& plan : plans) {
        int carriers = 1;
        if (plan.parent != kNoPart) {
            // Only the last link of a chain carries anything.
            const Copies& copies = plans[plan.parent].copies;
            carriers = counts[plan.parent] / (copies.chain ? copies.count : 1);
        }
        counts.push_back(std::min(carriers * plan.copies.count * (plan.mirror ? 2 : 1), kMaxParts + 1));
    }
    return counts;
}

} // namespace minipong::game
