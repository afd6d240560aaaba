#include "minipong/app/menu_screen.hpp"
#include "minipong/app/running_game.hpp"
#include "minipong/app/screens.hpp"
#include "minipong/data/text.hpp"
#include "minipong/game/computer.hpp"
#include "minipong/view/widgets.hpp"

namespace minipong::app {
namespace {

using game::Mode;

constexpr physics::Rect kPreview{560, 110, 640, 480};
constexpr int kModeCount = static_cast<int>(data::kNames<Mode>.size());

class TitleScreen : public MenuScreen {
public:
    explicit TitleScreen(Context& context) : MenuScreen(context) {}

    void refresh() override {
        std::vector<ui::MenuItem> modes;
        for (const Mode mode : data::allOf<Mode>()) {
            modes.push_back(modeItem(mode));
        }
        const auto opens = [this](auto screen) {
            return [this, screen] { context().screens.push(screen(context())); };
        };
        const std::vector<ui::MenuItem> others{
            {.label = text::kLevels, .activate = opens(levelSetsScreen)},
            {.label = text::kEditor, .activate = opens(editorStartScreen)},
            {.label = text::kOptions, .activate = opens(optionsScreen)},
            {.label = text::kHelp, .activate = opens(helpScreen)},
            {.label = text::kQuit, .activate = [this] { context().screens.quit(); }},
        };
        std::vector<ui::MenuItem> items = inLine(std::move(modes), {66, 208, 400, 43}, 46);
        std::ranges::move(inLine(others, {66, 458, 400, 38}, 41), std::back_inserter(items));
        const bool onAMode = menu().selected() < kModeCount;
        menu().setItems(std::move(items));
        if (onAMode) {
            menu().select(static_cast<int>(context().mode));
        }
        context().devices.setPlayers(1);
        context().audio.playMusic(data::Sound::titleMusic);
        startPreview();
    }

    bool advance(double seconds) override {
        if (menu().selected() < kModeCount) {
            context().mode = static_cast<Mode>(menu().selected());
        }
        if (preview_->world().outcome != game::Outcome::playing ||
            preview_->world().rules.mode != context().mode) {
            startPreview();
        }
        preview_->advance(seconds, game::autoplayInput);
        return true;
    }

    void draw(const view::Page& page) override {
        drawPreview(page, preview_->moment(), kPreview);
        drawLogo(page, {80, 128});
        for (int index = 0; index < menu().size(); ++index) {
            const ui::MenuItem& item = menu().items()[index];
            const view::TextStyle style = index < kModeCount
                                              ? view::TextStyle{25, view::Weight::semiBold, page.look().text}
                                              : page.item().in(page.look().dimText);
            drawMenuItem(page, item, item.bounds, index == menu().selected(), style);
        }

        const double middle = kPreview.centre().x;
        page.text({middle, kPreview.bottom() + 32}, blurb(),
                  view::TextStyle{18, view::Weight::medium, page.look().dimText}.centred().within(680));
        const std::int64_t best =
            context().records.of(boardFor(context().settings(), context().levels->id)).bestScore;
        if (best > 0) {
            page.text({middle, kHintsY - 12},
                      fmt::format(fmt::runtime(isDuel(context().mode) ? text::kBestRally : text::kBest),
                                  text::grouped(best)),
                      page.note().in(page.look().accent).centred());
        }
        const Hints hints = context().hints();
        std::vector row{hints.choose(),
                        hints.accept(menu().selected() < kModeCount ? text::kPlay : text::kSelect)};
        if (menu().items()[menu().selected()].adjust) {
            row.push_back(hints.change());
        }
        page.hints({kPageMargin, kHintsY - 12}, row);
    }

private:
    /// There is nothing behind the title, and a stray key must not close the game: it goes to Quit.
    void goBack() override { menu().select(menu().size() - 1); }

    ui::MenuItem modeItem(Mode mode) {
        ui::MenuItem item;
        if (mode != Mode::sandbox) {
            item = itemFor(isDuel(mode) ? ui::opponentOption() : ui::difficultyOption(), mode);
        }
        item.label = text::kModes[mode];
        item.activate = [this, mode] { startGame(context(), {mode, context().levels}); };
        return item;
    }

    void startPreview() {
        game::Rules rules = context().settings().rules;
        // The preview joins the match a few goals in, so that a field that will turn does.
        constexpr int kGoalsIn = 3;
        rules.turning.rate += isDuel(rules.mode) ? kGoalsIn * rules.turning.gain : 0;
        constexpr int kLevelsShown = 4;
        const std::uint64_t seed = context().nextSeed();
        const game::LevelSpan span{.first = static_cast<int>(seed % kLevelsShown)};
        preview_.emplace(createWorld({rules.mode, context().levels, span}, rules, seed));
    }

    std::string blurb() const {
        const Mode mode = context().mode;
        if (mode == Mode::pong) {
            return text::kOpponentBlurbs[context().settings().rules.opponent];
        }
        const NamedSet& levels = *context().levels;
        if (mode == Mode::breakout && !levels.isCampaign) {
            return fmt::format(text::kSetBlurb, levels.set.title, text::levelCount(levels.set.levels.size()));
        }
        return text::kModeBlurbs[mode];
    }

    std::optional<RunningGame> preview_;
};

} // namespace

std::unique_ptr<Screen> titleScreen(Context& context) {
    return std::make_unique<TitleScreen>(context);
}

void startGame(Context& context, GameChoice choice) {
    context.mode = choice.mode;
    context.levels = choice.levels;
    context.screens.popToTitle();
    context.screens.push(playScreen(context, std::move(choice)));
}

} // namespace minipong::app
