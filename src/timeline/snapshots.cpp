#include "minipong/timeline/snapshots.hpp"

#include <algorithm>

namespace minipong::timeline {

std::size_t bytesOf(const game::State& state) {
    const auto bytesIn = [](const auto& list) { return list.size() * sizeof(list.front()); };
    return sizeof(state) + bytesIn(state.balls) + bytesIn(state.bricks.cells) + bytesIn(state.pickups) +
           bytesIn(state.partStates);
}

void Snapshots::offer(const game::World& world) {
    const std::size_t capacity = std::max<std::size_t>(2, kMaxBytes / bytesOf(world));
    const double apart = std::max(minSeconds_, spanSeconds_ / static_cast<double>(capacity - 1));
    if (!states_.empty() && world.tick < states_.back().tick + world.ticksOf(apart)) {
        return;
    }
    states_.push_back(world.state());
    while (states_.size() > 1 &&
           (states_[1].tick <= world.tick - world.ticksOf(spanSeconds_) || bytes() > kMaxBytes)) {
        states_.pop_front();
    }
}

const game::State* Snapshots::nearestBefore(game::Tick tick) const {
    if (states_.empty()) {
        return nullptr;
    }
    const auto next = std::ranges::upper_bound(states_, tick, {}, &game::State::tick);
    return next == states_.begin() ? &*next : &*std::prev(next);
}

void Snapshots::dropAfter(game::Tick tick) {
    std::erase_if(states_, [tick](const game::State& state) { return state.tick > tick; });
}

std::size_t Snapshots::bytes() const {
    std::size_t total = 0;
    for (const game::State& state : states_) {
        total += bytesOf(state);
    }
    return total;
}

} // namespace minipong::timeline
