#pragma once

#include "minipong/game/level.hpp"
#include "minipong/gui/menu.hpp"

namespace minipong::gui {

/// A box in the middle of the page, with a few lines and a short menu.
class Dialog {
public:
    Dialog(Text title, std::vector<Text> lines, std::vector<MenuItem> items,
           game::Medal medal = game::Medal::none);

    const Text& title() const { return title_; }
    /// Its menu, laid out on that page.
    Menu& menuOn(const Page& page);
    /// Until it `takesFire`, its menu is dimmed.
    void draw(const Page& page, bool takesFire = true);

private:
    Widget build(const Page& page, bool takesFire);

    Text title_;
    std::vector<Text> lines_;
    game::Medal medal_;
    Menu menu_;
};

} // namespace minipong::gui
