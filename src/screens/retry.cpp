#include "minipong/play/play_screen.hpp"
#include "minipong/play/results.hpp"
#include "minipong/screens/screens.hpp"

namespace minipong::screens {
namespace {

/// It is a game of its own, so whatever is won or lost in it, the one below goes on as it stood.
class RetryScreen : public play::PlayScreen {
public:
    RetryScreen(app::Context& context, const app::GameChoice& level, storage::RuleSource rules,
                std::function<void()> goOn)
        : PlayScreen(context, play::Playthrough(context, level, std::move(rules), play::Occasion::retry)),
          goOn_(std::move(goOn)) {}

    /// The game below takes the devices only once this one has let go of them.
    void onLeave() override {
        PlayScreen::onLeave();
        if (wantsToGoOn_) {
            goOn_();
        }
    }

private:
    std::vector<gui::MenuItem> pauseItems() override {
        return {{.label = tr("Restart"), .activate = [this] { startOver(); }}};
    }

    gui::Dialog gameOverDialog() override {
        const auto goOn = [this] {
            wantsToGoOn_ = true;
            context().screens.pop();
        };
        std::vector<gui::MenuItem> items{
            {.label = tr("Next level"), .activate = goOn},
            {.label = tr("Retry"), .activate = [this] { startOver(); }},
            {.label = tr("Quit to title"), .activate = [this] { context().screens.popToTitle(); }}};
        return play::retryDialog(now(), play().info().log, std::move(items));
    }

    Text leaveLabel() const override { return tr("Give up this retry"); }

    std::function<void()> goOn_;
    bool wantsToGoOn_ = false;
};

} // namespace

std::unique_ptr<app::Screen> retryScreen(app::Context& context, const app::GameChoice& level,
                                         storage::RuleSource rules, std::function<void()> goOn) {
    return std::make_unique<RetryScreen>(context, level, std::move(rules), std::move(goOn));
}

} // namespace minipong::screens
