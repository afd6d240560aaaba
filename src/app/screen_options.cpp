#include "minipong/app/menu_screen.hpp"
#include "minipong/app/screens.hpp"
#include "minipong/data/system_text.hpp"
#include "minipong/view/widgets.hpp"

namespace minipong::app {
namespace {

constexpr physics::Rect kFirstRow{kPageMargin - 18, 102, 560, 35};
constexpr double kRowPitch = 36;
constexpr physics::Rect kPreview{720, 150, 476, 357};

class OptionsScreen : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    void refresh() override {
        std::vector<ui::MenuItem> items;
        for (const ui::Option& option : ui::optionRows()) {
            items.push_back(itemFor(option, context().mode));
        }
        items.push_back({.label = text::kControls,
                         .activate = [this] { context().screens.push(controlsScreen(context())); }});
        items.push_back({.label = text::kSettingsFile, .activate = [this] { openSettingsFile(); }});
        menu().setItems(inLine(std::move(items), kFirstRow, kRowPitch));
        sample_ = createWorld({context().mode, context().levels}, context().settings().rules, 1);
    }

    bool advance(double seconds) override {
        if (opened_.valid() && opened_.wait_for(std::chrono::seconds(0)) == std::future_status::ready &&
            !opened_.get()) {
            data::Problems problems;
            problems.warn(fmt::format(text::kCannotOpen, context().configuration.file().string()));
            context().notices.add(problems);
        }
        return MenuScreen::advance(seconds);
    }

    void draw(const view::Page& page) override {
        const Hints hints = context().hints();
        drawFrame(page, text::kOptions, {Hints::choose(), Hints::change(), hints.accept(text::kSelect)});
        drawMenu(page, menu(), {18, view::Weight::semiBold, page.look().text});
        page.text({kPreview.x, 566}, text::kSettingsFileLabel, page.label());
        page.text({kPreview.x, 590}, data::asUtf8(context().configuration.file().string()),
                  page.note().within(520));
    }

private:
    /// A still of the game, so that a theme or difficulty shows at once.
    void drawBackground(const view::Page& page) const override {
        drawPreview(page, {sample_, view::Effects(), 1}, context().levels->set, kPreview);
    }

    void openSettingsFile() { opened_ = platform::openWithDesktop(context().configuration.file()); }

    game::World sample_;
    std::future<bool> opened_;
};

} // namespace

std::unique_ptr<Screen> optionsScreen(Context& context) {
    return std::make_unique<OptionsScreen>(context);
}

} // namespace minipong::app
