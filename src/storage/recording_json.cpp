#include "minipong/storage/recording_json.hpp"

#include "minipong/base/strings.hpp"
#include "minipong/base/text.hpp"
#include "minipong/game/retune.hpp"
#include "minipong/settings/kinds.hpp"
#include "minipong/storage/input_text.hpp"
#include "minipong/storage/possible.hpp"
#include "minipong/storage/world_json.hpp"

#include <fmt/format.h>

#include <charconv>
#include <utility>

namespace minipong::storage {

namespace {

using timeline::Tick;

/// Thirty years at the highest step rate.
constexpr Tick kMaxTick = 1'000'000'000'000;

Tick tickFromJson(const Json& json, Tick earliest, Tick latest) {
    requirePossible(json.is_number_integer() && json >= earliest && json <= latest, "ticks");
    return json;
}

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
    std::vector<timeline::At<decltype(valueOf(entries))>> list;
    Tick tick = 0;
    for (const Json& entry : entries.get_ref<const Json::array_t&>()) {
        tick += tickFromJson(entry.at(0), 0, end - tick);
        list.push_back({tick, valueOf(entry.at(1))});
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

Json passageToJson(const timeline::Segment& segment) {
    Json keyframes = Json::array();
    std::ranges::transform(segment.keyframes, std::back_inserter(keyframes), stateToJson);
    return {{"ticks", segment.end},
            {"inputs", inputsToText(segment.inputs)},
            {"ruleChanges", timedToJson(segment.ruleChanges, rulesToJson)},
            {"hashes", timedToJson(segment.hashes, hashToJson)},
            {"keyframes", std::move(keyframes)}};
}

void splice(timeline::Recording& recording, Tick from, const Json& json, const game::Levels& levels) {
    timeline::Segment segment{from, tickFromJson(json.at("ticks"), from, kMaxTick)};
    segment.inputs = inputsFromText(json.at("inputs").get_ref<const std::string&>(), segment.end);
    segment.ruleChanges = timedFromJson(json.at("ruleChanges"), segment.end, rulesFromJson);
    segment.hashes = timedFromJson(json.at("hashes"), segment.end, hashFromJson);
    const auto startsInTime = [from](const auto& list) { return list.empty() || list.front().tick >= from; };
    requirePossible(startsInTime(segment.inputs) && startsInTime(segment.ruleChanges) &&
                        startsInTime(segment.hashes),
                    "ticks");

    const game::Rules* before = &recording.rulesAt(from - 1);
    for (timeline::At<game::Rules>& change : segment.ruleChanges) {
        change.value = inMidGame(std::move(change.value), *before);
        before = &change.value;
    }
    recording.splice(std::move(segment));

    if (!json.contains("keyframes")) {
        return;
    }
    for (const Json& keyframe : json["keyframes"].get_ref<const Json::array_t&>()) {
        game::State state = stateFromJson(keyframe);
        requirePossible(state.tick >= from && state.tick <= recording.end, "keyframes");
        from = state.tick + 1;
        const game::Rules& rules = recording.rulesAt(state.tick);
        recording.keyframes.push_back(worldOf(std::move(state), rules, levels).state());
    }
}

game::World startFromJson(const Json& json, const game::Levels& levels) {
    const game::Rules rules = rulesFromJson(json.at("rules"));
    if (json.contains("state")) {
        return worldOf(stateFromJson(json["state"]), rules, levels);
    }
    requirePossible(json.at("seed").is_number_unsigned() && (!playsLevels(rules) || levels.size() > 0),
                    "seed");
    const int last = settings::wholeNumber(0, std::max(0, levels.size() - 1)).read(json.at("lastLevel"));
    return createWorld(rules, json["seed"], levels,
                       {settings::wholeNumber(0, last).read(json.at("firstLevel")), last});
}

/// `head` is the recording's own document, or a journal's first line.
void finish(timeline::Recording& recording, const Json& head) {
    const bool isOurs = head.at("simulation") == timeline::kSimulationVersion;
    recording.foreignUntil =
        isOurs ? tickFromJson(head.value("foreignUntil", Json(-1)), -1, recording.end) : recording.end;

    // Without its hashes a replay could play wrongly unnoticed, or claim to last for years.
    const Tick lastHashed = recording.hashes.empty() ? recording.start.tick : recording.hashes.back().tick;
    const Tick stretch = recording.start.ticksOf(timeline::kHashSeconds);
    requirePossible(recording.end - lastHashed <= stretch &&
                        recording.end - recording.start.tick <= stretch * (std::ssize(recording.hashes) + 1),
                    "hashes");
}

timeline::Recording begin(const Json& head, const game::Levels& levels) {
    timeline::Recording recording(startFromJson(head, levels));
    splice(recording, recording.start.tick, head, levels);
    return recording;
}

} // namespace

Json recordingToJson(const timeline::Recording& recording) {
    const game::World& start = recording.start;
    Json json = passageToJson(recording);
    json.update({{"simulation", timeline::kSimulationVersion}, {"rules", rulesToJson(start.baseRules)}});
    if (recording.foreignUntil >= 0) {
        json["foreignUntil"] = recording.foreignUntil;
    }
    if (start.tick == 0) {
        json.update({{"seed", start.seed}, {"firstLevel", start.levelIndex}, {"lastLevel", start.lastLevel}});
    } else {
        json["state"] = stateToJson(start);
    }
    return json;
}

timeline::Recording recordingFromJson(const Json& json, const game::Levels& levels) {
    timeline::Recording recording = begin(json, levels);
    finish(recording, json);
    return recording;
}

std::string journalStart(const timeline::Recording& recording) {
    return toText(recordingToJson(recording)) + "\n";
}

std::string journalLine(const timeline::Segment& segment) {
    Json json = passageToJson(segment);
    json["from"] = segment.from;
    return toText(json) + "\n";
}

timeline::Recording recordingFromJournal(std::string_view journal, const game::Levels& levels) {
    const auto parse = [](std::string_view line) { return parseGameJson({"", std::string(line)}); };
    const std::vector<std::string_view> lines = split(trimmed(journal), "\n");
    const Json head = parse(lines.front());
    timeline::Recording recording = begin(head, levels);
    for (const std::string_view line : std::span(lines).subspan(1)) {
        const Json segment = parse(line);
        splice(recording, tickFromJson(segment.at("from"), recording.start.tick, recording.end), segment,
               levels);
    }
    finish(recording, head);
    return recording;
}

} // namespace minipong::storage
