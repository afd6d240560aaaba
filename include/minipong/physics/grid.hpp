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
    double cellSize() const { return cellSize_; }

    /// False when no rectangle can be in `area`.
    bool covers(const Rect& area) const { return !rects_.empty() && bounds_.intersects(area); }

    /// Calls `visit(index)` for every rectangle that intersects `area`, for some more than once.
    template <typename Visitor>
    void forEachIn(const Rect& area, Visitor&& visit) const {
        if (!covers(area)) {
            return;
        }
        const CellSpan span = cellsUnder(area);
        for (int row = span.top; row <= span.bottom; ++row) {
            const std::uint32_t end = firstEntry_[row * columns_ + span.right + 1];
            for (std::uint32_t entry = firstEntry_[row * columns_ + span.left]; entry < end; ++entry) {
                if (rects_[entries_[entry]].intersects(area)) {
                    visit(std::size_t{entries_[entry]});
                }
            }
        }
    }

private:
    struct CellSpan {
        int left;
        int top;
        int right;
        int bottom;
    };

    CellSpan cellsUnder(const Rect& area) const {
        const auto cell = [this](double offset, int count) {
            return static_cast<int>(std::clamp(offset / cellSize_, 0.0, count - 1.0));
        };
        return {cell(area.x - bounds_.x, columns_), cell(area.y - bounds_.y, rows_),
                cell(area.right() - bounds_.x, columns_), cell(area.bottom() - bounds_.y, rows_)};
    }

    std::vector<Rect> rects_;
    Rect bounds_;
    double cellSize_ = 1;
    int columns_ = 0;
    int rows_ = 0;
    /// Cell c holds the rectangles entries_[firstEntry_[c]] up to entries_[firstEntry_[c + 1]].
    std::vector<std::uint32_t> firstEntry_;
    std::vector<std::uint32_t> entries_;
};

} // namespace minipong::physics
