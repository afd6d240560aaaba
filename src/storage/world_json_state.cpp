#include "minipong/base/enum_array.hpp"
#include "minipong/game/fields.hpp"
#include "minipong/game/plausibility.hpp"
#include "minipong/storage/possible.hpp"
#include "minipong/storage/world_json.hpp"

#include <nlohmann/json.hpp>

#include <charconv>
#include <utility>

namespace minipong::storage {
namespace {

constexpr std::size_t kMaxCells = 100'000;

/// In the order of the enumeration.
template <typename Enum>
constexpr auto storedNames() {
    using Names = std::string_view;
    if constexpr (std::is_same_v<Enum, game::BallState>) {
        return std::to_array<Names>({"flying", "waiting", "serving", "stuck"});
    } else if constexpr (std::is_same_v<Enum, game::Visit>) {
        return std::to_array<Names>({"none", "underway", "squeezed"});
    } else if constexpr (std::is_same_v<Enum, game::Side>) {
        return std::to_array<Names>({"bottom", "right", "left", "top"});
    } else {
        static_assert(std::is_same_v<Enum, game::Outcome>);
        return std::to_array<Names>({"playing", "won", "lost"});
    }
}

template <typename Enum>
Enum named(std::string_view name, const char* field) {
    constexpr auto kAll = storedNames<Enum>();
    const auto* found = std::ranges::find(kAll, name);
    requirePossible(found != kAll.end(), field);
    return static_cast<Enum>(found - kAll.begin());
}

game::Pickup pickupNamed(std::string_view id, const char* field) {
    const std::optional<game::Pickup> pickup = game::pickupWithId(id);
    requirePossible(pickup.has_value(), field);
    return pickup.value();
}

template <typename Value>
Json write(const Value& value);

template <typename Value>
void read(const Json& json, Value& value, const char* name);

/// Only those that are not as in `usual`.
template <typename Value>
Json writeFields(const Value& value, const Json& usual) {
    Json object = Json::object();
    game::visitFields(value, [&](const char* name, const auto& field, auto... /*mark*/) {
        Json json = write(field);
        if (const auto same = usual.find(name); same == usual.end() || *same != json) {
            object[name] = std::move(json);
        }
    });
    return object;
}

/// As it stands in a new level.
game::Brick unharmed(char symbol) {
    return {.symbol = symbol, .hitsLeft = game::brickTypeOf(symbol).hits};
}

/// The symbols as runs, such as "12.3d", and by cell the bricks that have more to them. Pickups are the
/// level's.
Json writeBricks(const std::vector<game::Brick>& cells) {
    std::string runs;
    Json json = Json::object();
    for (std::size_t cell = 0, runStart = 0; cell < cells.size(); ++cell) {
        const game::Brick& brick = cells[cell];
        if (brick.hitsLeft != brick.type().hits || brick.due != game::kNever) {
            Json& entry = json["cells"][std::to_string(cell)] =
                writeFields(brick, writeFields(unharmed(brick.symbol), {}));
            entry.erase("pickup");
        }
        if (cell + 1 == cells.size() || cells[cell + 1].symbol != brick.symbol) {
            const std::size_t length = cell + 1 - std::exchange(runStart, cell + 1);
            runs += (length > 1 ? std::to_string(length) : "") + brick.symbol;
        }
    }
    json["symbols"] = runs;
    return json;
}

std::vector<game::Brick> readBricks(const Json& json) {
    std::vector<game::Brick> cells;
    const auto& runs = json.at("symbols").get_ref<const std::string&>();
    for (const char *next = runs.data(), *end = next + runs.size(); next != end; ++next) {
        std::size_t length = 1;
        next = std::from_chars(next, end, length).ptr;
        requirePossible(next != end && length <= kMaxCells - cells.size(), "bricks");
        cells.insert(cells.end(), length, unharmed(*next));
    }
    for (const auto& [cell, brick] : json.value("cells", Json::object_t())) {
        std::size_t index = cells.size();
        std::from_chars(cell.data(), cell.data() + cell.size(), index);
        requirePossible(index < cells.size(), "bricks");
        read(brick, cells[index], "bricks");
    }
    return cells;
}

/// By index, and only those that are not just where their plans put them, which is rare.
Json writeParts(const std::vector<game::PartState>& parts) {
    Json json{{"count", parts.size()}};
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (Json part = write(parts[index]); !part.empty()) {
            json[std::to_string(index)] = std::move(part);
        }
    }
    return json;
}

std::vector<game::PartState> readParts(const Json& json) {
    std::size_t count = 0;
    read(json.at("count"), count, "parts");
    requirePossible(count <= game::kMaxParts, "parts");
    std::vector<game::PartState> parts(count);
    for (std::size_t index = 0; index < count; ++index) {
        read(json.value(std::to_string(index), Json::object()), parts[index], "parts");
    }
    return parts;
}

Json writeEffects(const game::ActiveEffects& effects) {
    Json object = Json::object();
    for (const auto& [pickup, ticksLeft] : effects.running()) {
        object[std::string(typeOf(pickup).id)] = ticksLeft;
    }
    return object;
}

void readEffects(const Json& json, game::ActiveEffects& effects) {
    for (const auto& [id, stored] : json.get_ref<const Json::object_t&>()) {
        game::Tick ticks = 0;
        read(stored, ticks, "effects");
        const game::Pickup pickup = pickupNamed(id, "effects");
        requirePossible(ticks == 0 || (ticks > 0 && typeOf(pickup).seconds > 0), "effects");
        effects.set(pickup, ticks);
    }
}

/// A list of fixed size may be stored shorter, as by a version with fewer players.
template <typename List>
void readList(const Json& json, List& list, const char* name) {
    if constexpr (requires { list.resize(0); }) {
        list.resize(std::min<std::size_t>(json.size(), game::kMaxBalls));
    }
    requirePossible(json.is_array() && json.size() <= list.size(), name);
    for (std::size_t index = 0; index < json.size(); ++index) {
        read(json[index], list[index], name);
    }
}

template <typename Value>
Json write(const Value& value) {
    if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>) {
        return value;
    } else if constexpr (std::is_same_v<Value, game::Pickup>) {
        return typeOf(value).id;
    } else if constexpr (std::is_enum_v<Value>) {
        return storedNames<Value>().at(static_cast<std::size_t>(value));
    } else if constexpr (std::is_same_v<Value, std::optional<game::Pickup>>) {
        return value ? write(*value) : Json();
    } else if constexpr (std::is_same_v<Value, std::vector<game::Brick>>) {
        return writeBricks(value);
    } else if constexpr (std::is_same_v<Value, std::vector<game::PartState>>) {
        return writeParts(value);
    } else if constexpr (std::is_same_v<Value, game::ActiveEffects>) {
        return writeEffects(value);
    } else if constexpr (std::ranges::range<Value>) {
        Json list = Json::array();
        for (const auto& element : value) {
            list.push_back(write(element));
        }
        return list;
    } else {
        static const Json kDefaults = writeFields(Value{}, {});
        return writeFields(value, kDefaults);
    }
}

