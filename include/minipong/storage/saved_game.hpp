#pragma once

#include "minipong/storage/named_set.hpp"
#include "minipong/storage/play_log.hpp"
#include "minipong/storage/stored_time.hpp"

namespace minipong::storage {

/// Where a game's rules came from, so that it can follow what changes there and nothing else.
struct RuleSource {
    game::Rules wanted{};    ///< The game's rules, with those that must wait for the next game.
    std::string file{};      ///< The settings file; empty for the usual one.
    game::Rules fileRules{}; ///< What that file alone gave when the game last looked.
};

/// All that there is to know of a game, beside its world and its recording.
struct GameInfo {
    SharedSet levels = noSet();
    game::LevelSpan span{};
    RuleSource source{};
    PlayLog log{};
    Time startedAt{}; ///< A top ten knows the game by this.
};

/// A game in mid-flight. It depends on no settings file and no level file.
struct SavedGame {
    GameInfo info{};
    game::World world{};
    Time savedAt{};
};

/// What a list shows of a saved game. It can be read without the levels and the rules.
struct SaveSummary {
    std::string id;
    Time savedAt;
    PlayedBy playedBy;
    game::Mode mode;
    std::string setTitle; ///< Empty if it plays no levels.
    std::string setFile;
    int level;
    std::vector<std::int64_t> scores;
    std::size_t balls;
    std::string settingsFile; ///< Empty for the usual one.
    Course course;
};

// These three know the main file of a save. Reading throws a standard exception for what makes no sense.
Json saveToJson(const SavedGame& game);
SavedGame saveFromJson(const Json& json, content::LevelSet set);
SaveSummary summaryFromJson(const Json& json, std::string id);

} // namespace minipong::storage
