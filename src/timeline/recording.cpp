#include "minipong/timeline/recording.hpp"

#include "minipong/game/hash.hpp"
#include "minipong/game/retune.hpp"
#include "minipong/game/step.hpp"

namespace minipong::timeline {
namespace {

template <typename Value>
auto firstFrom(const std::vector<At<Value>>& list, Tick tick) {
    return std::ranges::lower_bound(list, tick, {}, &At<Value>::tick);
}

} // namespace

void Recording::retuneAsRecorded(game::World& world) const {
    for (auto change = firstFrom(ruleChanges, world.tick);
         change != ruleChanges.end() && change->tick == world.tick; ++change) {
        retune(world, change->value);
    }
}

void Recording::stepAsRecorded(game::World& world, game::Events& events) const {
    retuneAsRecorded(world);
    const auto next = firstFrom(inputs, world.tick + 1);
    step(world, next == inputs.begin() ? game::Input{} : std::prev(next)->value, events);
}

bool Recording::agreesWith(const game::World& world) const {
    const auto taken = firstFrom(hashes, world.tick);
    return taken == hashes.end() || taken->tick != world.tick || taken->value == hashOf(world);
}

void Recording::cutAt(Tick tick) {
    end = tick;
    inputs.erase(firstFrom(inputs, tick), inputs.end());
    ruleChanges.erase(firstFrom(ruleChanges, tick), ruleChanges.end());
    hashes.erase(firstFrom(hashes, tick + 1), hashes.end());
}

} // namespace minipong::timeline
