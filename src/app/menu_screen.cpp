#include "minipong/app/menu_screen.hpp"

#include "minipong/render/field_view.hpp"

namespace minipong::app {
namespace {

constexpr physics::Rect kBackButton{kPageMargin - 10, kHintsY - 20, 110, 40};

} // namespace

void MenuScreen::onSignal(const platform::Signal& signal) {
    if (signal.command == platform::Command::back) {
        goBack();
    } else if (signal.command) {
        context_->sound(menu_.handle(*signal.command));
    }
}

void MenuScreen::onPointer(const Pointer& pointer) {
    if (pointer.kind == Pointer::Kind::moved) {
        context_->sound(menu_.hover(pointer.onPage));
    } else if (pointer.kind == Pointer::Kind::pressed && kBackButton.contains(pointer.onPage)) {
        goBack();
    } else if (pointer.kind == Pointer::Kind::pressed) {
        context_->sound(menu_.click(pointer.onPage));
    }
}

void MenuScreen::drawFrame(const gui::Page& page, const std::string& heading,
                           const std::vector<gui::Hint>& hints) const {
    drawBackground(page);
    page.text({kPageMargin, kHeadingY}, heading, page.figure().within(700));
    std::vector<gui::Hint> row{context_->hints().back()};
    row.insert(row.end(), hints.begin(), hints.end());
    page.hints({kPageMargin, kHintsY}, row);
}

gui::MenuItem MenuScreen::itemFor(const settings::Option& option, game::Mode mode) const {
    Configuration& configuration = context_->configuration;
    const auto adjust = [&configuration, option, mode](int direction) {
        configuration.choose(option.path, stepped(option, configuration.of(mode), direction));
    };
    return {.label = option.label, .value = describe(option, configuration.of(mode)), .adjust = adjust};
}

void MenuScreen::drawPreview(const gui::Page& page, const render::Frame& frame, const content::LevelSet& set,
                             const physics::Rect& place) const {
    settings::Look look = page.look();
    look.tiled = false;
    const render::Camera camera =
        render::cameraFor(frame.world, look, page.layout().toPixels(place), frame.fraction);
    context_->field.draw(render::painterFor(page.canvas(), look, set, frame.world), frame, camera);
}

void MenuScreen::drawBackground(const gui::Page& page) const {
    context_->field.drawEmpty(page.canvas(), page.look());
}

void MenuScreen::goBack() {
    context_->sound(gui::Feedback::moved);
    context_->screens.pop();
}

} // namespace minipong::app
