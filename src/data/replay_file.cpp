#include "minipong/data/replay_file.hpp"

#include "minipong/data/kinds.hpp"
#include "minipong/data/level_writer.hpp"
#include "minipong/data/stored_file.hpp"
#include "minipong/data/text.hpp"
#include "minipong/data/world_json.hpp"

#include <charconv>
#include <utility>

namespace minipong::data {
namespace {

using timeline::Tick;

constexpr int kFormat = 1;
/// Thirty years at the highest step rate.
constexpr double kMaxTick = 1e12;

game::Level blankLevel() {
    return {.bricks = {game::kNoBrick}};
}

/// A player's input as one number, 0 for none and small for keys. From the lowest digit in mixed radix:
/// fast, serve, fire, tilt (3), move (255), pointer.
std::int64_t pack(const game::PlayerInput& input) {
    const auto zigzag = [](int value) { return value > 0 ? 2 * value - 1 : -2 * value; };
    const std::int64_t pointer = input.pointer ? *input.pointer + 1 : 0;
    const std::int64_t steering = (pointer * 255 + zigzag(input.move)) * 3 + zigzag(input.tilt);
    return steering * 8 + (input.fire ? 4 : 0) + (input.serve ? 2 : 0) + (input.fast ? 1 : 0);
}

game::PlayerInput unpack(int code) {
    const auto take = [&code](int radix) { return std::exchange(code, code / radix) % radix; };
    const auto unzigzag = [](int value) {
        return static_cast<std::int8_t>(value % 2 == 1 ? (value + 1) / 2 : -value / 2);
    };
    game::PlayerInput input;
    input.fast = take(2) == 1;
    input.serve = take(2) == 1;
    input.fire = take(2) == 1;
    input.tilt = unzigzag(take(3));
    input.move = unzigzag(take(255));
    input.pointer = code == 0 ? std::nullopt : std::optional(static_cast<std::int16_t>(code - 1));
    return input;
}

/// Each entry is [ticks since the one before, values…].
template <typename Value, typename Writer>
Json timedToJson(const std::vector<timeline::At<Value>>& list, Writer valuesOf) {
    Json entries = Json::array();
    Tick before = 0;
    for (const timeline::At<Value>& at : list) {
        Json& entry = entries.emplace_back(valuesOf(at.value));
        entry.insert(entry.begin(), at.tick - std::exchange(before, at.tick));
        while (entry.size() > 1 && entry.back() == 0) {
            entry.erase(entry.size() - 1);
        }
    }
    return entries;
}

template <typename Reader>
auto timedFromJson(const Json& entries, Tick end, Reader valueOf) {
    const Kind<double> ticks = number({0, static_cast<double>(end)});
    std::vector<timeline::At<decltype(valueOf(entries))>> list;
    Tick tick = 0;
    for (const Json& entry : entries.get_ref<const Json::array_t&>()) {
        tick += static_cast<Tick>(ticks.read(entry.at(0)));
        list.push_back({static_cast<Tick>(ticks.read(tick)), valueOf(entry)});
    }
    return list;
}

std::uint64_t hashFromJson(const Json& entry) {
    const auto& digits = entry.at(1).get_ref<const std::string&>();
    std::uint64_t hash = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), hash, 16);
    return hash;
}

game::World startFromJson(const Json& json, const std::vector<game::Level>& levels) {
    const game::Rules rules = rulesFromJson(json.at("rules"));
    if (json.contains("state")) {
        return worldFromJson(json["state"], rules, levels);
    }
    if (!json.at("seed").is_number_unsigned() || (rules.mode == game::Mode::breakout && levels.empty())) {
        throw std::invalid_argument(fmt::format(text::kImpossibleValue, "seed"));
    }
    const int last =
        wholeNumber(0, std::max<int>(0, static_cast<int>(levels.size()) - 1)).read(json.at("lastLevel"));
    return createWorld(rules, json["seed"], levels, {wholeNumber(0, last).read(json.at("firstLevel")), last});
}

} // namespace

Json recordingToJson(const timeline::Recording& recording) {
    const game::World& start = recording.start;
    const auto inputValues = [](const game::Input& input) {
        return Json::array(
            {pack(input.players[0]), pack(input.players[1]), input.ballChange, input.autoplay ? 1 : 0});
    };
    Json json{{"simulation", timeline::kSimulationVersion},
              {"rules", rulesToJson(start.baseRules)},
              {"ticks", recording.end},
              {"inputs", timedToJson(recording.inputs, inputValues)},
              {"ruleChanges",
               timedToJson(recording.ruleChanges,
                           [](const game::Rules& rules) { return Json::array({rulesToJson(rules)}); })},
              {"hashes", timedToJson(recording.hashes, [](std::uint64_t hash) {
                   return Json::array({fmt::format("{:016x}", hash)});
               })}};
    if (start.tick == 0) {
        json.update({{"seed", start.seed}, {"firstLevel", start.levelIndex}, {"lastLevel", start.lastLevel}});
    } else {
        json["state"] = stateToJson(start);
    }
    return json;
}

