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

template <typename Predicate>
int countBricks(const Level& level, Predicate counts) {
    int count = countBricks(level.bricks, counts);
    const std::vector<int> copies = countCopies(level.parts);
    for (std::size_t part = 0; part < copies.size(); ++part) {
        count += copies[part] * countBricks(level.parts[part].bricks, counts);
    }
    return count;
}

} // namespace

BrickGrid layOutWall(const Level& level, const Rules& rules) {
    BrickGrid grid{.columns = level.columns, .rows = level.rows + 1};
    if (rules.generated.rows > 0) {
        grid.brickSize = {std::min(rules.generated.brickSize.x, rules.field.x), rules.generated.brickSize.y};
        grid.pitch = grid.brickSize + Vec2{rules.generated.gap, rules.generated.gap};
        grid.origin = {(rules.field.x - grid.columns * grid.pitch.x + rules.generated.gap) / 2,
                       rules.generated.top};
        return grid;
    }
    const double squeeze = static_cast<double>(kFullHeightRows) / std::max(level.rows, kFullHeightRows);
    grid.pitch = {rules.field.x / grid.columns, rules.field.y / kFieldInBricks * squeeze};
    grid.brickSize = grid.pitch;
    return grid;
}

int Level::brickCount() const {
    return countBricks(*this, [](const BrickType& type) { return type.symbol != kNoBrick; });
}

int Level::requiredCount() const {
    return countBricks(*this, [](const BrickType& type) { return type.mustGo(); });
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
    const GeneratedBricks& generated = rules.generated;
    Level level{.rows = generated.rows};
    level.columns = std::max(
        1, static_cast<int>((rules.field.x + generated.gap) / (generated.brickSize.x + generated.gap)));
    for (int row = 0; row < generated.rows; ++row) {
        level.bricks.setRow(row, std::string(level.columns, static_cast<char>('d' + row % kBrickColours)));
    }
    return level;
}

Levels levelsFor(const Rules& rules, Levels set) {
    if (generatesBricks(rules)) {
        return {generatedLevel(rules)};
    }
    return rules.mode->hasBricks ? std::move(set) : Levels();
}

Bricks buildBricks(const Level& level, const Rules& rules) {
    Bricks bricks{.wall = layOutWall(level, rules)};
    bricks.cells.resize(bricks.wall.end());
    for (int cell = 0; cell < bricks.size(); ++cell) {
        const int column = cell % level.columns;
        const int row = cell / level.columns;
        const BrickType& type = brickTypeOf(level.bricks.at(column, row));
        bricks.cells[cell] = {.symbol = type.symbol,
                              .pickup = pickupWithSymbol(level.pickups.at(column, row)),
                              .hitsLeft = type.hits};
    }
    const std::vector<Part> parts = layOutParts(level.parts, rules.field, bricks.size());
    for (int part = 0; part < std::ssize(parts); ++part) {
        const bool isThere = isInPhase(parts, part, 1);
        for (int cell = parts[part].grid.first; cell < parts[part].grid.end(); ++cell) {
            const Brick brick = parts[part].plannedBrick(cell);
            bricks.cells.push_back(isThere ? brick : Brick{.pickup = brick.pickup});
        }
    }
    bricks.required = bricks.requiredAtStart =
        static_cast<int>(std::ranges::count_if(bricks.cells, &Brick::mustGo));
    return bricks;
}

} // namespace minipong::game
