#include "minipong/gui/widgets.hpp"

namespace minipong::gui {

Widget label(const Page& page, const Text& text, const TextStyle& style) {
    const std::string line = page.say(text);
    if (line.empty()) {
        return {};
    }
    return {[size = page.sizeOf(line, style)](double /*maxWidth*/) { return size; },
            [&page, line, style](const Rect& rect, DrawList& list) {
                if (list.shows(rect)) {
                    list.strokes.emplace_back([&page, rect, line, style] { page.write(rect, line, style); });
                }
            }};
}

Widget paragraph(const Page& page, const Text& text, const TextStyle& style) {
    const std::string words = page.say(text);
    if (words.empty()) {
        return {};
    }
    const auto linesIn = [&page, words, style](double width) {
        Widgets lines;
        for (const std::string& line : page.wrapped(words, style, width)) {
            lines.push_back(label(page, line, style));
        }
        return column(std::move(lines));
    };
    return {[linesIn](double maxWidth) { return linesIn(maxWidth).measure(maxWidth); },
            [linesIn](const Rect& rect, DrawList& list) {
                // In the middle of any spare height, as a label would be.
                const Widget lines = linesIn(rect.width);
                lines.place(Rect::around(rect.centre(), {rect.width, lines.measure(rect.width).y}), list);
            }};
}

Widget panel(const Page& page, const Widget& content, Vec2 padding) {
    return backed(padded(content, padding), [&page](const Rect& rect) { page.panel(rect); });
}

Widget shaded(const Page& page, const Widget& content, Vec2 padding) {
    return backed(padded(content, padding), [&page](const Rect& rect) {
        page.box(rect, 12,
                 {render::faded(page.look().field.colour, 0.84), 1.5, render::faded(page.look().text, 0.16)});
    });
}

Widget progressBar(const Page& page, double share, Colour colour) {
    return backed(space({0, 12}), [&page, share, colour](const Rect& rect) {
        page.bar(Rect::around(rect.centre(), {rect.width, 6}), share, colour);
    });
}

Widget keyCap(const Page& page, const Text& keys) {
    const settings::Look& look = page.look();
    const Widget cap = atLeast(
        {26, 26}, padded(label(page, keys, TextStyle{14, Weight::bold, look.text}.centred()), {8, 0}));
    return aligned(
        backed(cap,
               [&page, &look](const Rect& rect) {
                   page.box(rect, 6,
                            {render::faded(look.field.colour, 0.5), 1.5, render::faded(look.dimText, 0.65)});
               }),
        {0, 0.5});
}

Widget hint(const Page& page, const Hint& hint) {
    return row({keyCap(page, hint.keys), label(page, hint.label, page.note())}, 9);
}

Widget hintRow(const Page& page, const std::vector<Hint>& hints, double align) {
    Widgets all;
    for (const Hint& each : hints) {
        all.push_back(hint(page, each));
    }
    return flow(std::move(all), {.gap = {26, 8}, .align = align});
}

} // namespace minipong::gui
