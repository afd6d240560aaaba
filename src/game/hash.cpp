#include "minipong/game/hash.hpp"

#include "minipong/game/fields.hpp"

#include <bit>
#include <ranges>

namespace minipong::game {
namespace {

using Visits = decltype(Ball::visits);

/// Takes values field by field, since a struct's bytes include padding.
class Hasher {
public:
    template <typename... Values>
    void addAll(const Values&... values) {
        (add(values), ...);
    }

    template <typename Value>
    void add(const Value& value) {
        if constexpr (std::is_floating_point_v<Value>) {
            // Adding zero makes -0 and 0 one value, as they are to the game.
            add(std::bit_cast<std::uint64_t>(value + 0.0));
        } else if constexpr (std::is_scalar_v<Value>) {
            state_ = combine(state_, static_cast<std::uint64_t>(value));
        } else if constexpr (std::ranges::sized_range<Value>) {
            add(value.size());
            for (const auto& element : value) {
                add(element);
            }
        } else {
            visitFields(value, [this](const char* name, const auto& field, auto... mark) {
                this->addField(name, field, mark...);
            });
        }
    }

    void add(std::optional<Pickup> pickup) { add(pickup ? static_cast<int>(*pickup) : -1); }

    void add(const Visits& visits) {
        add(std::array{visits[0], visits[1]});
        addField("third", visits[2], HashedIfSet{});
        addField("fourth", visits[3], HashedIfSet{});
    }

    void add(const ActiveEffects& effects) {
        add(kFirstReleasePickups);
        for (std::size_t index = 0; index < kFirstReleasePickups; ++index) {
            add(effects.ticksLeft(static_cast<Pickup>(index)));
        }
        for (const auto& [pickup, ticksLeft] : effects.running()) {
            if (static_cast<std::size_t>(pickup) >= kFirstReleasePickups) {
                addAll(typeOf(pickup).id, ticksLeft);
            }
        }
    }

    /// Only the fields that are marked.
    void addNewFields(const auto& value) {
        visitFields(value, [this]([[maybe_unused]] const char* name, [[maybe_unused]] const auto& field,
                                  auto... mark) { (this->addField(name, field, mark), ...); });
    }

    std::uint64_t result() const { return state_; }

private:
    void addField(const char* /*name*/, const auto& field) { add(field); }
    void addField(const char* /*name*/, const auto& /*field*/, Unhashed /*mark*/) {}

    template <typename Field>
    void addField(std::string_view name, const Field& field, HashedIfSet /*mark*/) {
        if (field != Field{}) {
            addAll(name, field);
        }
    }

    std::uint64_t state_ = 0;
};

/// Replays of release 1.0 are checked against their hashes alone, so this order must stay. That release kept
/// two scores, and all else of a player once.
void addAsInFirstRelease(Hasher& hasher, const World& world) {
    const Player nobody{.score = world.rules.scoring.start};
    const Player& first = world.players.empty() ? nobody : world.players[0];
    const std::array scores{first.score, world.seatCount() > 1 ? world.players[1].score : 0};
    hasher.addAll(world.rules.mode.index(), world.seed, world.random.state, world.tick, world.outcome, scores,
                  first.lives, world.levelIndex, world.lastLevel, world.progress, world.pace, world.returns,
                  world.rally, world.longestRally, first.streak, world.turned, first.nextShot, world.serveAt,
                  world.balls, world.players.size());
    for (const Player& player : world.players) {
        hasher.add(player.paddle);
    }
    hasher.addAll(world.bricks.cells, world.pickups, world.shots, first.effects);
}

/// Whether that has left out something of this seat.
bool hasMore(const Player& player, int seat) {
    const bool isBare =
        player.lives == 0 && player.streak == 0 && player.nextShot == 0 && player.effects.running().empty();
    return seat > 1 || (seat == 1 && !isBare);
}

} // namespace

std::uint64_t hashOf(const World& world) {
    Hasher hasher;
    addAsInFirstRelease(hasher, world);
    hasher.addNewFields(world.state());
    for (int seat = 0; seat < world.seatCount(); ++seat) {
        if (hasMore(world.players[seat], seat)) {
            hasher.add(world.players[seat]);
        } else {
            hasher.addNewFields(world.players[seat]);
        }
    }
    return hasher.result();
}

} // namespace minipong::game
