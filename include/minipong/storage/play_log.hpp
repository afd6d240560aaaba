#pragma once

#include "minipong/base/enum_array.hpp"
#include "minipong/game/world.hpp"

#include <cstdint>
#include <set>

namespace minipong::storage {

/// What keeps a result from being a standard one. Of several, the first is the one to name.
enum class Assist : std::uint8_t {
    autoplay,
    rules,
    difficulty, ///< It was changed on the way, or the opponent was.
    slowMotion,
    rewind,
    unknown, ///< Release 1.0 did not store which.
};

/// In the order of what there is to lose.
enum class PlayedBy : std::uint8_t { nobody, computer, person };

/// How a game is being run.
struct PlayConditions {
    double speed = 1;
    bool autoplay = false;
};

/// The difficulty, or between rivals the opponent.
std::string variantOf(const game::Rules& rules);

/// True if they are the mode's own, but for the choices that the menus offer and for what the mode ignores.
bool areStandard(const game::Rules& rules);

/// What would count against play that went on like this.
std::set<Assist> assistsIn(const game::Rules& rules, PlayConditions conditions);

/// What to tell the player of a game that is running.
struct Standing {
    std::optional<Assist> againstScore{};
    bool medalCounts = false;
};

/// How a game has been played: a log of facts, which only ever grows, even when the game is rewound. What
/// counts is derived from it. Anything in it counts against the score, and against the level that it came in.
struct PlayLog {
    static constexpr int kBetweenLevels = -1;

    PlayedBy playedBy = PlayedBy::nobody;
    std::string variant{};                      ///< At the first serve.
    std::set<std::pair<Assist, int>> assists{}; ///< Each with its level.

    /// Call whenever the game has moved on with a ball in play.
    void notePlay(const game::World& world, PlayConditions conditions);

    /// `world` has just had its base rules changed from `before`.
    void noteRetune(const game::Rules& before, const game::World& world);

    void noteRewind(const game::World& world) { assists.emplace(Assist::rewind, world.levelIndex); }

    std::optional<Assist> againstScore() const;
    std::optional<Assist> againstLevel(int level) const;

    bool operator==(const PlayLog&) const = default;
};

} // namespace minipong::storage

namespace minipong {

template <>
inline constexpr auto kNames<storage::Assist> =
    std::to_array<std::string_view>({"autoplay", "rules", "difficulty", "slowMotion", "rewind", "unknown"});
template <>
inline constexpr auto kNames<storage::PlayedBy> =
    std::to_array<std::string_view>({"nobody", "computer", "person"});

} // namespace minipong
