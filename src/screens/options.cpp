#include "minipong/app/menu_screen.hpp"
#include "minipong/base/system_text.hpp"
#include "minipong/gui/widgets.hpp"
#include "minipong/screens/screens.hpp"

namespace minipong::screens {
namespace {

constexpr physics::Rect kFirstRow{app::kPageMargin - 18, 102, 560, 35};
constexpr double kOptionsPitch = 36;
constexpr physics::Rect kOptionsPreview{720, 150, 476, 357};

class OptionsScreen : public app::MenuScreen {
public:
    OptionsScreen(app::Context& context, play::RuleFollower* game) : app::MenuScreen(context), game_(game) {}

    void refresh() override {
        std::vector<gui::MenuItem> items;
        for (const settings::Option& option : settings::optionRows()) {
            items.push_back(game_ != nullptr && settings::isRule(option) ? gameItem(option)
                                                                         : itemFor(option, context().mode));
        }
        items.push_back({.label = text::kControls,
                         .activate = [this] { context().screens.push(controlsScreen(context())); }});
        items.push_back({.label = text::kSettingsFile, .activate = [this] { openSettingsFile(); }});
        menu().setItems(inLine(std::move(items), kFirstRow, kOptionsPitch));
        sample_ = app::createWorld({context().mode, context().levels},
                                   game_ != nullptr ? game_->source().wanted : context().settings().rules, 1);
    }

    bool advance(double seconds) override {
        if (opened_.valid() && opened_.wait_for(std::chrono::seconds(0)) == std::future_status::ready &&
            !opened_.get()) {
            Problems problems;
            problems.warn(fmt::format(text::kCannotOpen, context().configuration.file().string()));
            context().notices.add(problems);
        }
        return app::MenuScreen::advance(seconds);
    }

    void draw(const gui::Page& page) override {
        const app::Hints hints = context().hints();
        drawFrame(page, text::kOptions,
                  {app::Hints::choose(), app::Hints::change(), hints.accept(text::kSelect)});
        drawMenu(page, menu(), {18, render::Weight::semiBold, page.look().text});
        page.text({kOptionsPreview.x, 566}, text::kSettingsFileLabel, page.label());
        page.text({kOptionsPreview.x, 590}, asUtf8(context().configuration.file().string()),
                  page.note().within(520));
    }

private:
    /// A still of the game, so that a theme or difficulty shows at once.
    void drawBackground(const gui::Page& page) const override {
        drawPreview(page, {sample_, render::VisualEffects(), 1}, context().levels->set, kOptionsPreview);
    }

    gui::MenuItem gameItem(const settings::Option& option) {
        const settings::Settings own{.rules = game_->source().wanted};
        const auto adjust = [this, option, own](int direction) {
            const std::string value = stepped(option, own, direction);
            game_->choose(option.path, value);
            context().configuration.choose(option.path, value);
        };
        return {.label = option.label, .value = describe(option, own), .adjust = adjust};
    }

    void openSettingsFile() { opened_ = platform::openWithDesktop(context().configuration.file()); }

    play::RuleFollower* game_; ///< Null on the title.
    game::World sample_;
    std::future<bool> opened_;
};

} // namespace

std::unique_ptr<app::Screen> optionsScreen(app::Context& context, play::RuleFollower* game) {
    return std::make_unique<OptionsScreen>(context, game);
}

} // namespace minipong::screens
