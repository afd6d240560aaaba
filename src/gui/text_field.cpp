#include "minipong/gui/text_field.hpp"

#include "minipong/base/utf8.hpp"
#include "minipong/platform/keyboard.hpp"

namespace minipong::gui {

TextField::TextField(std::string_view text, std::size_t maxLength, double textSize)
    : maxLength_(maxLength), textSize_(textSize), characters_(decode(text)), cursor_(characters_.size()),
      anchor_(cursor_) {}

std::string TextField::text() const {
    return encode(characters_);
}

std::string TextField::selection() const {
    return encode(characters_.substr(selectionStart(), selectionEnd() - selectionStart()));
}

void TextField::selectAll() {
    anchor_ = 0;
    moveTo(characters_.size(), true);
}

void TextField::insert(std::string_view typed) {
    const std::size_t start = selectionStart();
    characters_.erase(start, selectionEnd() - start);
    const std::size_t room = maxLength_ - std::min(maxLength_, characters_.size());
    const std::u32string added = decode(printable(typed.substr(0, room * sizeof(char32_t)))).substr(0, room);
    characters_.insert(start, added);
    moveTo(start + added.size(), false);
}

bool TextField::onKey(const SDL_Keysym& key) {
    const bool shift = (key.mod & KMOD_SHIFT) != 0;
    // Windows reports AltGr, which types characters, as Ctrl with Alt.
    const bool control = (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (key.mod & KMOD_ALT) == 0;
    const bool forwards = key.sym == SDLK_RIGHT || key.sym == SDLK_DELETE || key.sym == SDLK_END;
    switch (key.sym) {
    case SDLK_LEFT:
    case SDLK_RIGHT:
        if (cursor_ != anchor_ && !shift) {
            moveTo(forwards ? selectionEnd() : selectionStart(), false);
        } else {
            moveTo(placeBeside(forwards, control), shift);
        }
        return true;
    case SDLK_HOME:
    case SDLK_END:
        moveTo(forwards ? characters_.size() : 0, shift);
        return true;
    case SDLK_BACKSPACE:
    case SDLK_DELETE:
        if (cursor_ == anchor_) {
            moveTo(placeBeside(forwards, control), true);
        }
        insert("");
        return true;
    case SDLK_INSERT:
        return shift && onShortcut(SDLK_v);
    default:
        return control && onShortcut(platform::latinKeyOf(key));
    }
}

bool TextField::onShortcut(SDL_Keycode key) {
    if (key == SDLK_a) {
        selectAll();
    } else if (key == SDLK_v) {
        const platform::Handle<char, SDL_free> pasted(SDL_GetClipboardText());
        // What is copied from a document often ends in a line break.
        const std::string_view words = pasted.get();
        if (const std::size_t last = words.find_last_not_of("\r\n"); last != std::string_view::npos) {
            insert(words.substr(0, last + 1));
        }
    } else if ((key == SDLK_c || key == SDLK_x) && cursor_ != anchor_) {
        SDL_SetClipboardText(selection().c_str());
        if (key == SDLK_x) {
            insert("");
        }
    } else {
        return false;
    }
    return true;
}

void TextField::pointAt(const Page& page, Vec2 point, bool selects) {
    const double x = point.x - line_.x;
    // Beyond the left edge, it takes one more character into view.
    std::size_t place = x < 0 && firstShown_ > 0 ? firstShown_ - 1 : firstShown_;
    while (x >= 0 && place < characters_.size() &&
           (offsetOf(page, place) + offsetOf(page, place + 1)) / 2 < x) {
        ++place;
    }
    moveTo(place, selects);
}

Widget TextField::widget(const Page& page, bool hasFocus) {
    const Widget line = located(space({0, page.sizeOf("", typedStyle(page)).y}), line_);
    return backed(padded(line, {10, 7}), [this, &page, hasFocus](const Rect& rect) {
        const settings::Fill& field = page.look().field;
        page.box(rect, 6, {field.colour, 1, render::faded(field.borderColour, 0.7)});
        draw(page, hasFocus);
    });
}

void TextField::moveTo(std::size_t place, bool selects) {
    cursor_ = place;
    anchor_ = selects ? anchor_ : place;
    firstShown_ = std::min(firstShown_, place - std::min<std::size_t>(place, 1));
}

std::size_t TextField::placeBeside(bool forwards, bool byWord) const {
    const std::size_t end = forwards ? characters_.size() : 0;
    const auto isAtWordStart = [this](std::size_t place) {
        return characters_[place - 1] == U' ' && characters_[place] != U' ';
    };
    std::size_t place = cursor_;
    while (place != end && (place == cursor_ || (byWord && !isAtWordStart(place)))) {
        place = forwards ? place + 1 : place - 1;
    }
    return place;
}

double TextField::offsetOf(const Page& page, std::size_t place) const {
    return page
        .sizeOf(encode(characters_.substr(firstShown_, place - std::min(place, firstShown_))),
                typedStyle(page))
        .x;
}

void TextField::draw(const Page& page, bool hasFocus) {
    const auto widthOf = [&](std::size_t first, std::size_t end) {
        return page.sizeOf(encode(characters_.substr(first, end - first)), typedStyle(page)).x;
    };
    if (!hasFocus) {
        firstShown_ = 0;
    } else if (offsetOf(page, cursor_) > line_.width) {
        for (firstShown_ = cursor_; widthOf(firstShown_ - 1, cursor_) <= line_.width;) {
            --firstShown_;
        }
    }
    std::size_t endShown = hasFocus ? cursor_ : 0;
    while (endShown < characters_.size() && offsetOf(page, endShown + 1) <= line_.width) {
        ++endShown;
    }

    const auto xOf = [&](std::size_t place) { return line_.x + offsetOf(page, std::min(place, endShown)); };
    if (hasFocus && cursor_ != anchor_) {
        page.box(Rect::between({xOf(selectionStart()), line_.y}, {xOf(selectionEnd()), line_.bottom()}), 2,
                 {render::faded(page.look().accent, 0.35)});
    }
    page.write(line_, encode(characters_.substr(firstShown_, endShown - firstShown_)), typedStyle(page));
    if (hasFocus) {
        page.box({xOf(cursor_), line_.y, 2, line_.height}, 0, {page.look().accent});
    }
}

} // namespace minipong::gui
