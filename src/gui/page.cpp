#include "minipong/gui/page.hpp"

#include "minipong/base/strings.hpp"

namespace minipong::gui {
namespace {

/// Below this nothing can be read, however small the window (pixels).
constexpr int kMinTextPixels = 8;
constexpr double kLargeTextFactor = 1.2;
constexpr double kLargeTextBelow = 24;
/// A text shrinks to this share of its size before it is cut.
constexpr double kMaxShrink = 0.6;
constexpr int kMinShrunkPixels = 6;
constexpr double kHintGap = 9;
constexpr double kHintSpacing = 26;

} // namespace

PageLayout::PageLayout(Vec2 windowPixels)
    : unit(std::min(windowPixels.x / kPageSize.x, windowPixels.y / kPageSize.y)),
      origin((windowPixels - kPageSize * unit) / 2) {}

render::Typeface Page::faceOf(const TextStyle& style) const {
    const double factor = look_->largeText && style.size < kLargeTextBelow ? kLargeTextFactor : 1;
    return {style.weight,
            std::max(kMinTextPixels, static_cast<int>(std::lround(style.size * factor * layout_.unit)))};
}

double Page::widthOf(const std::string& line, const TextStyle& style) const {
    return canvas_->textWidth(line, faceOf(style)) / layout_.unit;
}

double Page::text(Vec2 anchor, const std::string& line, const TextStyle& style) const {
    constexpr std::size_t kMaxBytes = 400;
    const double room = style.maxWidth * layout_.unit;
    render::Typeface face = faceOf(style);
    std::string shown = line.substr(0, kMaxBytes);
    const int smallest = std::max(kMinShrunkPixels, static_cast<int>(face.pixels * kMaxShrink));
    while (face.pixels > smallest && canvas_->textWidth(shown, face) > room) {
        --face.pixels;
    }
    for (std::string kept = shown; !kept.empty() && canvas_->textWidth(shown, face) > room;) {
        eraseLastCharacter(kept);
        shown = kept + "…";
    }
    if (shown.empty()) {
        return 0;
    }
    render::Sprite& picture = canvas_->text(shown, face, style.colour);
    const double towardsCentre = 0.5 - 0.5 * static_cast<int>(style.align);
    canvas_->draw(picture, layout_.toPixels(anchor) + Vec2{picture.size().x * towardsCentre, 0});
    return picture.size().x / layout_.unit;
}

std::vector<std::string> Page::wrapped(const std::string& words, const TextStyle& style) const {
    std::vector<std::string> lines;
    for (const std::string_view word : split(words, " ")) {
        const std::string longer = lines.empty() ? "" : lines.back() + " " + std::string(word);
        if (lines.empty() || widthOf(longer, style) > style.maxWidth) {
            lines.emplace_back(word);
        } else {
            lines.back() = longer;
        }
    }
    return lines;
}

void Page::box(const Rect& rect, double cornerRadius, settings::Fill fill) const {
    fill.borderWidth = fill.borderWidth > 0 ? std::max(1.0, fill.borderWidth * layout_.unit) : 0;
    sprite(render::boxSprite(*canvas_, rect.size() * layout_.unit,
                             look_->glossy ? cornerRadius * layout_.unit : 0, fill),
           rect.centre());
}

void Page::panel(const Rect& rect) const {
    const render::Colour ground = render::mixed(render::over(look_->field.colour, look_->page),
                                                look_->field.borderColour, look_->glossy ? 0.14 : 0);
    box(rect, 14, {ground, 2, look_->field.borderColour});
}

void Page::bar(const Rect& rect, double share, render::Colour colour) const {
    box(rect, rect.height, {render::faded(look_->dimText, 0.22)});
    if (share > 0) {
        box({rect.x, rect.y, std::max(rect.height, rect.width * render::saturated(share)), rect.height},
            rect.height, {colour});
    }
}

void Page::icon(std::string_view name, Vec2 centre, double height, render::Colour colour) const {
    const double pixels = height * layout_.unit;
    const auto paint = [&] {
        const render::Image mask = canvas_->icon(name, pixels);
        render::Image image(mask.size());
        image.stamp(mask, {}, colour);
        return image;
    };
    sprite(canvas_->sprite(render::SpriteKey("icon", name, pixels, colour), paint), centre);
}

double Page::keyCapWidth(const std::string& keys) const {
    return std::max(26.0, widthOf(keys, keyStyle()) + 16);
}

double Page::keyCap(Vec2 left, const std::string& keys) const {
    const Rect cap{left.x, left.y - 13, keyCapWidth(keys), 26};
    box(cap, 6, {render::faded(look_->field.colour, 0.5), 1.5, render::faded(look_->dimText, 0.65)});
    text(cap.centre(), keys, keyStyle().centred());
    return cap.width;
}

double Page::hint(Vec2 left, const Hint& hint) const {
    const double indent = keyCap(left, hint.keys) + kHintGap;
    return indent + text(left + Vec2{indent, 0}, hint.label, note());
}

void Page::hints(Vec2 left, const std::vector<Hint>& row) const {
    for (const Hint& each : row) {
        left.x += hint(left, each) + kHintSpacing;
    }
}

void Page::centredHints(Vec2 centre, const std::vector<Hint>& row) const {
    double width = -kHintSpacing;
    for (const Hint& each : row) {
        width += keyCapWidth(each.keys) + kHintGap + widthOf(each.label, note()) + kHintSpacing;
    }
    hints(centre - Vec2{width / 2, 0}, row);
}

void Page::veil(double opacity) const {
    canvas_->fill(Rect::between({}, canvas_->size()), render::faded(look_->page, opacity));
}

} // namespace minipong::gui
