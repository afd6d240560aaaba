#pragma once

#include "minipong/gui/widget.hpp"
#include "minipong/platform/sdl.hpp"

namespace minipong::gui {

/// One line that can be typed into, with a cursor and a selection. Places count characters.
class TextField {
public:
    static constexpr std::size_t kMaxLength = 100;

    /// `text` may be longer than can be typed.
    explicit TextField(std::string_view text, std::size_t maxLength = kMaxLength, double textSize = 16);

    std::string text() const;
    std::string selection() const;

    void selectAll();
    /// Deletes the selection, or else the character before the cursor.
    void backspace() { onKey({SDL_SCANCODE_BACKSPACE, SDLK_BACKSPACE, KMOD_NONE, 0}); }
    /// In place of the selection, as far as there is room. Line breaks become spaces.
    void insert(std::string_view typed);
    /// Moves, selects, deletes, and works the clipboard. Returns false for a key that does none of that.
    bool onKey(const SDL_Keysym& key);
    /// For the pointer, in the layout of widget(). With `selects`, the selection's other end stays.
    void pointAt(const Page& page, Vec2 point, bool selects);

    Widget widget(const Page& page, bool hasFocus);

private:
    TextStyle typedStyle(const Page& page) const { return {textSize_, Weight::medium, page.look().text}; }
    std::size_t selectionStart() const { return std::min(cursor_, anchor_); }
    std::size_t selectionEnd() const { return std::max(cursor_, anchor_); }
    void moveTo(std::size_t place, bool selects);
    /// One character or word to the left, or with `forwards` to the right.
    std::size_t placeBeside(bool forwards, bool byWord) const;
    bool onShortcut(SDL_Keycode key);
    /// From the first character in view.
    double offsetOf(const Page& page, std::size_t place) const;
    void draw(const Page& page, bool hasFocus);

    std::size_t maxLength_;
    double textSize_;
    std::u32string characters_;
    std::size_t cursor_;
    std::size_t anchor_; ///< The other end of the selection.
    std::size_t firstShown_ = 0;
    Rect line_; ///< Where the characters stand.
};

} // namespace minipong::gui
