#pragma once

#include "minipong/game/brick.hpp"
#include "minipong/game/rules.hpp"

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

    bool operator==(const LevelRules&) const = default;
};

struct Level {
    std::string title{};
    std::string author{};
    std::string hint{};
    int columns = 1;
    std::string bricks{};  ///< A symbol a cell, row by row.
    std::string pickups{}; ///< Likewise; it may end early.
    std::optional<double> goldSeconds{};
    LevelRules rules{};

    int rows() const { return static_cast<int>(bricks.size()) / columns; }
    int brickCount() const;
    int requiredCount() const;

    bool operator==(const Level&) const = default;
};

enum class Medal { none, bronze, silver, gold };

/// The time to beat for a medal: the level's own, or else an estimate from its bricks.
double secondsFor(Medal medal, const Level& level);
Medal medalFor(double seconds, const Level& level);

/// The level that GeneratedWall describes: one colour a row, as many columns as fit.
Level generatedLevel(const Rules& rules);

/// Lays the level out on the field, with a spare row below for bricks to grow into.
BrickWall buildWall(const Level& level, const Rules& rules);

/// Fits a wall that has been built to the field.
void placeOnField(BrickWall& wall, const Rules& rules);

} // namespace minipong::game
