#include "minipong/app/menu_screen.hpp"
#include "minipong/base/text.hpp"
#include "minipong/editor/editor_screens.hpp"
#include "minipong/gui/widgets.hpp"
#include "minipong/play/results.hpp"
#include "minipong/play/running_game.hpp"
#include "minipong/play/scorekeeper.hpp"
#include "minipong/screens/screens.hpp"
#include "minipong/settings/labels.hpp"

#include <utility>

namespace minipong::screens {
namespace {

using game::Mode;

constexpr physics::Rect kPreview{560, 110, 640, 480};
constexpr physics::Rect kFirstMode{66, 232, 400, 43};
constexpr double kModePitch = 46;
constexpr physics::Rect kContinue{66, 186, 228, 43};
constexpr physics::Rect kSavedGames{300, 186, 166, 43};
constexpr physics::Rect kFirstMinor{66, 486, 197, 38};
constexpr physics::Vec2 kMinorPitch{203, 41};
constexpr int kModeCount = static_cast<int>(kNames<Mode>.size());

class TitleScreen : public app::MenuScreen {
public:
    explicit TitleScreen(app::Context& context) : app::MenuScreen(context) {}

    void refresh() override {
        followStartMode(context(), std::nullopt);
        // Coming back from a game or starting up, as opposed to an option that has changed.
        const bool arrives = menu().size() == 0 || std::exchange(leftForAGame_, false);
        const int fromEnd = menu().size() - menu().selected();
        context().records.reload();
        findLatestGame();
        menu().setItems(items());
        menu().select(arrives ? (saved_ ? 0 : static_cast<int>(context().mode)) : menu().size() - fromEnd);
        context().devices.setPlayers(1);
        context().audio.playMusic(settings::Sound::titleMusic);
        startPreview();
    }

    /// A window that opens under a resting pointer reports it as moved, which must not take the selection.
    void onPointer(const app::Pointer& pointer) override {
        constexpr double kOpeningSeconds = 0.5;
        if (pointer.kind != app::Pointer::Kind::moved || age_ > kOpeningSeconds) {
            app::MenuScreen::onPointer(pointer);
        }
    }

    bool advance(double seconds) override {
        age_ += seconds;
        const int row = menu().selected() - firstMode();
        if (row < kModeCount) {
            context().mode = row < 0 ? saved_->world.rules.mode : static_cast<Mode>(row);
        }
        if (preview_->world().outcome != game::Outcome::playing ||
            preview_->world().rules.mode != context().mode) {
            startPreview();
        }
        preview_->advance(seconds,
                          [](const game::World& /*world*/) { return game::Input{.autoplay = true}; });
        return !isOnContinue();
    }

    void draw(const gui::Page& page) override {
        if (isOnContinue()) {
            drawPreview(page, {saved_->world, render::VisualEffects(), 1}, saved_->info.levels->set,
                        kPreview);
        } else {
            drawPreview(page, preview_->frame(), context().levels->set, kPreview);
        }
        drawLogo(page, {80, 112});
        for (int index = 0; index < menu().size(); ++index) {
            const gui::MenuItem& item = menu().items()[index];
            const gui::TextStyle major{25, render::Weight::semiBold, page.look().text};
            drawMenuItem(page, item, item.bounds, index == menu().selected(),
                         isGameRow(index) ? major : page.item().in(page.look().dimText));
        }

        const double middle = kPreview.centre().x;
        page.text({middle, kPreview.bottom() + 32}, blurb(),
                  gui::TextStyle{18, render::Weight::medium, page.look().dimText}.centred().within(680));
        if (best_ > 0 && !isOnContinue()) {
            page.text({middle, app::kHintsY - 12},
                      fmt::format(fmt::runtime(isDuel(context().mode) ? text::kBestRally : text::kBest),
                                  text::grouped(best_)),
                      page.note().in(page.look().accent).centred());
        }
        const app::Hints hints = context().hints();
        std::vector row{app::Hints::choose(),
                        hints.accept(isGameRow(menu().selected()) ? text::kPlay : text::kSelect)};
        if (menu().items()[menu().selected()].adjust) {
            row.push_back(app::Hints::change());
        }
        page.hints({app::kPageMargin, app::kHintsY - 12}, row);
    }

private:
    int firstMode() const { return saved_ ? 2 : 0; }
    bool isGameRow(int index) const { return index < firstMode() + kModeCount && !(saved_ && index == 1); }
    bool isOnContinue() { return menu().selected() < firstMode(); }

    /// There is nothing behind the title, and a stray key must not close the game: it goes to Quit.
    void goBack() override { menu().select(menu().size() - 1); }

