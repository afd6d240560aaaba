#include "minipong/gui/menu.hpp"

#include <cassert>
#include <cmath>
#include <tuple>

namespace minipong::gui {

void Menu::setItems(std::vector<MenuItem> items) {
    items_ = std::move(items);
    selected_ = std::max(0, std::min(selected_, size() - 1));
}

void Menu::select(int index) {
    selected_ = std::max(0, std::min(index, size() - 1));
    followsMouse_ = false;
}

void Menu::place(int index, const Rect& rect, DrawList& list) {
    assert(index >= 0 && index < size());
    items_[index].bounds = rect;
    items_[index].viewport = list.viewport;
    if (index == selected_ && !followsMouse_) {
        list.focus = rect;
    }
}

bool Menu::scrollBy(double distance) {
    scroll_.offset = std::clamp(scroll_.offset + distance, 0.0, scroll_.range);
    followsMouse_ = true;
    return scroll_.range > 0;
}

void Menu::scrollTo(Vec2 point) {
    // The middle of the thumb comes to the pointer.
    const Rect& view = scroll_.viewport;
    const double wanted =
        (point.y - view.y) / std::max(1.0, view.height) * (view.height + scroll_.range) - view.height / 2;
    scrollBy(wanted - scroll_.offset);
}

bool Menu::isOnScrollBar(Vec2 point) const {
    constexpr double kWidth = 20;
    const Rect& view = scroll_.viewport;
    return scroll_.range > 0 && Rect{view.right(), view.y, kWidth, view.height}.contains(point);
}

Feedback Menu::handle(platform::Command command) {
    if (items_.empty() || command == platform::Command::back) {
        return Feedback::none;
    }
    if (command == platform::Command::accept) {
        return activate();
    }
    if (command == platform::Command::up || command == platform::Command::down) {
        return move({0, command == platform::Command::up ? -1.0 : 1.0});
    }
    const int direction = command == platform::Command::left ? -1 : 1;
    return items_[selected_].adjust ? adjust(direction) : move({static_cast<double>(direction), 0});
}

Feedback Menu::hover(Vec2 point) {
    const std::optional<int> index = itemAt(point);
    if (!index || *index == selected_) {
        return Feedback::none;
    }
    selected_ = *index;
    followsMouse_ = true;
    return Feedback::moved;
}

Feedback Menu::click(Vec2 point) {
    const std::optional<int> index = itemAt(point);
    if (!index) {
        return Feedback::none;
    }
    hover(point);
    const Rect arrows = items_[selected_].arrows;
    if (items_[selected_].adjust && arrows.contains(point)) {
        return adjust(point.x < arrows.centre().x ? -1 : 1);
    }
    return activate();
}

std::optional<int> Menu::itemAt(Vec2 point) const {
    for (int index = 0; index < size(); ++index) {
        const MenuItem& item = items_[index];
        if (item.bounds.contains(point) && (!item.viewport || item.viewport->contains(point))) {
            return index;
        }
    }
    return std::nullopt;
}

Feedback Menu::move(Vec2 direction) {
    // The nearest item ahead wins. With none ahead, the farthest behind does, so the menu wraps round.
    // Items go by the middle of their left edge, so that a wide one leads to the first of a row.
    const auto anchorOf = [this](int index) {
        const Rect& bounds = items_[index].bounds;
        return Vec2{std::round(bounds.x), std::round(bounds.centre().y)};
    };
    std::optional<std::tuple<bool, double, double, int>> best;
    for (int index = 0; index < size(); ++index) {
        const Vec2 offset = anchorOf(index) - anchorOf(selected_);
        const double ahead = dot(offset, direction);
        const bool leavesRow = direction.y == 0 && offset.y != 0;
        const std::tuple rank(ahead < 0, ahead, std::abs(cross(offset, direction)), index);
        if (ahead != 0 && !leavesRow && (!best || rank < *best)) {
            best = rank;
        }
    }
    select(best ? std::get<int>(*best) : selected_);
    return best ? Feedback::moved : Feedback::none;
}

// An action may replace the items, its own among them, so it is copied before it runs.

Feedback Menu::activate() {
    if (const std::function action = items_[selected_].activate) {
        action();
        return Feedback::activated;
    }
    return items_[selected_].adjust ? adjust(1) : Feedback::none;
}

Feedback Menu::adjust(int direction) {
    const std::function action = items_[selected_].adjust;
    action(direction);
    return Feedback::moved;
}

} // namespace minipong::gui
