#include "minipong/timeline/recording.hpp"

#include "minipong/game/hash.hpp"
#include "minipong/game/retune.hpp"

#include <algorithm>
#include <cassert>

namespace minipong::timeline {
namespace {

template <typename List>
auto firstFrom(List& list, Tick tick) {
    return std::ranges::lower_bound(list, tick, {}, [](const auto& entry) { return entry.tick; });
}

template <typename List>
void eraseFrom(List& list, Tick tick) {
    list.erase(firstFrom(list, tick), list.end());
}

} // namespace

Recording::Recording(game::World world) : Segment{world.tick, world.tick}, start(std::move(world)) {}

const game::Rules& Recording::rulesAt(Tick tick) const {
    const auto next = firstFrom(ruleChanges, tick + 1);
    return next == ruleChanges.begin() ? start.baseRules : std::prev(next)->value;
}

game::Input Recording::inputAt(Tick tick) const {
    const auto next = firstFrom(inputs, tick + 1);
    return next == inputs.begin() ? game::Input{} : std::prev(next)->value;
}

void Recording::retuneAsRecorded(game::World& world) const {
    for (auto change = firstFrom(ruleChanges, world.tick);
         change != ruleChanges.end() && change->tick == world.tick; ++change) {
        retune(world, change->value);
    }
}

bool Recording::agreesWith(const game::World& world) const {
    const auto taken = firstFrom(hashes, world.tick);
    return taken == hashes.end() || taken->tick != world.tick || taken->value == hashOf(world);
}

void Recording::setKeyframe(const game::State& state) {
    eraseFrom(keyframes, state.tick);
    keyframes.push_back(state);
}

void Recording::cutAt(Tick tick) {
    assert(tick >= from && tick <= end);
    end = tick;
    eraseFrom(inputs, tick);
    eraseFrom(ruleChanges, tick + 1);
    eraseFrom(hashes, tick + 1);
    eraseFrom(keyframes, tick + 1);
}

Segment Recording::since(Tick tick) const {
    const auto tail = [tick](const auto& list) { return std::vector(firstFrom(list, tick), list.end()); };
    return {tick, end, tail(inputs), tail(ruleChanges), tail(hashes), tail(keyframes)};
}

void Recording::splice(Segment segment) {
    const auto replaceTail = [&](auto& list, auto& tail) {
        eraseFrom(list, segment.from);
        if (list.empty()) {
            // Spares a long game's inputs a copy.
            list = std::move(tail);
        } else {
            std::ranges::move(tail, std::back_inserter(list));
        }
    };
    end = segment.end;
    replaceTail(inputs, segment.inputs);
    replaceTail(ruleChanges, segment.ruleChanges);
    replaceTail(hashes, segment.hashes);
    replaceTail(keyframes, segment.keyframes);
}

} // namespace minipong::timeline
