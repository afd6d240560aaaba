#include "minipong/game/level.hpp"

#include <algorithm>

namespace minipong::game {
namespace {

/// A brick is a 23rd of the field high, unless the rows would then take more than 18 of those.
constexpr double kFieldInBricks = 23;
constexpr int kFullHeightRows = 18;

template <typename Predicate>
int countBricks(const SymbolGrid& bricks, Predicate counts) {
    std::ptrdiff_t count = 0;
    for (const std::string& row : bricks.rows()) {
        count += std::ranges::count_if(row, counts, brickTypeOf);
    }
    return static_cast<int>(count);
}

} // namespace

void placeOnField(BrickWall& wall, const Rules& rules) {
    if (rules.wall.rows > 0) {
        wall.brickSize = {std::min(rules.wall.brickSize.x, rules.field.x), rules.wall.brickSize.y};
        wall.pitch = wall.brickSize + Vec2{rules.wall.gap, rules.wall.gap};
        wall.origin = {(rules.field.x - wall.columns * wall.pitch.x + rules.wall.gap) / 2, rules.wall.top};
        return;
    }
    const double squeeze = static_cast<double>(kFullHeightRows) / std::max(wall.rows() - 1, kFullHeightRows);
    wall.pitch = {rules.field.x / wall.columns, rules.field.y / kFieldInBricks * squeeze};
    wall.brickSize = wall.pitch;
}

int Level::brickCount() const {
    return countBricks(bricks, [](const BrickType& type) { return type.kind != BrickKind::none; });
}

int Level::requiredCount() const {
    return countBricks(bricks, [](const BrickType& type) { return type.mustGo(); });
}

double secondsFor(Medal medal, const Level& level) {
    constexpr double kSetUpSeconds = 20;
    constexpr double kSecondsPerBrick = 0.7;
    constexpr std::array kGoldTimes{std::numeric_limits<double>::infinity(), 2.0, 1.4, 1.0};
    const double gold =
        level.goldSeconds ? *level.goldSeconds : kSetUpSeconds + kSecondsPerBrick * level.requiredCount();
    return std::round(gold * kGoldTimes[static_cast<std::size_t>(medal)]);
}

Medal medalFor(double seconds, const Level& level) {
    for (const Medal medal : {Medal::gold, Medal::silver, Medal::bronze}) {
        // The clock shows whole seconds, and what it shows is what counts.
        if (std::floor(seconds) <= secondsFor(medal, level)) {
            return medal;
        }
    }
    return Medal::none;
}

Level generatedLevel(const Rules& rules) {
    const GeneratedWall& wall = rules.wall;
    Level level{.rows = wall.rows};
    level.columns = std::max(1, static_cast<int>((rules.field.x + wall.gap) / (wall.brickSize.x + wall.gap)));
    for (int row = 0; row < wall.rows; ++row) {
        level.bricks.setRow(row, std::string(level.columns, static_cast<char>('d' + row % kBrickColours)));
    }
    return level;
}

BrickWall buildWall(const Level& level, const Rules& rules) {
    BrickWall wall{.columns = level.columns};
    wall.cells.resize(static_cast<std::size_t>(level.rows + 1) * level.columns);
    placeOnField(wall, rules);
    for (int cell = 0; cell < wall.size(); ++cell) {
        const int column = cell % level.columns;
        const int row = cell / level.columns;
        const BrickType& type = brickTypeOf(level.bricks.at(column, row));
        wall.cells[cell] = {.symbol = type.symbol,
                            .pickup = pickupWithSymbol(level.pickups.at(column, row)),
                            .hitsLeft = type.hits};
    }
    wall.required = wall.requiredAtStart = level.requiredCount();
    return wall;
}

} // namespace minipong::game
