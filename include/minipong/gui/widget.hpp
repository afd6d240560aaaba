#pragma once

#include "minipong/gui/page.hpp"

#include <memory>

namespace minipong::gui {

/// What placing a widget comes to. Nothing is drawn yet, so input can be matched to a layout at any time.
struct DrawList {
    using Stroke = std::function<void()>;

    Stroke background{}; ///< Covers the whole window, and so comes first.
    std::vector<Stroke> strokes{};
    std::optional<Rect> viewport{}; ///< What is placed outside it cannot be seen.
    std::optional<Rect> focus{};    ///< What scrolling should bring into view.

    bool shows(const Rect& rect) const { return !viewport || viewport->intersects(rect); }
    void draw() const;
};

/// A part of a screen, which knows its own size. Screens make theirs anew for each frame, and they last no
/// longer than the Page that they were made with. The empty one takes no room and no gap.
class Widget {
public:
    using Measure = std::function<Vec2(double maxWidth)>;
    using Place = std::function<void(const Rect& rect, DrawList& list)>;

    Widget() = default;
    Widget(Measure measure, Place place);

    bool isEmpty() const { return parts_ == nullptr; }
    /// The size that it would like, within that width.
    Vec2 measure(double maxWidth) const;
    /// It must make do with `rect`.
    void place(const Rect& rect, DrawList& list) const;
    /// Places it only, so that its parts know where they stand.
    void layOut(const Rect& rect) const;
    /// Places it, and draws it at once.
    void draw(const Rect& rect) const;

    /// In a row or a column, it takes a share of what the others leave, in place of its own size.
    Widget growing() const;
    bool grows() const { return grows_; }

private:
    struct Parts;

    std::shared_ptr<const Parts> parts_;
    bool grows_ = false;
};

using Widgets = std::vector<Widget>;
using Paint = std::function<void(const Rect& rect)>;

Widget space(Vec2 size);
/// Pushes its neighbours apart.
Widget stretch();
/// A picture of that size, in the middle of whatever room it gets.
Widget drawing(Vec2 size, Paint paint);

/// `paint` draws behind it.
Widget backed(const Widget& widget, Paint paint);
/// Both get the same room.
Widget stacked(const Widget& below, const Widget& above);
Widget padded(const Widget& widget, Vec2 padding);
/// It asks for that size, whatever it holds.
Widget sized(Vec2 size, const Widget& widget);
Widget atLeast(Vec2 size, const Widget& widget);
Widget atMost(double width, const Widget& widget);
/// At its own size, so far across and down the room that it gets: from 0 to 1 each.
Widget aligned(const Widget& widget, Vec2 shares);
inline Widget centred(const Widget& widget) {
    return aligned(widget, {0.5, 0.5});
}
/// As large as fits in those proportions, in the middle.
Widget proportioned(Vec2 proportions, const Widget& widget);
/// Notes in `place` where it comes to stand.
Widget located(const Widget& widget, Rect& place);

} // namespace minipong::gui
