#pragma once

#include "minipong/app/context.hpp"
#include "minipong/gui/text_field.hpp"

namespace minipong::app {

/// Hands typed text and the keys that edit it to `field`. Returns true if the event was one of those, or a
/// letter's key that must not also do its usual job. The arrows, Enter and Esc are left to the menu.
bool typeInto(gui::TextField& field, const SDL_Event& event);

/// A line of text that the player is asked for.
struct TextQuestion {
    Text heading;
    std::string text; ///< What is typed takes its place.
    std::size_t maxLength;
    std::vector<std::string> suggestions;                                   ///< Each answers with one press.
    std::function<gui::Widget(const gui::Page&, const std::string&)> shown; ///< What the text would come to.
    std::function<void(const std::string&)> answer;                         ///< Not called if they go back.
};

/// It has keys of its own, for the mouse and controllers.
std::unique_ptr<Screen> textScreen(Context& context, TextQuestion question);

} // namespace minipong::app
