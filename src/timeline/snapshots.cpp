#include "minipong/timeline/snapshots.hpp"

#include <utility>

namespace minipong::timeline {
namespace {

std::size_t bytesOf(const game::World& world) {
    const auto bytesIn = [](const auto& list) { return list.size() * sizeof(list.front()); };
    return sizeof(world) + bytesIn(world.balls) + bytesIn(world.wall.cells) + bytesIn(world.pickups) +
           bytesIn(world.baseRules.obstacles) + bytesIn(world.baseRules.ball.list);
}

} // namespace

void Snapshots::offer(const game::World& world) {
    const std::size_t capacity = std::max<std::size_t>(2, kMaxBytes / bytesOf(world));
    const double apart = std::max(minSeconds_, spanSeconds_ / static_cast<double>(capacity - 1));
    if (!worlds_.empty() && world.tick < worlds_.back().tick + world.ticksOf(apart)) {
        return;
    }
    game::World& copy = worlds_.emplace_back(world);
    // Assigning empty values gives their memory back, which clearing would not.
    copy.levels = std::vector<game::Level>();
    copy.rules = game::Rules();
    copy.solids = physics::Grid();
    while (worlds_.size() > 1 &&
           (worlds_[1].tick <= world.tick - world.ticksOf(spanSeconds_) || bytes() > kMaxBytes)) {
        worlds_.pop_front();
    }
}

void Snapshots::restore(game::World& world, game::Tick tick) const {
    std::vector<game::Level> levels = std::move(world.levels);
    world = lastUpTo(tick);
    world.levels = std::move(levels);
    refreshDerived(world);
}

void Snapshots::dropAfter(game::Tick tick) {
    std::erase_if(worlds_, [tick](const game::World& world) { return world.tick > tick; });
}

std::size_t Snapshots::bytes() const {
    std::size_t total = 0;
    for (const game::World& world : worlds_) {
        total += bytesOf(world);
    }
    return total;
}

const game::World& Snapshots::lastUpTo(game::Tick tick) const {
    const auto next = std::ranges::upper_bound(worlds_, tick, {}, &game::World::tick);
    return next == worlds_.begin() ? *next : *std::prev(next);
}

} // namespace minipong::timeline
