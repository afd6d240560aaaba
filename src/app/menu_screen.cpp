#include "minipong/app/menu_screen.hpp"

namespace minipong::app {
namespace {

using gui::Widget;
using physics::Rect;
using physics::Vec2;

constexpr double kWheelStep = 110;
constexpr double kWidestContent = 1240;
/// In a narrow window, details take this share of its height.
constexpr double kDetailsShare = 0.36;

} // namespace

void MenuScreen::onSignal(const platform::Signal& signal) {
    if (signal.command == platform::Command::back) {
        goBack();
    } else if (signal.command) {
        layOut();
        if (!signal.isWheel ||
            !menu_.scrollBy(signal.command == platform::Command::up ? -kWheelStep : kWheelStep)) {
            context_->sound(menu_.handle(*signal.command));
        }
    }
}

void MenuScreen::onPointer(const Pointer& pointer) {
    layOut();
    if (pointer.kind != Pointer::Kind::moved) {
        dragsScrollBar_ = pointer.kind == Pointer::Kind::pressed && menu_.isOnScrollBar(pointer.onPage);
    }
    if (dragsScrollBar_) {
        menu_.scrollTo(pointer.onPage);
    } else if (pointer.kind == Pointer::Kind::pressed && backButton_.grown(8).contains(pointer.onPage)) {
        goBack();
    } else if (pointer.kind != Pointer::Kind::released) {
        context_->sound(pointer.actOn(menu_));
    }
}

void MenuScreen::draw(const gui::Page& page) {
    gui::DrawList list{.background = [&] { context_->field.drawEmpty(page.canvas(), page.look()); }};
    build(page).place(page.area(), list);
    list.draw();
}

void MenuScreen::goBack() {
    context_->sound(gui::Feedback::moved);
    context_->screens.pop();
}

void MenuScreen::layOut() {
    const gui::Page page = context_->page();
    build(page).layOut(page.area());
}

Widget MenuScreen::withMargins(const gui::Page& page, const Widget& content) {
    const Vec2 size = page.area().size();
    const double side =
        std::max(page.layout().isNarrow() ? 22 : size.x * 0.05, (size.x - kWidestContent) / 2);
    return padded(content, {side, std::clamp((size.y - 480) / 7, 10.0, 34.0)});
}

Widget MenuScreen::framed(const gui::Page& page, const Text& heading, const Widget& body,
                          const std::vector<gui::Hint>& hints, const Widget& footnote) {
    gui::Widgets bottom{located(hint(page, context_->hints().back()), backButton_)};
    for (const gui::Hint& each : hints) {
        bottom.push_back(hint(page, each));
    }
    bottom.push_back(footnote);
    return withMargins(page, gui::column({indented(label(page, heading, page.figure())), body.growing(),
                                          indented(flow(std::move(bottom), {.gap = {26, 8}}))},
                                         18));
}

Widget MenuScreen::withDetails(const gui::Page& page, const Widget& list, double listWidth,
                               const Widget& details) {
    if (page.layout().isNarrow()) {
        return gui::column(
            {gui::sized({0, page.area().height * kDetailsShare}, indented(details)), list.growing()}, 16);
    }
    return gui::row({gui::sized({std::min(listWidth, page.area().width * 0.55), 0}, list),
                     gui::sized({}, indented(details)).growing()},
                    30);
}

Widget MenuScreen::preview(const gui::Page& page, const render::Frame& frame, const content::LevelSet& set,
                           const Widget& caption, const settings::Look* fieldLook) const {
    const auto drawField = [context = context_, &page, frame, &set, fieldLook](const Rect& place) {
        settings::Look look = fieldLook != nullptr ? *fieldLook : page.look();
        look.page = page.look().page;
        look.pageTop = page.look().pageTop;
        look.pageBottom = page.look().pageBottom;
        look.tiled = false;
        const render::Camera camera =
            render::cameraFor(frame.world, look, page.layout().toPixels(place), frame.fraction);
        context->field.draw(render::painterFor(page.canvas(), look, set, frame.world), frame, camera);
    };
    // The field keeps its place while the caption changes.
    constexpr double kCaptionHeight = 78;
    constexpr double kGap = 18;
    const auto place = [=](const Rect& rect, gui::DrawList& list) {
        const double below =
            caption.isEmpty() ? 0 : std::max(kCaptionHeight, caption.measure(rect.width).y) + kGap;
        const double height = std::clamp(rect.height - below, 1.0, std::max(1.0, rect.width * 0.75));
        const Rect field{rect.x, rect.y + std::max(0.0, rect.height - below - height) / 2,
                         std::max(1.0, rect.width), height};
        list.background = [drawField, field] { drawField(field); };
        caption.place({rect.x, field.bottom() + kGap, rect.width, below - kGap}, list);
    };
    return {[](double /*maxWidth*/) { return Vec2{}; }, place};
}

gui::MenuItem MenuScreen::itemFor(const settings::Option& option, game::Mode mode) const {
    Configuration& configuration = context_->configuration;
    const auto adjust = [&configuration, option, mode](int direction) {
        configuration.choose(option.path, stepped(option, configuration.of(mode), direction));
    };
    return {.label = option.label, .value = describe(option, configuration.of(mode)), .adjust = adjust};
}

} // namespace minipong::app
