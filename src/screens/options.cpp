#include "minipong/app/menu_screen.hpp"
#include "minipong/base/text.hpp"
#include "minipong/gui/widgets.hpp"
#include "minipong/play/game_loop.hpp"
#include "minipong/screens/screens.hpp"

namespace minipong::screens {
namespace {

class OptionsScreen : public app::MenuScreen {
public:
    OptionsScreen(app::Context& context, play::RuleFollower* game) : app::MenuScreen(context), game_(game) {}

    void refresh() override {
        std::vector<gui::MenuItem> items;
        headings_.clear();
        descriptions_.clear();
        const auto add = [&](gui::MenuItem item, const Text& description) {
            items.push_back(std::move(item));
            descriptions_.push_back(description);
        };
        for (const settings::OptionGroup& group : settings::optionGroups()) {
            headings_[items.size()] = group.heading;
            for (const settings::Option& option : group.options) {
                add(game_ != nullptr && isRule(option) ? gameItem(option) : itemFor(option, context().mode),
                    option.description);
            }
        }
        add({.label = tr("Keys and buttons"),
             .activate = [this] { context().screens.push(controlsScreen(context())); }},
            {});
        headings_[items.size()] = tr("MUCH MORE");
        add({.label = tr("Open the settings file"), .activate = [this] { openSettingsFile(); }},
            context().configuration.file().string());
        menu().setItems(std::move(items));
        sample_ = app::createWorld({context().mode, context().levels},
                                   game_ != nullptr ? game_->source().wanted : context().settings().rules, 1);
    }

    bool advance(double seconds) override {
        if (opened_.valid() && opened_.wait_for(std::chrono::seconds(0)) == std::future_status::ready &&
            !opened_.get()) {
            Problems problems;
            problems.warn(tr("{file}: no program could be started for it; open it in any text editor",
                             context().configuration.file().string()));
            context().notices.add(problems);
        }
        return app::MenuScreen::advance(seconds);
    }

private:
    gui::Widget build(const gui::Page& page) override {
        gui::Widgets rows;
        for (int index = 0; index < menu().size(); ++index) {
            if (const auto heading = headings_.find(index); heading != headings_.end()) {
                rows.push_back(groupHeading(page, heading->second));
            }
            rows.push_back(menuRow(page, menu(), index, {18, gui::Weight::semiBold, page.look().text}));
        }
        // A still of the game, so that a theme or difficulty shows at once.
        const gui::Widget description =
            aligned(paragraph(page, descriptions_[menu().selected()], page.note().centred()), {0.5, 0});
        const gui::Widget sample = preview(page, still_.frameOf(sample_), context().levels->set, description);
        return framed(page, tr("Options"),
                      withDetails(page, scrolled(page, menu().scroll(), gui::column(rows)), 540, sample),
                      {app::Hints::upAndDown(), menu()[menu().selected()].adjust
                                                    ? app::Hints::leftAndRight()
                                                    : context().hints().accept(tr("Select"))});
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

    play::RuleFollower* game_;             ///< Null on the title.
    std::map<std::size_t, Text> headings_; ///< By the row that they stand above.
    std::vector<Text> descriptions_;       ///< By row.
    game::World sample_;
    play::GameLoop still_;
    std::future<bool> opened_;
};

} // namespace

std::unique_ptr<app::Screen> optionsScreen(app::Context& context, play::RuleFollower* game) {
    return std::make_unique<OptionsScreen>(context, game);
}

} // namespace minipong::screens
