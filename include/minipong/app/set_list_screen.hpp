#pragma once

#include "minipong/app/menu_screen.hpp"

namespace minipong::app {

/// A long list of level sets, with the selected one shown beside it.
class SetListScreen : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    /// Left and right turn pages.
    void onSignal(const platform::Signal& signal) override;

protected:
    void setRows(std::vector<gui::MenuItem> rows);

    /// `verb` says what choosing a set does.
    void drawList(const gui::Page& page, const std::string& heading, const char* verb);

    /// The first levels of `set`. It is null for a damaged one, and `blurb` then says what is wrong.
    static void drawSet(const gui::Page& page, const std::string& name, const std::string& blurb,
                        const content::LevelSet* set);
};

} // namespace minipong::app
