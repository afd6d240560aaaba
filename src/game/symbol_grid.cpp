#include "minipong/game/symbol_grid.hpp"

namespace minipong::game {

SymbolGrid::SymbolGrid(std::string_view cells, int columns) {
    for (std::size_t start = 0; start < cells.size(); start += columns) {
        setRow(static_cast<int>(start / columns), cells.substr(start, columns));
    }
}

char SymbolGrid::at(int column, int row) const {
    const std::string_view symbols = this->row(row);
    return column < std::ssize(symbols) ? symbols[column] : kNoBrick;
}

void SymbolGrid::set(int column, int row, char symbol) {
    std::string symbols(this->row(row));
    symbols.resize(std::max<std::size_t>(symbols.size(), column + 1), kNoBrick);
    symbols[column] = symbol;
    setRow(row, symbols);
}

std::string_view SymbolGrid::row(int index) const {
    return index < std::ssize(rows_) ? rows_[index] : std::string_view();
}

void SymbolGrid::setRow(int index, std::string_view symbols) {
    symbols = symbols.substr(0, symbols.find_last_not_of(kNoBrick) + 1);
    if (symbols == row(index)) {
        return;
    }
    rows_.resize(std::max<std::size_t>(rows_.size(), index + 1));
    rows_[index] = symbols;
    while (!rows_.empty() && rows_.back().empty()) {
        rows_.pop_back();
    }
}

} // namespace minipong::game
