#include "minipong/editor/editor_screens.hpp"
#include "minipong/gui/pictures.hpp"
#include "minipong/play/results.hpp"
#include "minipong/screens/gauntlet.hpp"
#include "minipong/screens/mode_menu.hpp"
#include "minipong/screens/presets.hpp"
#include "minipong/screens/screens.hpp"

namespace minipong::screens {
namespace {

class TitleScreen : public ModeMenu {
public:
    using ModeMenu::ModeMenu;

    void refresh() override {
        context().configuration.leavePreset();
        followStartMode(context(), std::nullopt);
        // Coming back from a game or starting up, as opposed to an option that has changed.
        const bool arrives = menu().size() == 0 || takeHasPlayed();
        const Text selected = arrives ? Text() : menu()[menu().selected()].label;
        const storage::Time savedBefore = saved_ ? saved_->savedAt : storage::Time();
        context().records.reload();
        findLatestGame();
        makeItems();

        const Text ownRow = context().mode->isClassic ? tr("Classics") : context().mode->name;
        const bool hasNewSave = saved_ && saved_->savedAt != savedBefore;
        menu().select(saved_ && (arrives || hasNewSave) ? 0 : rowOf(arrives ? ownRow : selected));
        context().devices.setPlayers(1);
        context().audio.playMusic(settings::Sound::titleMusic);
        show(context().mode);
    }

    /// A window that opens under a resting pointer reports it as moved, which must not take the selection.
    void onPointer(const app::Pointer& pointer) override {
        constexpr double kOpeningSeconds = 0.5;
        if (pointer.kind != app::Pointer::Kind::moved || age_ > kOpeningSeconds) {
            ModeMenu::onPointer(pointer);
        }
    }

    bool advance(double seconds) override {
        age_ += seconds;
        if (menu().selected() < std::ssize(rowModes_) && rowModes_[menu().selected()] != context().mode) {
            show(rowModes_[menu().selected()]);
        }
        if (!isOnContinue()) {
            demo().advance(seconds);
        }
        return !isOnContinue();
    }

private:
    gui::Widget build(const gui::Page& page) override {
        gui::Widgets rows;
        for (int index = 0; index < std::ssize(rowModes_); ++index) {
            rows.push_back(atLeast(
                {0, 50}, menuRow(page, menu(), index, {26, gui::Weight::semiBold, page.look().text})));
        }
        // What has to do with playing stands in one line, and the rest in the next.
        std::array<gui::Widgets, 2> lines;
        for (int index = static_cast<int>(rowModes_.size()); index < menu().size(); ++index) {
            lines.at(index < firstOfLastLine_ ? 0 : 1)
                .push_back(menuRow(page, menu(), index, {18, gui::Weight::semiBold, page.look().dimText}));
        }
        const gui::Widget items = scrolled(
            page, menu().scroll(),
            gui::column({gui::column(rows, 4), gui::space({0, 26}), flow(lines[0], {}), flow(lines[1], {})},
                        2));

        const gui::Widget name = indented(logo(page));
        const gui::Widget hints =
            indented(hintRow(page, hintsFor(menu().selected() < std::ssize(rowModes_) - 1)));
        const gui::Widget picture = isOnContinue() ? savedPreview(page) : modePreview(page);
        if (page.layout().isNarrow()) {
            return withMargins(
                page, gui::column({name, withDetails(page, items, 0, picture).growing(), hints}, 18));
        }
        const gui::Widget left =
            gui::column({gui::space({0, (page.area().height - 560) / 4}), name, items.growing(), hints}, 22);
        return withMargins(
            page, withDetails(page, left, 440, gui::column({gui::space({0, 50}), picture.growing()})));
    }

    /// There is nothing behind the title, and a stray key must not close the game: it goes to Quit.
    void goBack() override { menu().select(menu().size() - 1); }

    bool isOnContinue() { return saved_ && menu().selected() == 0; }

    /// The first, if that one is gone.
    int rowOf(const Text& label) {
        for (int index = 0; index < menu().size(); ++index) {
            if (menu()[index].label == label) {
                return index;
            }
        }
        return 0;
    }

    void findLatestGame() {
        const std::optional<storage::Saves> saves = context().saves();
        Problems problems;
        std::optional<storage::SavedGame> before = std::exchange(saved_, std::nullopt);
        if (!saves) {
            return;
        }
        for (const storage::SaveSummary& game : saves->listForPlayer(problems)) {
            const bool isLoaded = before && game.id == savedId_ && game.savedAt == before->savedAt;
            saved_ = isLoaded ? std::exchange(before, std::nullopt) : saves->peek(game.id, problems);
            if (saved_) {
                savedId_ = game.id;
                break;
            }
        }
        context().notices.add(problems);
    }

