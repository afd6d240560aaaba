#pragma once

#include "minipong/app/context.hpp"
#include "minipong/gui/menu_widgets.hpp"
#include "minipong/gui/widgets.hpp"
#include "minipong/settings/options.hpp"

namespace minipong::app {

/// A screen that is one menu, which keys, controllers and the mouse work alike, and which "back" leaves.
class MenuScreen : public Screen {
public:
    explicit MenuScreen(Context& context) : context_(&context) {}

    void onSignal(const platform::Signal& signal) override;
    void onPointer(const Pointer& pointer) override;
    void draw(const gui::Page& page) override;

protected:
    /// All that the screen shows. This runs for each frame and each input.
    virtual gui::Widget build(const gui::Page& page) = 0;
    virtual void goBack();

    Context& context() const { return *context_; }
    gui::Menu& menu() { return menu_; }
    /// Brings the places of the items up to date.
    void layOut();

    /// Within the page's margins, and in the middle of a very wide one.
    static gui::Widget withMargins(const gui::Page& page, const gui::Widget& content);
    /// A heading above `body`, and below it the hints, a way back to click, and perhaps a footnote.
    gui::Widget framed(const gui::Page& page, const Text& heading, const gui::Widget& body,
                       const std::vector<gui::Hint>& hints, const gui::Widget& footnote = {});
    /// A list with details beside it. In a narrow window they stand above it.
    static gui::Widget withDetails(const gui::Page& page, const gui::Widget& list, double listWidth,
                                   const gui::Widget& details);
    /// Lines up with the words of menu items.
    static gui::Widget indented(const gui::Widget& widget) { return padded(widget, {gui::kItemPadding, 0}); }
    /// A small field, above `caption`. What `frame` refers to must outlast the widget.
    gui::Widget preview(const gui::Page& page, const render::Frame& frame, const content::LevelSet& set,
                        const gui::Widget& caption = {}, const settings::Look* fieldLook = nullptr) const;

    /// A row that shows an option and changes it.
    gui::MenuItem itemFor(const settings::Option& option, game::Mode mode) const;

private:
    Context* context_;
    gui::Menu menu_;
    physics::Rect backButton_;
    bool dragsScrollBar_ = false;
};

} // namespace minipong::app
