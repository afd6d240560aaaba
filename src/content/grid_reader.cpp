#include "minipong/content/grid_reader.hpp"

#include "minipong/content/level_set.hpp"
#include "minipong/game/pickup.hpp"
#include "minipong/settings/kinds.hpp"

namespace minipong::content {
namespace {

using Rows = std::vector<std::string>;

game::SymbolGrid readGrid(const Rows& rows, std::string_view key, std::size_t columns, std::size_t maxRows,
                          bool (*isKnown)(char), const Text& where) {
    game::SymbolGrid grid;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        std::string row = rows[index];
        std::ranges::replace(row, ' ', game::kNoBrick);
        const auto stranger = std::ranges::find_if(
            row, [&](char symbol) { return symbol != game::kNoBrick && !isKnown(symbol); });
        if (stranger != row.end()) {
            throw FileError(tr("{level}: {key}, row {row}, column {column}: an unknown symbol in {text}",
                               where, key, index + 1, stranger - row.begin() + 1, excerptOf(rows[index])));
        }
        if (row.size() > columns || index >= maxRows) {
            throw FileError(
                tr("{level}: {key}, row {row}: goes beyond the limit of {columns} columns and {rows} rows",
                   where, key, index + 1, columns, maxRows));
        }
        grid.setRow(static_cast<int>(index), row);
    }
    return grid;
}

} // namespace

Grids readGrids(const Json& owner, const Text& where) {
    static const settings::Kind<Rows> kRows = settings::listOf(settings::freeText(), kMaxLevelSide);
    const Rows bricks = kRows.readMember(owner, "bricks").value_or(Rows{});
    Grids grids{.rows = static_cast<int>(bricks.size())};
    for (const std::string& row : bricks) {
        grids.columns = std::max({1, grids.columns, static_cast<int>(row.size())});
    }
    grids.bricks = readGrid(
        bricks, "bricks", std::min(grids.columns, kMaxLevelSide), bricks.size(),
        [](char symbol) { return game::brickTypeOf(symbol).symbol == symbol; }, where);
    grids.pickups = readGrid(
        kRows.readMember(owner, "pickups").value_or(Rows{}), "pickups", grids.columns, bricks.size(),
        [](char symbol) { return game::pickupWithSymbol(symbol).has_value(); }, where);
    return grids;
}

} // namespace minipong::content
