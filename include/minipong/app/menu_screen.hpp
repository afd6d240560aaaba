#pragma once

#include "minipong/app/context.hpp"
#include "minipong/settings/options.hpp"

namespace minipong::app {

/// A screen that is one menu, which keys, controllers and the mouse work alike, and which "back" leaves.
class MenuScreen : public Screen {
public:
    explicit MenuScreen(Context& context) : context_(&context) {}

    void onSignal(const platform::Signal& signal) override;
    void onPointer(const Pointer& pointer) override;

protected:
    Context& context() const { return *context_; }
    gui::Menu& menu() { return menu_; }

    /// The background with a heading at the top, and at the bottom the hints and a way back to click.
    void drawFrame(const gui::Page& page, const std::string& heading,
                   const std::vector<gui::Hint>& hints) const;

    /// A row that shows an option and changes it.
    gui::MenuItem itemFor(const settings::Option& option, game::Mode mode) const;

    /// The page with a small field on it.
    void drawPreview(const gui::Page& page, const render::Frame& frame, const content::LevelSet& set,
                     const physics::Rect& place) const;

    virtual void drawBackground(const gui::Page& page) const;
    virtual void goBack();

private:
    Context* context_;
    gui::Menu menu_;
};

/// The page's usual margin, and the heights of its heading and its hints.
inline constexpr double kPageMargin = 84;
inline constexpr double kHeadingY = 62;
inline constexpr double kHintsY = 672;

} // namespace minipong::app
