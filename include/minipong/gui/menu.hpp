#pragma once

#include "minipong/physics/rect.hpp"
#include "minipong/platform/command.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace minipong::gui {

using physics::Rect;
using physics::Vec2;

/// Screens are laid out on a page of this size, which is scaled to the window.
inline constexpr Vec2 kPageSize{1280, 720};

using platform::Command;

/// What a command or the pointer came to, so that it can be heard.
enum class Feedback { none, moved, activated };

struct MenuItem {
    Rect bounds{};
    std::string label{};
    std::string value{};
    std::function<void()> activate{};
    std::function<void(int direction)> adjust{}; ///< For a value that left and right change.
};

/// The part at the right of an adjustable item that shows its value between two arrows.
Rect valueArea(const Rect& itemBounds);

/// Items anywhere on the page, one of them selected. Moving goes to the nearest item in that direction,
/// so lists, tables and grids all work alike.
class Menu {
public:
    /// Keeps the selection where it was, if it can.
    void setItems(std::vector<MenuItem> items);

    /// Shows only the items within `viewport`, scrolling so that the selected one is among them.
    void scrollWithin(const Rect& viewport) { viewport_ = viewport; }

    const std::vector<MenuItem>& items() const { return items_; }
    int size() const { return static_cast<int>(items_.size()); }
    int selected() const { return selected_; }
    void select(int index);

    /// Where an item stands on the page; nothing if it is scrolled out of view.
    std::optional<Rect> placeOf(int index) const;

    /// The part of the viewport's right edge that stands for what is in view; nothing if all is.
    std::optional<Rect> scrollBar() const;

    Feedback handle(platform::Command command);
    Feedback hover(Vec2 point);
    Feedback click(Vec2 point);

private:
    std::optional<int> itemAt(Vec2 point) const;
    Feedback move(Vec2 direction);
    Feedback activate();
    Feedback adjust(int direction);

    std::vector<MenuItem> items_;
    int selected_ = 0;
    std::optional<Rect> viewport_;
    double scroll_ = 0;
};

/// Gives the items the size of `first`, one below the other.
std::vector<MenuItem> inLine(std::vector<MenuItem> items, Rect first, double pitch);

} // namespace minipong::gui
