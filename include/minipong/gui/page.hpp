#pragma once

#include "minipong/base/text.hpp"
#include "minipong/render/canvas.hpp"
#include "minipong/settings/look.hpp"

#include <functional>
#include <limits>

namespace minipong::gui {

using physics::Rect;
using physics::Vec2;
using render::Colour;
using render::Weight;

/// Screens are laid out in page units, of which a window of 16:9 has 1280 by 720. Any other shape has at
/// least 720 each way, and only a very small window has fewer, so that its text can still be read.
struct PageLayout {
    explicit PageLayout(Vec2 windowPixels);

    Vec2 toPixels(Vec2 point) const { return point * unit; }
    Rect toPixels(const Rect& rect) const { return Rect::around(rect.centre() * unit, rect.size() * unit); }
    Vec2 toPage(Vec2 pixel) const { return pixel / unit; }
    /// Too narrow for a list and a picture side by side.
    bool isNarrow() const { return area.width < 900; }

    double unit; ///< Pixels for one unit.
    Rect area;   ///< What a screen may use: the window, less any banner.
};

struct TextStyle {
    double size = 16;
    Weight weight = Weight::medium;
    Colour colour{};
    settings::TextAlign align = settings::TextAlign::left;

    TextStyle centred() const { return {size, weight, colour, settings::TextAlign::centre}; }
    TextStyle rightAligned() const { return {size, weight, colour, settings::TextAlign::right}; }
    TextStyle in(Colour other) const { return {size, weight, other, align}; }
};

/// A line as it came out.
struct WrittenLine {
    std::string words;
    Rect bounds;
    bool isCut;
};

/// Draws text and shapes in page units.
class Page {
public:
    using Observer = std::function<void(const WrittenLine&)>;

    Page(render::Canvas& canvas, const settings::Look& look, const PageLayout& layout,
         const Observer* observer = nullptr)
        : canvas_(&canvas), look_(&look), layout_(layout), observer_(observer) {}

    render::Canvas& canvas() const { return *canvas_; }
    const settings::Look& look() const { return *look_; }
    const PageLayout& layout() const { return layout_; }
    const Rect& area() const { return layout_.area; }

    // The game's few text styles.
    TextStyle figure() const { return {40, Weight::bold, look_->text}; }
    TextStyle heading() const { return {28, Weight::bold, look_->text}; }
    TextStyle item() const { return {20, Weight::semiBold, look_->text}; }
    TextStyle body() const { return {18, Weight::medium, look_->text}; }
    TextStyle note() const { return {16, Weight::medium, look_->dimText}; }
    TextStyle caption() const { return {13, Weight::semiBold, look_->dimText}; }

    std::string say(const Text& text) const { return canvas_->say(text); }
    /// One line, at half the height of `place`. If it is too long it is set smaller, and in the end cut
    /// short.
    void write(const Rect& place, const std::string& line, const TextStyle& style) const;
    Vec2 sizeOf(const std::string& line, const TextStyle& style) const;
    render::Typeface faceOf(const TextStyle& style) const;
    /// Breaks words into lines of at most `width`.
    std::vector<std::string> wrapped(const std::string& words, const TextStyle& style, double width) const;

    void box(const Rect& rect, double cornerRadius, settings::Fill fill) const;
    void panel(const Rect& rect) const;
    void highlight(const Rect& rect) const;
    void bar(const Rect& rect, double share, Colour colour) const;
    void icon(std::string_view name, Vec2 centre, double height, Colour colour) const;
    void sprite(render::Sprite& picture, Vec2 centre, double degrees = 0) const {
        canvas_->draw(picture, layout_.toPixels(centre), degrees);
    }
    /// Darkens everything drawn so far.
    void veil(double opacity) const;
    /// Until the next call, nothing is drawn outside `rect`.
    void clipTo(const std::optional<Rect>& rect) const;

private:
    render::Canvas* canvas_;
    const settings::Look* look_;
    PageLayout layout_;
    const Observer* observer_;
};

} // namespace minipong::gui
