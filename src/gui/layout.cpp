#include "minipong/gui/layout.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

namespace minipong::gui {
namespace {

/// Sizes that differ by less are the same, but for rounding.
constexpr double kSlack = 0.01;
/// Wider than any cell of a table may ask for.
constexpr double kWidestCell = 1000;

/// Each child's place from the top left, in a room of that size.
using Arrange =
    std::function<std::vector<Rect>(const Widgets& children, double width, std::optional<double> height)>;

/// With no height, `arrange` is asked what the children would like.
Widget container(Widgets children, Arrange arrange) {
    std::erase_if(children, [](const Widget& child) { return child.isEmpty(); });
    if (children.empty()) {
        return {};
    }
    struct Contents {
        Widgets children;
        Arrange arrange;
        // Containers ask their children more than once, which would multiply with each level.
        double measuredWithin = -1;
        Vec2 size{};
    };
    const auto contents = std::make_shared<Contents>(Contents{std::move(children), std::move(arrange)});
    const auto measure = [contents](double maxWidth) {
        if (contents->measuredWithin != maxWidth) {
            Rect all;
            for (const Rect& place : contents->arrange(contents->children, maxWidth, std::nullopt)) {
                all = all.united(place);
            }
            contents->measuredWithin = maxWidth;
            contents->size = all.size();
        }
        return contents->size;
    };
    return {measure, [contents](const Rect& rect, DrawList& list) {
                const std::vector<Rect> places =
                    contents->arrange(contents->children, rect.width, rect.height);
                for (std::size_t index = 0; index < places.size(); ++index) {
                    contents->children[index].place(places[index].moved(rect.topLeft()), list);
                }
            }};
}

double roomWithout(double gap, const Widgets& children, double length) {
    return std::max(0.0, length - gap * static_cast<double>(children.size() - 1));
}

/// Gives those that grow equal shares of what the others leave of `room`.
void shareOut(const Widgets& children, std::vector<double>& lengths, double room) {
    for (std::size_t index = 0; index < children.size(); ++index) {
        room -= children[index].grows() ? 0 : lengths[index];
    }
    const auto growing = static_cast<double>(std::ranges::count_if(children, &Widget::grows));
    for (std::size_t index = 0; index < children.size(); ++index) {
        if (children[index].grows()) {
            lengths[index] = std::max(0.0, room) / growing;
        }
    }
}

/// Cuts the longest to one length, so that all fit in `room`.
void shrinkToFit(std::vector<double>& lengths, double room) {
    if (std::ranges::fold_left(lengths, 0.0, std::plus()) <= room + kSlack) {
        return;
    }
    std::vector<double> sorted = lengths;
    std::ranges::sort(sorted);
    double limit = 0;
    for (std::size_t index = 0; index < sorted.size(); room -= sorted[index++]) {
        limit = room / static_cast<double>(sorted.size() - index);
        if (sorted[index] > limit) {
            break;
        }
    }
    for (double& length : lengths) {
        length = std::min(length, limit);
    }
}

/// Gives the places from `first` on the height of the tallest, and returns their bottom.
double evenOut(std::vector<Rect>& places, std::size_t first) {
    const std::span line = std::span(places).subspan(first);
    const double height = std::ranges::max(line, {}, &Rect::height).height;
    for (Rect& place : line) {
        place.height = height;
    }
    return line.front().bottom();
}

} // namespace

Widget column(Widgets children, double gap) {
    return container(std::move(children),
                     [gap](const Widgets& all, double width, std::optional<double> height) {
                         std::vector<Rect> places;
                         std::vector<double> heights;
                         for (const Widget& child : all) {
                             const Vec2 size = height && child.grows() ? Vec2{} : child.measure(width);
                             places.push_back({.width = height ? width : size.x});
                             heights.push_back(size.y);
                         }
                         if (height) {
                             shareOut(all, heights, roomWithout(gap, all, *height));
                         }
                         for (std::size_t index = 0; index < places.size(); ++index) {
                             places[index].y = index == 0 ? 0 : places[index - 1].bottom() + gap;
                             places[index].height = heights[index];
                         }
                         return places;
                     });
}

Widget row(Widgets children, double gap) {
    return container(
        std::move(children), [gap](const Widgets& all, double width, std::optional<double> height) {
            const double room = roomWithout(gap, all, width);
            std::vector<double> widths;
            for (const Widget& child : all) {
                widths.push_back(child.measure(room).x);
            }
            shrinkToFit(widths, room);
            if (height) {
                shareOut(all, widths, room);
            }
            std::vector<Rect> places;
            places.reserve(all.size());
            for (std::size_t index = 0; index < all.size(); ++index) {
                places.push_back({places.empty() ? 0 : places.back().right() + gap, 0, widths[index],
                                  height ? *height : all[index].measure(widths[index]).y});
            }
            return places;
        });
}

Widget flow(Widgets children, FlowStyle style) {
    return container(
        std::move(children), [style](const Widgets& all, double width, std::optional<double> height) {
            std::vector<Rect> places;
            Vec2 pen;
            std::size_t lineStart = 0;
            const auto endLine = [&] {
                const double indent = height ? (width - places.back().right()) * style.align : 0;
                for (Rect& place : std::span(places).subspan(lineStart)) {
                    place.x += indent;
                }
                pen = {0, evenOut(places, lineStart) + style.gap.y};
                lineStart = places.size();
            };
            for (const Widget& child : all) {
                const Vec2 size = child.measure(width);
                if (pen.x > 0 && pen.x + size.x > width + kSlack) {
                    endLine();
                }
                places.push_back({pen.x, pen.y, size.x, size.y});
                pen.x += size.x + style.gap.x;
            }
            endLine();
            if (height && style.dropsOverflow) {
                std::erase_if(places, [&](const Rect& place) { return place.bottom() > *height + kSlack; });
            }
            return places;
        });
}

Widget grid(Widgets children, double minCellWidth, Vec2 gap) {
    return container(
        std::move(children), [=](const Widgets& all, double width, std::optional<double> /*height*/) {
            const auto columns =
                static_cast<std::size_t>(std::max(1.0, (width + gap.x + kSlack) / (minCellWidth + gap.x)));
            const double pitch = (width + gap.x) / static_cast<double>(columns);
            std::vector<Rect> places;
            double top = 0;
            for (std::size_t index = 0; index < all.size(); ++index) {
                const std::size_t inLine = index % columns;
                places.push_back({pitch * static_cast<double>(inLine), top, pitch - gap.x,
                                  all[index].measure(pitch - gap.x).y});
                if (inLine + 1 == columns || index + 1 == all.size()) {
                    top = evenOut(places, index - inLine) + gap.y;
                }
            }
            return places;
        });
}

Widgets tableRows(const std::vector<Widgets>& cells, double gap) {
    std::vector<double> widths;
    for (const Widgets& line : cells) {
        widths.resize(std::max(widths.size(), line.size()));
        for (std::size_t index = 0; index < line.size(); ++index) {
            widths[index] = std::max(widths[index], line[index].measure(kWidestCell).x);
        }
    }
    Widgets rows;
    for (const Widgets& line : cells) {
        Widgets even;
        for (std::size_t index = 0; index < line.size(); ++index) {
            const Widget cell = widths[index] > 0 ? atLeast({widths[index], 0}, line[index]) : space({});
            even.push_back(line[index].grows() ? cell.growing() : cell);
        }
        rows.push_back(row(std::move(even), gap));
    }
    return rows;
}

Widget scrolled(const Page& page, Scroll& scroll, const Widget& content) {
    const auto place = [&page, &scroll, content](const Rect& rect, DrawList& list) {
        const double height = content.measure(rect.width).y;
        scroll.viewport = rect;
        scroll.range = height > rect.height + kSlack ? height - rect.height : 0;
        if (scroll.range == 0) {
            scroll.offset = 0;
            content.place(rect, list);
            return;
        }

        // A first placing, in which nothing is seen, finds the focus. A little of what lies around it shows
        // too.
        DrawList trial{.viewport = Rect{-1, -1, 0, 0}};
        content.place({0, 0, rect.width, height}, trial);
        if (const std::optional<Rect>& focus = trial.focus) {
            const double margin = std::clamp((rect.height - focus->height) / 2, 0.0, 44.0);
            scroll.offset =
                std::min(std::max(scroll.offset, focus->bottom() + margin - rect.height), focus->y - margin);
        }
        scroll.offset = std::clamp(scroll.offset, 0.0, scroll.range);

        const std::optional<Rect> outer = std::exchange(list.viewport, rect);
        list.strokes.emplace_back(
            [&page, rect] { page.clipTo(Rect::around(rect.centre(), rect.size() + Vec2{16, 0})); });
        content.place({rect.x, rect.y - scroll.offset, rect.width, height}, list);
        list.viewport = outer;
        const double thumb = std::max(16.0, rect.height * rect.height / height);
        const Rect bar{rect.right() + 6, rect.y + (rect.height - thumb) * scroll.offset / scroll.range, 4,
                       thumb};
        list.strokes.emplace_back([&page, outer, bar] {
            page.clipTo(outer);
            page.box(bar, 2, {render::faded(page.look().dimText, 0.6)});
        });
    };
    return {[content](double maxWidth) { return content.measure(maxWidth); }, place};
}

} // namespace minipong::gui
