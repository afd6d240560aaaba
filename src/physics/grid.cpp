#include "minipong/physics/grid.hpp"

#include <numeric>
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

    const auto forEachEntry = [this](auto visit) {
        for (std::uint32_t index = 0; index < rects_.size(); ++index) {
            const CellSpan span = cellsUnder(rects_[index]);
            for (int row = span.top; row <= span.bottom; ++row) {
                for (int column = span.left; column <= span.right; ++column) {
                    visit(row * columns_ + column, Entry{index, column, span.left, span.top});
                }
            }
        }
    };
    // A counting sort by cell.
    firstEntry_.resize(static_cast<std::size_t>(columns_) * rows_ + 1);
    forEachEntry([this](int cell, const Entry& /*entry*/) { ++firstEntry_[cell + 1]; });
    std::partial_sum(firstEntry_.begin(), firstEntry_.end(), firstEntry_.begin());
    entries_.resize(firstEntry_.back());
    std::vector<std::uint32_t> next = firstEntry_;
    forEachEntry([&](int cell, const Entry& entry) { entries_[next[cell]++] = entry; });
}

} // namespace minipong::physics
