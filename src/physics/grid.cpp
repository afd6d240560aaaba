#include "minipong/physics/grid.hpp"

#include <utility>

namespace minipong::physics {
namespace {

/// Smaller cells than this (pixels) only add look-ups, since a ball covers several.
constexpr double kMinCellSize = 16;

} // namespace

Grid::Grid(std::vector<Rect> rects) : rects_(std::move(rects)) {
    if (rects_.empty()) {
        return;
    }
    bounds_ = rects_.front();
    double coveredArea = 0;
    for (const Rect& rect : rects_) {
        bounds_ = bounds_.united(rect);
        coveredArea += rect.width * rect.height;
    }

    // About one rectangle a cell, and about one cell a rectangle when they pile up.
    const double area = std::max(coveredArea, bounds_.width * bounds_.height);
    cellsPerPixel_ = 1 / std::max(kMinCellSize, std::sqrt(area / static_cast<double>(rects_.size())));
    columns_ = static_cast<int>(bounds_.width * cellsPerPixel_) + 1;
    rows_ = static_cast<int>(bounds_.height * cellsPerPixel_) + 1;

    std::vector<std::vector<Entry>> cells(static_cast<std::size_t>(columns_) * rows_);
    for (std::uint32_t index = 0; index < rects_.size(); ++index) {
        const CellSpan span = cellsUnder(rects_[index]);
        for (int row = span.top; row <= span.bottom; ++row) {
            for (int column = span.left; column <= span.right; ++column) {
                cells[row * columns_ + column].push_back({index, column, span.left, span.top});
            }
        }
    }
    firstEntry_.push_back(0);
    for (const std::vector<Entry>& cell : cells) {
        entries_.insert(entries_.end(), cell.begin(), cell.end());
        firstEntry_.push_back(static_cast<std::uint32_t>(entries_.size()));
    }
}

} // namespace minipong::physics