    void findLatestGame() {
        const std::optional<storage::Saves> saves = context().saves();
        Problems problems;
        std::optional<storage::SavedGame> before = std::exchange(saved_, std::nullopt);
        for (const storage::SaveSummary& game :
             saves ? saves->listForPlayer(problems) : std::vector<storage::SaveSummary>{}) {
            const bool isLoaded = before && game.id == savedId_ && game.savedAt == before->savedAt;
            saved_ = isLoaded ? std::exchange(before, std::nullopt) : saves->peek(game.id, problems);
            if (saved_) {
                savedId_ = game.id;
                break;
            }
        }
        context().notices.add(problems);
    }

    std::vector<gui::MenuItem> items() {
        std::vector<gui::MenuItem> all;
        for (const Mode mode : allOf<Mode>()) {
            all.push_back(modeItem(mode));
        }
        all = inLine(std::move(all), kFirstMode, kModePitch);
        if (saved_) {
            const auto resume = [this] {
                leftForAGame_ = true;
                if (!resumeGame(context(), savedId_)) {
                    refresh();
                }
            };
            const auto list = [this] {
                leftForAGame_ = true;
                context().screens.push(savedGamesScreen(context()));
            };
            all.insert(all.begin(), {{.bounds = kContinue, .label = text::kContinue, .activate = resume},
                                     {.bounds = kSavedGames, .label = text::kSavedGames, .activate = list}});
        }

        const auto opens = [this](auto screen) {
            return [this, screen] { context().screens.push(screen(context())); };
        };
        const std::vector<gui::MenuItem> minor{
            {.label = text::kLevels, .activate = opens(levelSetsScreen)},
            {.label = text::kEditor, .activate = opens(editor::editorStartScreen)},
            {.label = text::kRecords, .activate = opens(recordsScreen)},
            {.label = text::kOptions,
             .activate = [this] { context().screens.push(optionsScreen(context())); }},
            {.label = text::kHelp, .activate = opens(howToPlayScreen)},
            {.label = text::kQuit, .activate = [this] { context().screens.quit(); }},
        };
        for (std::size_t index = 0; index < minor.size(); ++index) {
            const std::size_t row = index / 2;
            all.emplace_back(minor[index]).bounds = kFirstMinor.moved(
                {kMinorPitch.x * static_cast<double>(index % 2), kMinorPitch.y * static_cast<double>(row)});
        }
        return all;
    }

    gui::MenuItem modeItem(Mode mode) {
        gui::MenuItem item;
        if (mode != Mode::sandbox) {
            item = itemFor(isDuel(mode) ? settings::opponentOption() : settings::difficultyOption(), mode);
        }
        item.label = text::kModes[mode];
        item.activate = [this, mode] {
            leftForAGame_ = true;
            startGame(context(), {mode, context().levels});
        };
        return item;
    }

    void startPreview() {
        game::Rules rules = context().settings().rules;
        // The preview joins the match a few goals in, so that a field that will turn does.
        constexpr int kGoalsIn = 3;
        rules.turning.rate += isDuel(rules.mode) ? kGoalsIn * rules.turning.gain : 0;
        // The first level is the plainest, so it shows one of the next few.
        constexpr int kLevelsShown = 7;
        const std::uint64_t seed = context().nextSeed();
        const game::LevelSpan span{.first = 1 + static_cast<int>(seed % kLevelsShown)};
        preview_.emplace(app::createWorld({rules.mode, context().levels, span}, rules, seed));

        const settings::Settings& settings = context().settings();
        const bool standard = storage::assistsIn(settings.rules, {settings.gameSpeed}).empty();
        best_ =
            context()
                .records.of(play::categoryOf(context().records, settings.rules, *context().levels, standard))
                .bestScore;
    }

    std::string blurb() {
        const Mode mode = context().mode;
        if (isOnContinue()) {
            const storage::NamedSet& played = *saved_->info.levels;
            const bool isOwnSet = playsLevels(saved_->world.rules) && !played.isCampaign();
            return (isOwnSet ? played.set.title : text::kModes[mode]) + text::kSeparator +
                   play::progressLine(saved_->world);
        }
        if (mode == Mode::pong) {
            return text::kOpponentBlurbs[context().settings().rules.opponent];
        }
        const storage::NamedSet& levels = *context().levels;
        if (mode == Mode::breakout && !levels.isCampaign()) {
            return fmt::format(text::kSetBlurb, levels.set.title, text::levelCount(levels.set.levels.size()));
        }
        return text::kModeBlurbs[mode];
    }

    std::optional<play::RunningGame> preview_;
    std::int64_t best_ = 0;                   ///< The record in the mode that is previewed.
    std::optional<storage::SavedGame> saved_; ///< The one that Continue goes on with.
    std::string savedId_;
    bool leftForAGame_ = false;
    double age_ = 0; ///< Seconds.
};

} // namespace

std::unique_ptr<app::Screen> titleScreen(app::Context& context) {
    return std::make_unique<TitleScreen>(context);
}

} // namespace minipong::screens
