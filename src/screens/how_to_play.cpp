#include "minipong/app/menu_screen.hpp"
#include "minipong/screens/demo.hpp"
#include "minipong/screens/guide_pages.hpp"
#include "minipong/screens/screens.hpp"

namespace minipong::screens {
namespace {

class HowToPlayScreen : public app::MenuScreen {
public:
    explicit HowToPlayScreen(app::Context& context) : MenuScreen(context) {
        std::vector<gui::MenuItem> items;
        items.reserve(pages_.size());
        for (const GuidePage& each : pages_) {
            items.push_back({.label = each.title, .activate = [this] { readOn(); }});
        }
        menu().setItems(std::move(items));
        menu().select(
            static_cast<int>(std::ranges::find(pages_, context.mode, &GuidePage::mode) - pages_.begin()));
    }

    void refresh() override { showSelected(); }

    bool advance(double seconds) override {
        if (shown_ != menu().selected()) {
            showSelected();
            reading_ = {};
        }
        if (pages_[shown_].mode) {
            demo_.advance(seconds);
        }
        return pages_[shown_].mode.has_value();
    }

    void draw(const gui::Page& page) override {
        // The hints depend on whether the words fit.
        if (!pages_[shown_].mode) {
            layOut();
        }
        MenuScreen::draw(page);
    }

private:
    gui::Widget build(const gui::Page& page) override {
        const GuidePage& shown = pages_[shown_];
        const gui::Widget words = shown.build(page, context().settings().controls);
        const gui::Widget content =
            shown.mode ? gui::column({words, preview(page, demo_.frame(), demo_.set()).growing()}, 20)
                       : scrolled(page, reading_, words);

        const gui::TextStyle style{18, gui::Weight::semiBold, page.look().text};
        const gui::CellSize tab{.minWidth = 200, .height = page.sizeOf("", style).y + 14};
        const gui::Widget tabs = itemGrid(page, menu(), tab, [this, &page, style](int index) {
            return itemContent(page, menu()[index], index == menu().selected(), style);
        });
        const gui::Widget body = page.layout().isNarrow()
                                     ? gui::column({tabs, indented(content).growing()}, 30)
                                     : withDetails(page, tabs, 240, content);

        std::vector hints{page.layout().isNarrow() ? gui::Hint{"← ↑ ↓ →", tr("Page")}
                                                   : app::Hints::upAndDown(tr("Page"))};
        if (reading_.range > 0) {
            hints.push_back(context().hints().accept(tr("Read on")));
        }
        return framed(page, tr("How to play"), body, hints);
    }

    void showSelected() {
        shown_ = menu().selected();
        if (const std::optional<game::Mode> mode = pages_[shown_].mode) {
            demo_.show(context().configuration.of(*mode).rules, context().levels, context().nextSeed());
        }
    }

    /// For a page that a small window cannot hold. From its end it goes back to the top.
    void readOn() {
        reading_.offset =
            reading_.offset < reading_.range ? reading_.offset + reading_.viewport.height * 0.8 : 0;
    }

    std::vector<GuidePage> pages_ = guidePages();
    int shown_ = 0;
    gui::Scroll reading_;
    Demo demo_;
};

} // namespace

std::unique_ptr<app::Screen> howToPlayScreen(app::Context& context) {
    return std::make_unique<HowToPlayScreen>(context);
}

} // namespace minipong::screens
