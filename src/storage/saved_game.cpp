#include "minipong/storage/saved_game.hpp"

#include "minipong/settings/kinds.hpp"
#include "minipong/settings/rule_names.hpp"
#include "minipong/storage/possible.hpp"
#include "minipong/storage/world_json.hpp"

namespace minipong::storage {

namespace {

Json logToJson(const PlayLog& log) {
    Json assists = Json::array();
    for (const auto& [assist, level] : log.assists) {
        assists.push_back({{"assist", nameOf(assist)}, {"level", level}});
    }
    return {{"playedBy", nameOf(log.playedBy)}, {"variant", log.variant}, {"assists", assists}};
}

PlayLog logFromJson(const Json& json) {
    const settings::Kind<Assist> assist = settings::choice<Assist>();
    PlayLog log{settings::choice<PlayedBy>().read(json.at("playedBy")), json.at("variant")};
    for (const Json& entry : json.at("assists").get_ref<const Json::array_t&>()) {
        log.assists.emplace(assist.read(entry.at("assist")), entry.at("level").get<int>());
    }
    return log;
}

/// Its rules are mostly the game's own, and are then left out.
Json sourceToJson(const RuleSource& source, const game::Rules& own) {
    Json json{{"file", source.file}};
    for (const auto& [key, rules] : {std::pair{"wanted", &source.wanted}, {"fileRules", &source.fileRules}}) {
        if (*rules != own) {
            json[key] = rulesToJson(*rules);
        }
    }
    return json;
}

RuleSource sourceFromJson(const Json& json, const game::Rules& own) {
    const auto rulesAt = [&](const char* key) {
        game::Rules rules = json.contains(key) ? rulesFromJson(json[key]) : own;
        requirePossible(rules.mode == own.mode, "mode");
        return rules;
    };
    return {rulesAt("wanted"), json.at("file"), rulesAt("fileRules")};
}

SharedSet playedSetFromJson(const Json& json, content::LevelSet set) {
    SharedSet played = arranged(std::make_shared<const NamedSet>(NamedSet{json.at("file"), std::move(set)}),
                                storedCourse(json), json.value("seed", std::uint64_t{0}));
    requirePossible(!played->set.levels.empty(), "course");
    return played;
}

} // namespace

Json saveToJson(const SavedGame& game) {
    const GameInfo& info = game.info;
    Json json{{"savedAt", timeToJson(game.savedAt)},
              {"startedAt", timeToJson(info.startedAt)},
              {"rules", rulesToJson(game.world.baseRules)},
              {"state", stateToJson(game.world)},
              {"conduct", logToJson(info.log)},
              {"source", sourceToJson(info.source, game.world.baseRules)},
              {"firstLevel", info.span.first}};
    if (info.span.last != game::LevelSpan{}.last) {
        json["lastLevel"] = info.span.last;
    }
    if (playsLevels(game.world.rules)) {
        json["set"] = {{"file", info.levels->file}, {"title", info.levels->set.title}};
        storeCourse(info.levels->course, json["set"]);
        if (info.levels->origin.seed != 0) {
            json["set"]["seed"] = info.levels->origin.seed;
        }
    }
    return json;
}

SavedGame saveFromJson(const Json& json, content::LevelSet set) {
    SavedGame game{.savedAt = timeFromJson(json.at("savedAt"))};
    GameInfo& info = game.info;
    if (json.contains("set")) {
        info.levels = playedSetFromJson(json["set"], std::move(set));
    }
    game.world =
        worldOf(stateFromJson(json.at("state")), rulesFromJson(json.at("rules")), levelsOf(info.levels));
    requirePossible(game.world.outcome == game::Outcome::playing, "outcome");

    const settings::Kind<int> level = settings::wholeNumber(0, game::LevelSpan{}.last);
    info.span = {level.read(json.at("firstLevel")),
                 level.readMember(json, "lastLevel").value_or(info.span.last)};
    info.source = sourceFromJson(json.at("source"), game.world.baseRules);
    info.log = logFromJson(json.at("conduct"));
    info.startedAt = json.contains("startedAt") ? timeFromJson(json["startedAt"]) : game.savedAt;
    return game;
}

SaveSummary summaryFromJson(const Json& json, std::string id) {
    const game::State state = stateFromJson(json.at("state"));
    return {std::move(id),
            timeFromJson(json.at("savedAt")),
            settings::choice<PlayedBy>().read(json.at("conduct").at("playedBy")),
            settings::modeKind().read(json.at("rules").at("game").at("mode")),
            json.value(Json::json_pointer("/set/title"), ""),
            json.value(Json::json_pointer("/set/file"), ""),
            state.levelIndex,
            scoresOf(state),
            state.balls.size(),
            json.value(Json::json_pointer("/source/file"), ""),
            storedCourse(json.value("set", Json::object()))};
}

} // namespace minipong::storage