/// `value` keeps what the document leaves out.
template <typename Value>
void read(const Json& json, Value& value, const char* name) {
    if constexpr (std::is_arithmetic_v<Value>) {
        // The library would wrap or round a number that does not fit.
        requirePossible(!std::is_integral_v<Value> || !json.is_number_float(), name);
        value = json.get<Value>();
        requirePossible(Json(value) == json, name);
    } else if constexpr (std::is_same_v<Value, std::string>) {
        value = json.get_ref<const std::string&>();
    } else if constexpr (std::is_same_v<Value, game::Pickup>) {
        value = pickupNamed(json.get_ref<const std::string&>(), name);
    } else if constexpr (std::is_enum_v<Value>) {
        value = named<Value>(json.get_ref<const std::string&>(), name);
    } else if constexpr (std::is_same_v<Value, std::optional<game::Pickup>>) {
        read(json, value.emplace(), name);
    } else if constexpr (std::is_same_v<Value, std::vector<game::Brick>>) {
        value = readBricks(json);
    } else if constexpr (std::is_same_v<Value, std::vector<game::PartState>>) {
        value = readParts(json);
    } else if constexpr (std::is_same_v<Value, game::ActiveEffects>) {
        readEffects(json, value);
    } else if constexpr (std::ranges::range<Value>) {
        readList(json, value, name);
    } else {
        requirePossible(json.is_object(), name);
        game::visitFields(value, [&](const char* field, auto& target, auto... /*mark*/) {
            if (const auto member = json.find(field); member != json.end()) {
                read(*member, target, field);
            }
        });
    }
}

} // namespace

Json stateToJson(const game::State& state) {
    return write(state);
}

game::State stateFromJson(const Json& json) {
    game::State state;
    read(json, state, "state");
    return state;
}

game::World worldOf(game::State state, const game::Rules& rules, const game::Levels& levels) {
    game::World world(rules);
    world.state() = std::move(state);
    const std::optional<std::string_view> fault = completeStoredWorld(world, levels);
    requirePossible(!fault, fault.value_or(""));
    return world;
}

} // namespace minipong::storage
