#include "minipong/storage/migrations.hpp"

#include "minipong/base/strings.hpp"
#include "minipong/base/text.hpp"
#include "minipong/settings/kinds.hpp"
#include "minipong/storage/named_set.hpp"
#include "minipong/storage/possible.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace minipong::storage {

namespace {

// What the numbers of formats 1 and 2 stand for. These lists must not follow the game's enumerations.
constexpr std::array kBallStates{"flying", "waiting", "serving", "stuck"};
constexpr std::array kVisits{"none", "underway", "squeezed"};
constexpr std::array kSides{"bottom", "right", "left"};
constexpr std::array kOutcomes{"playing", "won", "lost"};
constexpr std::array kPickups{
    "points200", "points500",  "points1000", "points2000", "points5000", "points10000",   "goldRush", "wider",
    "life",      "extraBall",  "split",      "sticky",     "energyBall", "explosiveBall", "floor",    "gun",
    "slow",      "goodMagnet", "joker",      "moreTime",   "mystery",    "narrower",      "weakBall", "fast",
    "frozen",    "darkness",   "chaos",      "ghost",      "badMagnet",  "reset"};

void nameBy(const auto& names, Json& number) {
    number = names.at(number.get<std::size_t>());
}

Json upgradeBricks(const Json& cells) {
    Json bricks = Json::object();
    std::string symbols;
    for (Json brick : cells) {
        brick.erase("pickup");
        bricks["cells"][std::to_string(symbols.size())] = brick;
        symbols += brick.at("symbol").get<char>();
    }
    bricks["symbols"] = symbols;
    return bricks;
}

/// There were two scores and a list of paddles, and all else of a player was there once.
void gatherPlayers(Json& state) {
    Json players = Json::array();
    for (Json& paddle : state.at("paddles")) {
        nameBy(kSides, paddle.at("side"));
        players.push_back({{"paddle", paddle}, {"score", state.at("score").at(players.size())}});
    }
    if (!players.empty()) {
        for (const char* field : {"lives", "streak", "nextShot", "effects"}) {
            players[0][field] = state.at(field);
        }
    }
    state["players"] = players;
}

void upgradeState(Json& state) {
    nameBy(kOutcomes, state.at("outcome"));
    for (Json& ball : state.at("balls")) {
        nameBy(kBallStates, ball.at("state"));
        for (Json& visit : ball.at("visits")) {
            nameBy(kVisits, visit);
        }
    }
    for (Json& falling : state.at("pickups")) {
        nameBy(kPickups, falling.at("pickup"));
    }
    Json effects = Json::object();
    for (std::size_t index = 0; index < kPickups.size(); ++index) {
        effects[kPickups.at(index)] = state.at("effects").at(index);
    }
    state["effects"] = effects;
    gatherPlayers(state);
    state["bricks"] = upgradeBricks(state.at("bricks"));
}

/// Sets each rule that has been added since to what the game did without it.
void keepOldBehaviour(Json& rules) {
    rules.at("model").at("paddle").update({{"shove", 0}, {"smash", false}, {"pull", false}});
    rules.at("game").update({{"lull", 0}, {"targets", 0}});
}

/// A game that goes on gets the new rules as its mode has them. The others are the same in every mode.
void addNewRules(Json& rules) {
    const game::Rules usual = defaultRulesOf(settings::modeKind().read(rules.at("game").at("mode")));
    rules.at("model").at("paddle")["smash"] = usual.paddle.smash;
    rules.at("game")["targets"] = usual.targets;
}

/// Format 1 had a list of numbers for each entry.
std::string textOfInputs(const Json& inputs) {
    std::string entries;
    for (const Json& entry : inputs.get_ref<const Json::array_t&>()) {
        std::vector<std::string> numbers;
        std::ranges::transform(entry, std::back_inserter(numbers),
                               [](const Json& part) { return toText(part); });
        entries += fmt::format("{},", fmt::join(numbers, " "));
    }
    return entries;
}

void upgradeRecording(Json& recording) {
    if (!recording.at("inputs").is_string()) {
        recording["inputs"] = textOfInputs(recording["inputs"]);
    }
    if (recording.contains("state")) {
        upgradeState(recording["state"]);
    }
    keepOldBehaviour(recording.at("rules"));
    for (Json& change : recording.at("ruleChanges")) {
        keepOldBehaviour(change.at(1));
    }
}

Json logOf(const Json& save) {
    const Json& state = save.at("state");
    const Json& start = save.at("recording").at("rules");
    const bool hasMoved =
        std::ranges::any_of(state.at("balls"), [](const Json& ball) { return ball.at("lastUseful") != 0; });
    const bool hasBegun = hasMoved || state.at("progress").at("clock") != 0 || state.at("paddles").empty();
    const bool autoplayed = save.at("autoplayed");

    Json assists = Json::array();
    const auto noteIf = [&](bool applies, const char* assist) {
        if (applies && hasBegun) {
            assists.push_back({{"assist", assist}, {"level", state.at("level")}});
        }
    };
    noteIf(autoplayed, "autoplay");
    noteIf(!save.at("standard").get<bool>(), "unknown");
    // The old flag missed a score that the game had started with.
    noteIf(start.at("model").at("score").at("value") != 0, "rules");
    // Autoplay could take over a person's game, so that is no sign that there is nothing to lose.
    return {
        {"playedBy", hasBegun ? "person" : "nobody"}, {"variant", save.at("variant")}, {"assists", assists}};
}

/// Games under init.json had a file name of their own kind. What that file said then is not known, so the
/// game's own rules stand in, without the choices that the menus make.
Json sourceOf(const Json& save, const std::string& name) {
    const std::string set = save.at("levelSet");
    if (!name.ends_with(fingerprint(set + "\n"))) {
        return {{"file", "?"}};
    }
    Json rules = save.at("rules");
    rules.at("game").update({{"difficulty", "normal"}, {"opponent", "moth"}});
    rules.at("model").at("paddle")["speedFactor"] = 1;
    return {{"file", ""}, {"fileRules", rules}};
}

} // namespace

