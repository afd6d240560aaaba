#pragma once

#include "minipong/game/level.hpp"
#include "minipong/gui/menu.hpp"

namespace minipong::gui {

/// A short menu that comes up over a screen: in a box with a few lines, or in a scene that fills the page.
class Dialog {
public:
    /// Builds the page around the menu's `items`, so many `seconds` after it came up.
    using Scene = std::function<Widget(const Page& page, const Widgets& items, double seconds)>;
    /// Likewise, for one that shows the items in a way of its own.
    using Stage = std::function<Widget(const Page& page, Menu& menu, bool takesFire, double seconds)>;
    using Aside = std::function<Widget(const Page& page)>;

    Dialog(Text title, std::vector<Text> lines, std::vector<MenuItem> items,
           game::Medal medal = game::Medal::none);
    Dialog(Scene scene, std::vector<MenuItem> items);
    Dialog(Stage stage, std::vector<MenuItem> items, bool isAnimated);

    const Text& title() const { return title_; }
    bool fillsPage() const { return scene_ != nullptr || stage_ != nullptr; }
    /// It changes with time.
    bool isAnimated() const { return isAnimated_; }
    /// It stands beside the lines and the menu, or on a narrow page below them.
    void setAside(Aside aside) { aside_ = std::move(aside); }
    /// Puts an item before the others, which keep the selection.
    void prepend(MenuItem item);

    /// Its menu, laid out on that page.
    Menu& menuOn(const Page& page);
    /// Until it `takesFire`, its menu is dimmed.
    void draw(const Page& page, bool takesFire = true, double seconds = 0);

private:
    Widgets buildItems(const Page& page, bool takesFire);
    Widget build(const Page& page, bool takesFire, double seconds);

    Text title_;
    std::vector<Text> lines_;
    game::Medal medal_ = game::Medal::none;
    Aside aside_;
    Scene scene_;
    Stage stage_;
    bool isAnimated_ = false;
    Menu menu_;
};

} // namespace minipong::gui
