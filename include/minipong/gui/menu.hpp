#pragma once

#include "minipong/gui/layout.hpp"
#include "minipong/platform/command.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace minipong::gui {

using platform::Command;

/// What a command or the pointer came to, so that it can be heard.
enum class Feedback : std::uint8_t { none, moved, activated };

struct MenuItem {
    Text label{};
    Text value{};
    Text note{}; ///< In place of the value, until the item is selected.
    std::function<void()> activate{};
    std::function<void(int direction)> adjust{}; ///< For a value that left and right change.

    // The layout fills these in.
    Rect bounds{};
    std::optional<Rect> viewport{}; ///< It can be hit only within this.
    Rect arrows{};                  ///< Around a value that can be adjusted.
};

/// Items anywhere on the page, one of them selected. Moving goes to the nearest item in that direction,
/// so lists, tables and grids all work alike. It must have been laid out for that.
class Menu {
public:
    /// Keeps the selection where it was, if it can.
    void setItems(std::vector<MenuItem> items);

    const MenuItem& operator[](int index) const { return items_[index]; }
    MenuItem& operator[](int index) { return items_[index]; }
    int size() const { return static_cast<int>(items_.size()); }
    int selected() const { return selected_; }
    void select(int index);

    /// Notes where an item has come to stand.
    void place(int index, const Rect& rect, DrawList& list);
    std::optional<int> itemAt(Vec2 point) const;
    Scroll& scroll() { return scroll_; }

    /// Leaves the selection where it is. Returns false if all is in view.
    bool scrollBy(double distance);
    /// To where the pointer is on the scroll bar.
    void scrollTo(Vec2 point);
    bool isOnScrollBar(Vec2 point) const;

    Feedback handle(Command command);
    Feedback hover(Vec2 point);
    Feedback click(Vec2 point);

private:
    Feedback move(Vec2 direction);
    Feedback activate();
    Feedback adjust(int direction);

    std::vector<MenuItem> items_;
    int selected_ = 0;
    /// While the mouse has it, scrolling does not follow the selection, which would pull the items from under
    /// the pointer.
    bool followsMouse_ = false;
    Scroll scroll_;
};

} // namespace minipong::gui