    void makeItems() {
        std::vector<gui::MenuItem> items;
        rowModes_.clear();
        if (saved_) {
            items.push_back({.label = tr("Continue"), .note = savedName(), .activate = [this] { resume(); }});
            rowModes_.push_back(saved_->world.rules.mode);
        }
        std::vector<game::Mode> classics;
        std::vector<Text> classicNames;
        for (const game::Mode mode : game::allModes()) {
            if (mode->isClassic) {
                classics.push_back(mode);
                classicNames.emplace_back(mode->name);
            } else {
                items.push_back(mode->isRun ? runItem(mode) : modeItem(mode));
                items.back().note = mode->hasBricks && !mode->isRun ? progressInLevels() : items.back().note;
                rowModes_.push_back(mode);
            }
        }

        const auto opens = [this](const Text& label, auto screen) {
            return gui::MenuItem{.label = label,
                                 .activate = [this, screen] { context().screens.push(screen(context())); }};
        };
        items.push_back(opens(tr("Classics"), classicsScreen));
        items.back().note = join(classicNames, ", ");
        rowModes_.push_back(context().mode->isClassic ? context().mode : classics.front());

        items.push_back({.label = tr("Map"), .activate = [this] { openMap(context()); }});
        items.push_back(opens(tr("Levels"), levelSetsScreen));
        if (saved_) {
            items.push_back(opens(tr("Saved games"), savedGamesScreen));
        }
        items.push_back(opens(tr("Records"), recordsScreen));
        firstOfLastLine_ = static_cast<int>(items.size());
        items.push_back(opens(tr("Editor"), editor::editorStartScreen));
        items.push_back(opens(tr("How to play"), howToPlayScreen));
        items.push_back(opens(tr("Options"), [](app::Context& context) { return optionsScreen(context); }));
        items.push_back({.label = tr("Quit"), .activate = [this] { context().screens.quit(); }});
        menu().setItems(std::move(items));
    }

    gui::MenuItem runItem(game::Mode mode) {
        const int step = context().records.unlocks().stepsOpen();
        return {.label = mode->name,
                .note =
                    step > 1 ? tr("Step {number} of {total}", step, game::kSteps) : tr("A run with perks"),
                .activate = [this, mode] {
                    noteHasPlayed();
                    context().screens.push(gauntletScreen(context(), mode));
                }};
    }

    void resume() {
        noteHasPlayed();
        if (!resumeGame(context(), savedId_)) {
            refresh();
        }
    }

    Text progressInLevels() {
        const storage::Records& records = context().records;
        const storage::NamedSet& levels = *context().levels;
        const int reached = records.levelsReached(records.sets().idOf(levels));
        return reached == 1 ? content::levelCount(levels.set.levels.size())
                            : tr("Level {number} of {total}", reached, levels.set.levels.size());
    }

    Text savedName() const {
        const game::World& world = saved_.value().world;
        if (Text preset = presetNameOf(saved_.value().info.source.file); !preset.empty()) {
            return preset;
        }
        if (!playsLevels(world.rules)) {
            return world.rules.mode->name;
        }
        if (world.rules.mode->isRun) {
            return tr("{title}, level {number}", world.rules.mode->name, world.levelIndex + 1);
        }
        if (const storage::Course course = saved_.value().info.levels->course; !course.isInOrder()) {
            return labelOf(course);
        }
        return tr("{title}, level {number}", orElse(world.level()->title, world.rules.mode->name),
                  world.levelIndex + 1);
    }

    gui::Widget savedPreview(const gui::Page& page) {
        const game::World& world = saved_.value().world;
        const storage::NamedSet& played = *saved_.value().info.levels;
        const Text name = playsLevels(world.rules) && !played.isCampaign() ? Text(played.set.title)
                                                                           : world.rules.mode->name;
        return preview(page, still_.frameOf(world), played.set,
                       blurb(page, name + kSeparator + play::progressLine(world)));
    }

    std::vector<game::Mode> rowModes_; ///< What each of the large rows shows. The last is Classics.
    int firstOfLastLine_ = 0;
    std::optional<storage::SavedGame> saved_; ///< The one that Continue goes on with.
    std::string savedId_;
    play::GameLoop still_;
    double age_ = 0; ///< Seconds.
};

} // namespace

std::unique_ptr<app::Screen> titleScreen(app::Context& context) {
    return std::make_unique<TitleScreen>(context);
}

} // namespace minipong::screens