Json upgradeSave(Json save, const std::string& name) {
    if (save.at("format") >= kGameFormat) {
        return save;
    }
    addNewRules(save.at("rules"));
    Json& recording = save.at("recording");
    const int first =
        recording.contains("state") ? recording["state"].at("level") : recording.at("firstLevel");
    const int last = save.at("state").at("lastLevel");
    Json upgraded{{"rules", save.at("rules")},
                  {"conduct", logOf(save)},
                  {"source", sourceOf(save, name)},
                  {"firstLevel", first}};
    if (last + 1.0 < static_cast<double>(save.at("set").at("levels").size())) {
        upgraded["lastLevel"] = last;
    }
    if (!save.at("levelSet").get<std::string>().empty()) {
        upgraded["set"] = {{"file", save["levelSet"]}, {"title", save["set"].at("title")}};
        upgraded["levels"] = std::move(save["set"]);
    }
    upgradeState(save["state"]);
    upgradeRecording(recording);
    upgraded["state"] = std::move(save["state"]);
    upgraded["recording"] = std::move(recording);
    return upgraded;
}

Json upgradeReplay(Json replay) {
    if (replay.value("format", 1.0) < kGameFormat) {
        upgradeRecording(replay.at("replay"));
    }
    return replay;
}

Json upgradeRecords(Json records) {
    if (records.at("format") >= kRecordsFormat) {
        return records;
    }
    // A best score heads its top ten, with no name and no date.
    for (Json& entry : records.at("records").get_ref<Json::array_t&>()) {
        entry["topTen"] = Json::array();
        if (entry.at("bestScore") > 0) {
            entry["topTen"].push_back({{"score", entry["bestScore"]}});
        }
    }
    records["player"] = {{"name", ""}, {"givenAt", 0}};
    if (records["format"] >= 2) {
        return records;
    }
    Json sets = Json::object();
    for (Json& entry : records.at("records").get_ref<Json::array_t&>()) {
        Json times = Json::object();
        for (const Json& time : entry.at("bestTimes")) {
            requirePossible(time.at("level") >= 1, "level");
            times[placeKey(time["level"].get<int>() - 1)] = time;
        }
        // Sets went by the names of their files, which stay their ids.
        if (const std::string name = entry.at("levelSet"); !name.empty() && name != kCampaignId) {
            const Json unknown{{"title", name},          {"files", Json::array()},   {"content", ""},
                               {"timed", Json::array()}, {"retired", Json::array()}, {"revision", 0}};
            Json& timed = sets.emplace(name, unknown).first.value()["timed"];
            for (const auto& time : times.items()) {
                timed.push_back(time.key());
            }
        }
        entry["bestTimes"] = times;
    }
    records["sets"] = sets;
    return records;
}

} // namespace minipong::storage
