#pragma once

#include "minipong/physics/rect.hpp"

#include <cstdint>
#include <vector>

namespace minipong::physics {

/// A uniform grid over rectangles that stand still, to find those near a place without trying them all.
class Grid {
public:
    Grid() = default;
    explicit Grid(std::vector<Rect> rects);

    const Rect& operator[](std::size_t index) const { return rects_[index]; }
    double cellsPerPixel() const { return cellsPerPixel_; }

    /// False when no rectangle can be in `area`.
    bool covers(const Rect& area) const { return !rects_.empty() && bounds_.intersects(area); }

    /// Calls `test(index)` once for each rectangle that intersects `area`, until it returns true.
    template <typename Test>
    bool anyIn(const Rect& area, Test&& test) const {
        if (!covers(area)) {
            return false;
        }
        const CellSpan span = cellsUnder(area);
        for (int row = span.top; row <= span.bottom; ++row) {
            const std::uint32_t end = firstEntry_[row * columns_ + span.right + 1];
            for (std::uint32_t index = firstEntry_[row * columns_ + span.left]; index < end; ++index) {
                const Entry& entry = entries_[index];
                // A rectangle counts only in the first cell that it shares with the area. Neither term
                // can exceed its counterpart, so one comparison does for both.
                const bool isFirst =
                    std::max(entry.top, span.top) + std::max(entry.left, span.left) == row + entry.column;
                if (isFirst && rects_[entry.rect].intersects(area) && test(std::size_t{entry.rect})) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    struct CellSpan {
        int left;
        int top;
        int right;
        int bottom;
    };

    /// A rectangle in one of its cells.
    struct Entry {
        std::uint32_t rect;
        int column;
        int left; ///< With `top`, its first cell.
        int top;
    };

    CellSpan cellsUnder(const Rect& area) const {
        const auto cell = [this](double offset, int count) {
            return static_cast<int>(std::clamp(offset * cellsPerPixel_, 0.0, count - 1.0));
        };
        return {cell(area.x - bounds_.x, columns_), cell(area.y - bounds_.y, rows_),
                cell(area.right() - bounds_.x, columns_), cell(area.bottom() - bounds_.y, rows_)};
    }

    std::vector<Rect> rects_;
    Rect bounds_;
    double cellsPerPixel_ = 1;
    int columns_ = 0;
    int rows_ = 0;
    /// Cell c holds the rectangles entries_[firstEntry_[c]] up to entries_[firstEntry_[c + 1]].
    std::vector<std::uint32_t> firstEntry_;
    std::vector<Entry> entries_;
};

} // namespace minipong::physics
