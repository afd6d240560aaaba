#pragma once

#include "minipong/app/menu_screen.hpp"
#include "minipong/screens/demo.hpp"

namespace minipong::screens {

/// A menu that starts games, and shows the selected mode being played.
class ModeMenu : public app::MenuScreen {
public:
    using MenuScreen::MenuScreen;

protected:
    /// It starts the mode, and changes its difficulty or opponent.
    gui::MenuItem modeItem(game::Mode mode);
    /// Makes it the mode of the settings and of the demo.
    void show(game::Mode mode);
    /// The demo of that mode, with a word on it and its record.
    gui::Widget modePreview(const gui::Page& page);
    static gui::Widget blurb(const gui::Page& page, const Text& words, const Text& more = {});
    std::vector<gui::Hint> hintsFor(bool startsAGame);

    Demo& demo() { return demo_; }
    /// True once after a game has been started from here.
    bool takeHasPlayed() { return std::exchange(hasPlayed_, false); }
    void noteHasPlayed() { hasPlayed_ = true; }

private:
    Demo demo_;
    std::int64_t best_ = 0;
    bool hasPlayed_ = false;
};

} // namespace minipong::screens
