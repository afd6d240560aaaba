#include "minipong/gui/page.hpp"

#include "minipong/base/strings.hpp"
#include "minipong/base/utf8.hpp"
#include "minipong/render/sprites.hpp"

#include <cmath>

namespace minipong::gui {
namespace {

/// Below this nothing can be read, however small the window (pixels).
constexpr int kMinTextPixels = 8;
constexpr double kLargeTextFactor = 1.2;
constexpr double kLargeTextBelow = 24;
constexpr double kLineSpacing = 1.4;
/// A text shrinks to this share of its size before it is cut.
constexpr double kMaxShrink = 0.7;
constexpr int kMinShrunkPixels = 6;

double unitFor(Vec2 pixels) {
    constexpr double kShortSide = 720;
    constexpr double kUsualArea = 1280 * 720;
    constexpr double kSmallestLegible = 0.6;
    constexpr double kMaxEnlargement = 1.2;
    const double fitting =
        std::min(std::min(pixels.x, pixels.y) / kShortSide, std::sqrt(pixels.x * pixels.y / kUsualArea));
    return std::clamp(kSmallestLegible, fitting, fitting * kMaxEnlargement);
}

/// The most characters from the start of `line` for which `fits` holds.
template <typename Predicate>
std::size_t longestStart(std::u32string_view line, Predicate fits) {
    std::size_t low = 0;
    for (std::size_t high = line.size(); low < high;) {
        const std::size_t middle = (low + high + 1) / 2;
        if (fits(encode(line.substr(0, middle)))) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

} // namespace

PageLayout::PageLayout(Vec2 windowPixels)
    : unit(unitFor(windowPixels)), area(Rect::between({}, windowPixels / unit)) {}

render::Typeface Page::faceOf(const TextStyle& style) const {
    const double factor = look_->largeText && style.size < kLargeTextBelow ? kLargeTextFactor : 1;
    return {style.weight,
            std::max(kMinTextPixels, static_cast<int>(std::lround(style.size * factor * layout_.unit)))};
}

Vec2 Page::sizeOf(const std::string& line, const TextStyle& style) const {
    const render::Typeface face = faceOf(style);
    const double spacing = style.size < kLargeTextBelow ? kLineSpacing : 1.2;
    return Vec2{static_cast<double>(canvas_->textWidth(line, face)), face.pixels * spacing} / layout_.unit;
}

void Page::write(const Rect& place, const std::string& line, const TextStyle& style) const {
    render::Typeface face = faceOf(style);
    const auto fits = [&](const std::string& words) {
        return canvas_->textWidth(words, face) <= place.width * layout_.unit + 1;
    };
    const int smallest = std::max(kMinShrunkPixels, static_cast<int>(face.pixels * kMaxShrink));
    while (face.pixels > smallest && !fits(line)) {
        --face.pixels;
    }
    std::string shown = line;
    if (!fits(line)) {
        const std::u32string characters = decode(line);
        const std::size_t kept =
            longestStart(characters, [&](const std::string& start) { return fits(start + "…"); });
        shown = encode(characters.substr(0, kept)) + "…";
    }
    if (shown.empty()) {
        return;
    }

    render::Sprite& picture = canvas_->text(shown, face, style.colour);
    const double width = picture.size().x / layout_.unit;
    const Vec2 centre{place.x + width / 2 + (place.width - width) * static_cast<int>(style.align) / 2,
                      place.centre().y};
    sprite(picture, centre);
    const Rect bounds = Rect::around(centre, {width, face.pixels / layout_.unit});
    if (observer_ != nullptr && *observer_ && canvas_->shows(layout_.toPixels(bounds))) {
        (*observer_)({line, bounds, shown != line});
    }
}

std::vector<std::string> Page::wrapped(const std::string& words, const TextStyle& style, double width) const {
    const auto fits = [&](const std::string& line) { return sizeOf(line, style).x <= width + 0.01; };
    std::vector<std::string> lines;
    for (const std::string_view paragraph : split(words, "\n")) {
        std::string rest(paragraph);
        while (!fits(rest) && !rest.empty()) {
            const std::u32string characters = decode(rest);
            const std::size_t most = std::max<std::size_t>(1, longestStart(characters, fits));
            // A word that is longer than a line, such as a path, breaks anywhere.
            const std::size_t space = characters.rfind(U' ', most);
            const bool hasSpace = space != std::u32string::npos && space > 0;
            lines.push_back(encode(characters.substr(0, hasSpace ? space : most)));
            rest = encode(characters.substr(hasSpace ? space + 1 : most));
        }
        lines.push_back(rest);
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
    const Colour ground = render::mixed(render::over(look_->field.colour, look_->page),
                                        look_->field.borderColour, look_->glossy ? 0.14 : 0);
    box(rect, 14, {ground, 2, look_->field.borderColour});
}

void Page::bar(const Rect& rect, double share, Colour colour) const {
    box(rect, rect.height, {render::faded(look_->dimText, 0.22)});
    if (share > 0) {
        box({rect.x, rect.y, std::max(rect.height, rect.width * render::saturated(share)), rect.height},
            rect.height, {colour});
    }
}

void Page::icon(std::string_view name, Vec2 centre, double height, Colour colour) const {
    const double pixels = height * layout_.unit;
    const auto paint = [&] {
        const render::Image mask = canvas_->icon(name, pixels);
        render::Image image(mask.size());
        image.stamp(mask, {}, colour);
        return image;
    };
    sprite(canvas_->sprite(render::SpriteKey("icon", name, pixels, colour), paint), centre);
}

void Page::highlight(const Rect& rect) const {
    box(rect, 10, {render::faded(look_->accent, 0.14), 2, look_->accent});
}

void Page::veil(double opacity) const {
    canvas_->fill(Rect::between({}, canvas_->size()), render::faded(look_->page, opacity));
}

void Page::clipTo(const std::optional<Rect>& rect) const {
    canvas_->clipTo(rect ? std::optional(layout_.toPixels(*rect)) : std::nullopt);
}

} // namespace minipong::gui
