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
    OptionsScreen(Context& context, RuleFollower* game) : MenuScreen(context), game_(game) {}

    void refresh() override {
        std::vector<ui::MenuItem> items;
        for (const ui::Option& option : ui::optionRows()) {
            items.push_back(game_ != nullptr && ui::isRule(option) ? gameItem(option)
                                                                   : itemFor(option, context().mode));
        }
        items.push_back({.label = text::kControls,
                         .activate = [this] { context().screens.push(controlsScreen(context())); }});
        items.push_back({.label = text::kSettingsFile, .activate = [this] { openSettingsFile(); }});
        menu().setItems(inLine(std::move(items), kFirstRow, kRowPitch));
        sample_ = createWorld({context().mode, context().levels},
                              game_ != nullptr ? game_->source().wanted : context().settings().rules, 1);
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

    ui::MenuItem gameItem(const ui::Option& option) {
        const data::Settings own{.rules = game_->source().wanted};
        const auto adjust = [this, option, own](int direction) {
            const std::string value = stepped(option, own, direction);
            game_->choose(option.path, value);
            context().configuration.choose(option.path, value);
        };
        return {.label = option.label, .value = describe(option, own), .adjust = adjust};
    }

    void openSettingsFile() { opened_ = platform::openWithDesktop(context().configuration.file()); }

    RuleFollower* game_; ///< Null on the title.
    game::World sample_;
    std::future<bool> opened_;
};

} // namespace

std::unique_ptr<Screen> optionsScreen(Context& context, RuleFollower* game) {
    return std::make_unique<OptionsScreen>(context, game);
}

} // namespace minipong::app
