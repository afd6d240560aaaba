#include "minipong/data/level_rule_fields.hpp"
#include "minipong/data/level_set.hpp"

namespace minipong::data {
namespace {

Json rowsOf(const std::string& cells, int columns) {
    Json rows = Json::array();
    for (std::size_t start = 0; start < cells.size(); start += columns) {
        rows.push_back(cells.substr(start, columns));
    }
    return rows;
}

/// Only what differs from a level that changes nothing.
Json changedRules(const game::LevelRules& rules) {
    Json json = Json::object();
    visitLevelRules(rules, [&](const char* key, const auto& field, const auto& kind) {
        if constexpr (std::is_same_v<decltype(field), const double&>) {
            json[key] = field == 1 ? Json() : kind.write(field);
        } else {
            json[key] = field ? kind.write(*field) : Json();
        }
    });
    return json;
}

Json withoutBlanks(const Json& object) {
    Json kept = Json::object();
    for (auto member = object.begin(); member != object.end(); ++member) {
        if (!member->empty() && !(member->is_string() && member->get_ref<const std::string&>().empty())) {
            kept[member.key()] = member.value();
        }
    }
    return kept;
}

Json toJson(const game::Level& level) {
    const bool hasPickups = level.pickups.find_first_not_of(game::kNoBrick) != std::string::npos;
    return withoutBlanks(
        {{"title", level.title},
         {"author", level.author},
         {"hint", level.hint},
         {"gold", level.goldSeconds ? number({}).write(*level.goldSeconds) : Json()},
         {"rules", level.rules == game::LevelRules{} ? Json() : withoutBlanks(changedRules(level.rules))},
         {"bricks", rowsOf(level.bricks, level.columns)},
         {"pickups", hasPickups ? rowsOf(level.pickups, level.columns) : Json()}});
}

} // namespace

Json levelSetToJson(const LevelSet& set) {
    Json levels = Json::array();
    for (const game::Level& level : set.levels) {
        levels.push_back(toJson(level));
    }
    for (const Chapter& chapter : set.chapters) {
        Json& first = levels.at(chapter.firstLevel);
        first["world"] = chapter.name;
        if (chapter.palette) {
            first["palette"] = palette().write(*chapter.palette);
        }
    }
    return {{"format", kLevelFormat}, {"title", set.title}, {"levels", std::move(levels)}};
}

} // namespace minipong::data
