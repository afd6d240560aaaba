#pragma once

#include "minipong/game/boss_plan.hpp"
#include "minipong/game/part.hpp"
#include "minipong/game/rules.hpp"
#include "minipong/game/symbol_grid.hpp"

#include <cstdint>
#include <memory>
#include <string>

namespace minipong::game {

/// What a level may change about the rules. The numbers are factors.
struct LevelRules {
    double ballSpeed = 1;
    double paddleWidth = 1;
    double pickupSpeed = 1;
    std::optional<double> turnRate{};
    std::optional<double> turnSwing{};
    std::optional<double> maxTilt{};
    std::optional<Bounce> bounce{};
    std::optional<PaddleShape> shape{};
    std::optional<PaddleMotion> motion{};
    std::optional<double> timeLimit{}; ///< Seconds. Such a level costs no life, and ends when they are up.

    bool operator==(const LevelRules&) const = default;
};

struct Level {
    std::string title{};
    std::string author{};
    std::string hint{};
    int columns = 1;
    int rows = 1;
    SymbolGrid bricks{};
    SymbolGrid pickups{};
    std::optional<double> goldSeconds{};
    LevelRules rules{};
    std::vector<PartPlan> parts{};
    std::optional<BossPlan> boss{};

    int brickCount() const;
    int requiredCount() const;

    bool operator==(const Level&) const = default;
};

/// The levels of a game. They never change, so all copies share them.
class Levels {
public:
    Levels() = default;
    Levels(std::shared_ptr<const std::vector<Level>> levels) : levels_(std::move(levels)) {}
    Levels(std::vector<Level> levels) : levels_(std::make_shared<std::vector<Level>>(std::move(levels))) {}
    Levels(std::initializer_list<Level> levels) : Levels(std::vector(levels)) {}

    int size() const { return levels_ ? static_cast<int>(levels_->size()) : 0; }
    const Level& operator[](int index) const { return (*levels_)[index]; }

private:
    std::shared_ptr<const std::vector<Level>> levels_;
};

enum class Medal : std::uint8_t { none, bronze, silver, gold };

/// The time to beat for a medal: the level's own, or else an estimate from its bricks.
double secondsFor(Medal medal, const Level& level);
Medal medalFor(double seconds, const Level& level);

/// The level that GeneratedWall describes: one colour a row, as many columns as fit.
Level generatedLevel(const Rules& rules);

/// Those that a game under these rules plays, if it is given `set`.
Levels levelsFor(const Rules& rules, Levels set);

/// The level's wall on the field, with a spare row below for bricks to grow into.
BrickGrid layOutWall(const Level& level, const Rules& rules);

/// The bricks that a level starts with.
Bricks buildBricks(const Level& level, const Rules& rules);

} // namespace minipong::game
