#include "minipong/gui/menu.hpp"

#include <tuple>

namespace minipong::gui {

Rect valueArea(const Rect& itemBounds) {
    const double width = itemBounds.width * 0.44;
    return {itemBounds.right() - width, itemBounds.y, width, itemBounds.height};
}

void Menu::setItems(std::vector<MenuItem> items) {
    items_ = std::move(items);
    select(selected_);
}

void Menu::select(int index) {
    selected_ = std::max(0, std::min(index, size() - 1));
    if (viewport_ && !items_.empty()) {
        const Rect& bounds = items_[selected_].bounds;
        scroll_ = std::min(std::max(scroll_, bounds.bottom() - viewport_->bottom()), bounds.y - viewport_->y);
    }
}

std::optional<Rect> Menu::placeOf(int index) const {
    const Rect place = items_[index].bounds.moved({0, -scroll_});
    return !viewport_ || viewport_->grown(1).contains(place) ? std::optional(place) : std::nullopt;
}

std::optional<Rect> Menu::scrollBar() const {
    if (!viewport_ || items_.empty() || items_.back().bounds.bottom() <= viewport_->bottom()) {
        return std::nullopt;
    }
    const double share = viewport_->height / (items_.back().bounds.bottom() - viewport_->y);
    return Rect{viewport_->right() + 8, viewport_->y + scroll_ * share, 4, viewport_->height * share};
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
    const int before = selected_;
    select(itemAt(point).value_or(selected_));
    return selected_ == before ? Feedback::none : Feedback::moved;
}

Feedback Menu::click(Vec2 point) {
    const std::optional<int> index = itemAt(point);
    if (!index) {
        return Feedback::none;
    }
    select(*index);
    const Rect arrows = valueArea(items_[selected_].bounds.moved({0, -scroll_}));
    if (items_[selected_].adjust && arrows.contains(point)) {
        return adjust(point.x < arrows.centre().x ? -1 : 1);
    }
    return activate();
}

std::optional<int> Menu::itemAt(Vec2 point) const {
    for (int index = 0; index < size(); ++index) {
        if (const std::optional<Rect> place = placeOf(index); place && place->contains(point)) {
            return index;
        }
    }
    return std::nullopt;
}

Feedback Menu::move(Vec2 direction) {
    // The nearest item ahead wins. With none ahead, the farthest behind does, so the menu wraps round.
    const Vec2 from = items_[selected_].bounds.centre();
    std::optional<std::tuple<bool, double, double, int>> best;
    for (int index = 0; index < size(); ++index) {
        const Vec2 offset = items_[index].bounds.centre() - from;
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

std::vector<MenuItem> inLine(std::vector<MenuItem> items, Rect first, double pitch) {
    for (MenuItem& item : items) {
        item.bounds = first;
        first.y += pitch;
    }
    return items;
}

} // namespace minipong::gui
