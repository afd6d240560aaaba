#pragma once

#include "minipong/app/menu_screen.hpp"
#include "minipong/app/set_library.hpp"

namespace minipong::app {

/// A long list of level sets, with the selected one shown beside it.
class SetListScreen : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    /// Left and right turn pages.
    void onSignal(const platform::Signal& signal) override;

protected:
    /// A damaged one cannot be chosen.
    void setEntries(std::vector<LibraryEntry> entries,
                    const std::function<void(const LibraryEntry&)>& choose);
    /// `verb` says what choosing a set does, and `tools` stand above the list.
    gui::Widget buildList(const gui::Page& page, const Text& heading, const Text& verb,
                          const Text& footnote = {}, const gui::Widget& tools = {});
    /// Empty if no set is listed.
    Path selectedFile();
    /// Selects the first set if that one is not listed.
    void selectFile(const Path& file);

private:
    std::vector<LibraryEntry> entries_;
};

} // namespace minipong::app
