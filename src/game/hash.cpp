#include "minipong/game/hash.hpp"

#include "minipong/game/fields.hpp"

#include <bit>

namespace minipong::game {
namespace {

/// Takes values field by field, since a struct's bytes include padding.
class Hasher {
public:
    template <typename Value>
    void add(const Value& value) {
        if constexpr (std::is_floating_point_v<Value>) {
            // Adding zero makes -0 and 0 one value, as they are to the game.
            add(std::bit_cast<std::uint64_t>(value + 0.0));
        } else if constexpr (std::is_scalar_v<Value>) {
            state_ = Random{state_ ^ static_cast<std::uint64_t>(value)}.next();
        } else if constexpr (std::is_same_v<Value, std::optional<Pickup>>) {
            add(value ? static_cast<int>(*value) : -1);
        } else if constexpr (std::ranges::sized_range<Value>) {
            add(value.size());
            for (const auto& element : value) {
                add(element);
            }
        } else {
            visitFields(value, [this](const char* /*name*/, const auto& field) { this->add(field); });
        }
    }

    std::uint64_t result() const { return state_; }

private:
    std::uint64_t state_ = 0;
};

} // namespace

std::uint64_t hashOf(const World& world) {
    Hasher hasher;
    hasher.add(world.rules.mode);
    hasher.add(world.state());
    return hasher.result();
}

} // namespace minipong::game
