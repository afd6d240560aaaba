#pragma once

#include "minipong/gui/menu.hpp"
#include "minipong/physics/rect.hpp"
#include "minipong/render/sprites.hpp"

namespace minipong::gui {

using physics::Rect;
using physics::Vec2;

/// How the page that screens are laid out on lies in the window: as large as fits, in the middle.
struct PageLayout {
    explicit PageLayout(Vec2 windowPixels);

    Vec2 toPixels(Vec2 point) const { return origin + point * unit; }
    Rect toPixels(const Rect& rect) const {
        return Rect::around(toPixels(rect.centre()), rect.size() * unit);
    }
    Vec2 toPage(Vec2 pixel) const { return (pixel - origin) / unit; }

    /// The whole window, which reaches beyond the page on two sides unless it is 16:9.
    Rect window() const { return Rect::between(toPage({}), kPageSize - toPage({})); }

    double unit; ///< Pixels for one unit of the page.
    Vec2 origin;
};

struct TextStyle {
    double size = 16;
    render::Weight weight = render::Weight::medium;
    render::Colour colour{};
    settings::TextAlign align = settings::TextAlign::left;
    double maxWidth = 1200; ///< A longer text is set smaller, and in the end cut short.

    TextStyle centred() const { return {size, weight, colour, settings::TextAlign::centre, maxWidth}; }
    TextStyle rightAligned() const { return {size, weight, colour, settings::TextAlign::right, maxWidth}; }
    TextStyle within(double width) const { return {size, weight, colour, align, width}; }
    TextStyle in(render::Colour other) const { return {size, weight, other, align, maxWidth}; }
};

/// A key or button, and what it does.
struct Hint {
    std::string keys;
    std::string label;
};

/// Draws text and widgets in page units.
class Page {
public:
    Page(render::Canvas& canvas, const settings::Look& look)
        : canvas_(&canvas), look_(&look), layout_(canvas.size()) {}

    render::Canvas& canvas() const { return *canvas_; }
    const settings::Look& look() const { return *look_; }
    const PageLayout& layout() const { return layout_; }

    // The game's few text styles.
    TextStyle figure() const { return {40, render::Weight::bold, look_->text}; }
    TextStyle heading() const { return {28, render::Weight::bold, look_->text}; }
    TextStyle item() const { return {20, render::Weight::semiBold, look_->text}; }
    TextStyle note() const { return {16, render::Weight::medium, look_->dimText}; }
    TextStyle label() const { return {13, render::Weight::semiBold, look_->dimText}; }

    /// `anchor` is at half the text's height. Returns the width.
    double text(Vec2 anchor, const std::string& line, const TextStyle& style) const;
    double widthOf(const std::string& line, const TextStyle& style) const;
    render::Typeface faceOf(const TextStyle& style) const;

    /// Breaks a text into lines that fit the style's width.
    std::vector<std::string> wrapped(const std::string& words, const TextStyle& style) const;

    void box(const Rect& rect, double cornerRadius, settings::Fill fill) const;
    void panel(const Rect& rect) const;
    void bar(const Rect& rect, double share, render::Colour colour) const;
    void icon(std::string_view name, Vec2 centre, double height, render::Colour colour) const;
    void sprite(render::Sprite& picture, Vec2 centre) const {
        canvas_->draw(picture, layout_.toPixels(centre));
    }

    /// Returns the width.
    double keyCap(Vec2 left, const std::string& keys) const;
    double hint(Vec2 left, const Hint& hint) const;
    void hints(Vec2 left, const std::vector<Hint>& row) const;
    void centredHints(Vec2 centre, const std::vector<Hint>& row) const;

    /// Darkens everything drawn so far.
    void veil(double opacity) const;

private:
    TextStyle keyStyle() const { return {14, render::Weight::bold, look_->text}; }
    double keyCapWidth(const std::string& keys) const;

    render::Canvas* canvas_;
    const settings::Look* look_;
    PageLayout layout_;
};

} // namespace minipong::gui
