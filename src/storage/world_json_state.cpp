#include "minipong/game/fields.hpp"
#include "minipong/game/plausibility.hpp"
#include "minipong/storage/possible.hpp"
#include "minipong/storage/world_json.hpp"

#include <nlohmann/json.hpp>

namespace minipong::storage {

using namespace data;
namespace {

using game::Pickup;

template <typename Enum>
constexpr int kLastOf = -1;
template <>
constexpr int kLastOf<game::BallState> = static_cast<int>(game::BallState::stuck);
template <>
constexpr int kLastOf<game::Visit> = static_cast<int>(game::Visit::squeezed);
template <>
constexpr int kLastOf<game::Side> = static_cast<int>(game::Side::left);
template <>
constexpr int kLastOf<game::Outcome> = static_cast<int>(game::Outcome::lost);
template <>
constexpr int kLastOf<Pickup> = static_cast<int>(game::kPickupTypes.size()) - 1;

template <typename Value>
Json write(const Value& value) {
    if constexpr (std::is_arithmetic_v<Value> || std::is_enum_v<Value>) {
        return value;
    } else if constexpr (std::is_same_v<Value, std::optional<Pickup>>) {
        return value ? Json(*value) : Json();
    } else if constexpr (std::ranges::range<Value>) {
        Json list = Json::array();
        for (const auto& element : value) {
            list.push_back(write(element));
        }
        return list;
    } else {
        Json object = Json::object();
        game::visitFields(value, [&](const char* name, const auto& field) { object[name] = write(field); });
        return object;
    }
}

template <typename Value>
void read(const Json& json, Value& value, const char* name) {
    if constexpr (std::is_enum_v<Value>) {
        requirePossible(json.is_number_unsigned() && json.get<std::uint64_t>() <= kLastOf<Value>, name);
        value = static_cast<Value>(json.get<int>());
    } else if constexpr (std::is_arithmetic_v<Value>) {
        // The library would wrap or round a number that does not fit.
        requirePossible(!std::is_integral_v<Value> || !json.is_number_float(), name);
        value = json.get<Value>();
        requirePossible(Json(value) == json, name);
    } else if constexpr (std::is_same_v<Value, std::optional<Pickup>>) {
        value.reset();
        if (!json.is_null()) {
            read(json, value.emplace(), name);
        }
    } else if constexpr (std::ranges::range<Value>) {
        if constexpr (requires { value.resize(0); }) {
            value.resize(std::min<std::size_t>(json.size(), game::kMaxBalls));
        }
        requirePossible(json.is_array() && json.size() == value.size(), name);
        for (std::size_t index = 0; index < value.size(); ++index) {
            read(json[index], value[index], name);
        }
    } else {
        game::visitFields(value,
                          [&](const char* field, auto& target) { read(json.at(field), target, field); });
    }
}

} // namespace

Json stateToJson(const game::World& world) {
    return write(world);
}

game::World worldFromJson(const Json& state, const game::Rules& rules, std::vector<game::Level> levels) {
    game::World world{.baseRules = rules};
    read(state, world, "state");
    const std::optional<std::string_view> fault = completeStoredWorld(world, std::move(levels));
    requirePossible(!fault, fault.value_or(""));
    return world;
}

} // namespace minipong::storage