timeline::Recording recordingFromJson(const Json& json, const std::vector<game::Level>& levels) {
    if (json.at("simulation") != timeline::kSimulationVersion) {
        throw OtherSimulation(
            fmt::format(text::kOtherSimulation, excerptOf(json["simulation"]), timeline::kSimulationVersion));
    }
    const Kind<int> code = wholeNumber(0, static_cast<int>(pack({.pointer = 8193})));
    const Kind<int> change = wholeNumber(-127, 127);
    const auto inputOf = [&](const Json& entry) {
        const auto at = [&entry](std::size_t index) { return index < entry.size() ? entry[index] : Json(0); };
        return game::Input{{unpack(code.read(at(1))), unpack(code.read(at(2)))},
                           static_cast<std::int8_t>(change.read(at(3))),
                           at(4) != 0};
    };
    timeline::Recording recording{.start = startFromJson(json, levels)};
    recording.end = static_cast<Tick>(
        number({static_cast<double>(recording.start.tick), kMaxTick}).read(json.at("ticks")));
    recording.inputs = timedFromJson(json.at("inputs"), recording.end, inputOf);
    recording.ruleChanges = timedFromJson(json.at("ruleChanges"), recording.end,
                                          [](const Json& entry) { return rulesFromJson(entry.at(1)); });
    recording.hashes = timedFromJson(json.at("hashes"), recording.end, hashFromJson);

    // Without its hashes a replay could play wrongly unnoticed, or claim to last for years.
    const Tick lastHashed = recording.hashes.empty() ? recording.start.tick : recording.hashes.back().tick;
    const Tick stretch = recording.start.ticksOf(timeline::kHashSeconds);
    if (recording.end - lastHashed > stretch ||
        recording.end - recording.start.tick > stretch * (std::ssize(recording.hashes) + 1)) {
        throw std::invalid_argument(fmt::format(text::kImpossibleValue, "hashes"));
    }
    return recording;
}

Replay replayOf(timeline::Recording recording, const LevelSet& set) {
    const bool needsSet = playsLevels(recording.start.rules);
    return {std::move(recording), needsSet ? set : LevelSet{.levels = {blankLevel()}}};
}

bool isReplay(const Json& document) {
    return document.contains("replay");
}

Replay readReplay(const Source& source) {
    Problems problems;
    const Json document = parseJson(source, problems);
    if (!isReplay(document)) {
        throw FileError(fmt::format(text::kNotAReplay, source.name));
    }
    if (document.value("format", Json()).is_number() && document["format"] > kFormat) {
        throw FileError(fmt::format(text::kFromNewerVersion, source.name));
    }
    try {
        LevelSet set = readJsonSet(document.at("set"), "set", problems);
        timeline::Recording recording = recordingFromJson(document["replay"], set.levels);
        return {std::move(recording), std::move(set)};
    } catch (const OtherSimulation& error) {
        throw OtherSimulation(fmt::format(text::kInFile, source.name, error.what()));
    } catch (const std::exception& error) {
        throw FileError(fmt::format(text::kDamagedReplay, source.name, causeOfDamage(error)));
    }
}

std::string writeReplay(const Replay& replay, int lastLevelPlayed) {
    LevelSet set = replay.set;
    const game::World& start = replay.recording.start;
    for (int index = 0; index < std::ssize(set.levels); ++index) {
        if (index < start.levelIndex || index > lastLevelPlayed) {
            set.levels[index] = blankLevel();
        }
    }
    return Json{{"format", kFormat},
                {"replay", recordingToJson(replay.recording)},
                {"set", Json::parse(writeJsonSet(set))}}
               .dump() +
           "\n";
}

void keepLastReplay(const Path& dataFolder, const std::string& replay, Problems& problems) {
    const auto takeNothing = [](const Json& /*before*/) {};
    StoredFile(dataFolder / "last-replay.json", kFormat)
        .update(
            takeNothing, [&] { return Json::parse(replay); }, problems);
}

std::string causeOfDamage(const std::exception& error) {
    const auto* bad = dynamic_cast<const BadValue*>(&error);
    if (bad != nullptr) {
        return fmt::format(text::kImpossibleValue, bad->found);
    }
    return dynamic_cast<const Json::exception*>(&error) != nullptr ? text::kPartMissing : error.what();
}

} // namespace minipong::data
