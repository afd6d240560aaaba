#include "minipong/gui/widget.hpp"

#include <algorithm>

namespace minipong::gui {
namespace {

Widget::Measure sameSizeAs(const Widget& widget) {
    return [widget](double maxWidth) { return widget.measure(maxWidth); };
}

Widget::Place samePlaceFor(const Widget& widget) {
    return [widget](const Rect& rect, DrawList& list) { widget.place(rect, list); };
}

} // namespace

void DrawList::draw() const {
    if (background) {
        background();
    }
    for (const Stroke& stroke : strokes) {
        stroke();
    }
}

struct Widget::Parts {
    Measure measure;
    Place place;
};

Widget::Widget(Measure measure, Place place)
    : parts_(std::make_shared<const Parts>(Parts{std::move(measure), std::move(place)})) {}

Vec2 Widget::measure(double maxWidth) const {
    maxWidth = std::max(0.0, maxWidth);
    const Vec2 size = parts_ ? parts_->measure(maxWidth) : Vec2{};
    return {std::min(size.x, maxWidth), size.y};
}

void Widget::place(const Rect& rect, DrawList& list) const {
    if (parts_ && parts_->place) {
        parts_->place({rect.x, rect.y, std::max(0.0, rect.width), std::max(0.0, rect.height)}, list);
    }
}

void Widget::layOut(const Rect& rect) const {
    DrawList unseen;
    place(rect, unseen);
}

void Widget::draw(const Rect& rect) const {
    DrawList list;
    place(rect, list);
    list.draw();
}

Widget Widget::growing() const {
    Widget copy = *this;
    copy.grows_ = true;
    return copy;
}

Widget space(Vec2 size) {
    return {[size](double /*maxWidth*/) { return size; }, nullptr};
}

Widget stretch() {
    return space({}).growing();
}

Widget drawing(Vec2 size, Paint paint) {
    return backed(space(size), [size, paint = std::move(paint)](const Rect& rect) {
        paint(Rect::around(rect.centre(), size));
    });
}

Widget backed(const Widget& widget, Paint paint) {
    return {sameSizeAs(widget), [widget, paint = std::move(paint)](const Rect& rect, DrawList& list) {
                if (list.shows(rect)) {
                    list.strokes.emplace_back([paint, rect] { paint(rect); });
                }
                widget.place(rect, list);
            }};
}

Widget stacked(const Widget& below, const Widget& above) {
    return {sameSizeAs(below), [=](const Rect& rect, DrawList& list) {
                below.place(rect, list);
                above.place(rect, list);
            }};
}

Widget padded(const Widget& widget, Vec2 padding) {
    return {[=](double maxWidth) { return widget.measure(maxWidth - 2 * padding.x) + padding * 2; },
            [=](const Rect& rect, DrawList& list) {
                widget.place(Rect::around(rect.centre(), rect.size() - padding * 2), list);
            }};
}

Widget sized(Vec2 size, const Widget& widget) {
    return stacked(space(size), widget);
}

Widget atLeast(Vec2 size, const Widget& widget) {
    return {[=](double maxWidth) {
                const Vec2 own = widget.measure(maxWidth);
                return Vec2{std::max(own.x, size.x), std::max(own.y, size.y)};
            },
            samePlaceFor(widget)};
}

Widget atMost(double width, const Widget& widget) {
    return {[=](double maxWidth) { return widget.measure(std::min(maxWidth, width)); }, samePlaceFor(widget)};
}

Widget aligned(const Widget& widget, Vec2 shares) {
    return {sameSizeAs(widget), [=](const Rect& rect, DrawList& list) {
                const Vec2 own = widget.measure(rect.width);
                const Vec2 size{own.x, std::min(own.y, rect.height)};
                const Vec2 spare = rect.size() - size;
                widget.place({rect.x + spare.x * shares.x, rect.y + spare.y * shares.y, size.x, size.y},
                             list);
            }};
}

Widget proportioned(Vec2 proportions, const Widget& widget) {
    return {[=](double maxWidth) { return proportions * (maxWidth / proportions.x); },
            [=](const Rect& rect, DrawList& list) {
                const double scale = std::min(rect.width / proportions.x, rect.height / proportions.y);
                widget.place(Rect::around(rect.centre(), proportions * scale), list);
            }};
}

Widget located(const Widget& widget, Rect& place) {
    return {sameSizeAs(widget), [widget, &place](const Rect& rect, DrawList& list) {
                place = rect;
                widget.place(rect, list);
            }};
}

} // namespace minipong::gui
