#include "minipong/storage/recording_json.hpp"

#include "minipong/data/kinds.hpp"
#include "minipong/data/text.hpp"
#include "minipong/storage/input_text.hpp"
#include "minipong/storage/possible.hpp"
#include "minipong/storage/world_json.hpp"

#include <fmt/format.h>

#include <charconv>
#include <utility>

namespace minipong::storage {

using namespace data;
namespace {

using timeline::Tick;

/// Thirty years at the highest step rate.
constexpr double kMaxTick = 1e12;

/// Each entry is [ticks since the one before, value].
template <typename Value, typename Writer>
Json timedToJson(const std::vector<timeline::At<Value>>& list, Writer write) {
    Json entries = Json::array();
    Tick before = 0;
    for (const timeline::At<Value>& at : list) {
        entries.push_back(Json::array({at.tick - std::exchange(before, at.tick), write(at.value)}));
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
        list.push_back({static_cast<Tick>(ticks.read(tick)), valueOf(entry.at(1))});
    }
    return list;
}

Json hashToJson(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

std::uint64_t hashFromJson(const Json& json) {
    const auto& digits = json.get_ref<const std::string&>();
    std::uint64_t hash = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), hash, 16);
    return hash;
}

game::World startFromJson(const Json& json, const std::vector<game::Level>& levels) {
    const game::Rules rules = rulesFromJson(json.at("rules"));
    if (json.contains("state")) {
        return worldFromJson(json["state"], rules, levels);
    }
    requirePossible(json.at("seed").is_number_unsigned() &&
                        (rules.mode != game::Mode::breakout || !levels.empty()),
                    "seed");
    const int last =
        wholeNumber(0, std::max<int>(0, static_cast<int>(levels.size()) - 1)).read(json.at("lastLevel"));
    return createWorld(rules, json["seed"], levels, {wholeNumber(0, last).read(json.at("firstLevel")), last});
}

/// Format 1 had a list of numbers for each entry.
std::string textOfInputs(const Json& inputs) {
    if (inputs.is_string()) {
        return inputs;
    }
    std::string entries;
    for (const Json& entry : inputs.get_ref<const Json::array_t&>()) {
        std::vector<std::string> numbers;
        std::ranges::transform(entry, std::back_inserter(numbers), toText);
        entries += fmt::format("{},", fmt::join(numbers, " "));
    }
    return entries;
}

} // namespace

Json recordingToJson(const timeline::Recording& recording) {
    const game::World& start = recording.start;
    Json json{{"simulation", timeline::kSimulationVersion},
              {"rules", rulesToJson(start.baseRules)},
              {"ticks", recording.end},
              {"inputs", inputsToText(recording.inputs)},
              {"ruleChanges", timedToJson(recording.ruleChanges, rulesToJson)},
              {"hashes", timedToJson(recording.hashes, hashToJson)}};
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
    timeline::Recording recording{.start = startFromJson(json, levels)};
    recording.end = static_cast<Tick>(
        number({static_cast<double>(recording.start.tick), kMaxTick}).read(json.at("ticks")));
    recording.inputs = inputsFromText(textOfInputs(json.at("inputs")), recording.end);
    recording.ruleChanges = timedFromJson(json.at("ruleChanges"), recording.end, rulesFromJson);
    recording.hashes = timedFromJson(json.at("hashes"), recording.end, hashFromJson);

    // Without its hashes a replay could play wrongly unnoticed, or claim to last for years.
    const Tick lastHashed = recording.hashes.empty() ? recording.start.tick : recording.hashes.back().tick;
    const Tick stretch = recording.start.ticksOf(timeline::kHashSeconds);
    requirePossible(recording.end - lastHashed <= stretch &&
                        recording.end - recording.start.tick <= stretch * (std::ssize(recording.hashes) + 1),
                    "hashes");
    return recording;
}

} // namespace minipong::storage
