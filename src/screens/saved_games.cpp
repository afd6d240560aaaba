#include "minipong/app/menu_screen.hpp"
#include "minipong/base/text.hpp"
#include "minipong/gui/widgets.hpp"
#include "minipong/play/game_loop.hpp"
#include "minipong/play/results.hpp"
#include "minipong/screens/presets.hpp"
#include "minipong/screens/screens.hpp"
#include "minipong/settings/labels.hpp"

#include <utility>

namespace minipong::screens {
namespace {

Text ageOf(storage::Time time) {
    using namespace std::chrono;
    const auto age = duration_cast<minutes>(storage::timeNow() - time);
    if (age < 1min) {
        return tr("just now");
    }
    if (age < 1h) {
        return tr("{minutes} min ago", age.count());
    }
    return age < 48h ? tr("{hours} h ago", duration_cast<hours>(age).count())
                     : trn("{count} day ago", "{count} days ago", duration_cast<days>(age).count());
}

Text titleOf(const storage::SaveSummary& game) {
    if (Text preset = presetNameOf(game.settingsFile); !preset.empty()) {
        return preset;
    }
    return game.setTitle.empty() ? game.mode->name
                                 : join(std::array{Text(game.setTitle), labelOf(game.course)}, kSeparator);
}

/// Every game in progress. Each has two items in the menu: one to go on with it, and one to delete it.
class SavedGamesScreen : public app::MenuScreen {
public:
    using MenuScreen::MenuScreen;

    void refresh() override {
        Problems problems;
        games_ = context().saves().value().listForPlayer(problems);
        context().notices.add(problems);
        shownId_.clear();

        std::vector<gui::MenuItem> items;
        for (const storage::SaveSummary& game : games_) {
            items.push_back({.activate = [this, id = game.id] { resume(id); }});
            items.push_back({.label = tr("Delete"), .activate = [this] { askToDelete(); }});
        }
        menu().setItems(std::move(items));
    }

    void onSignal(const platform::Signal& signal) override {
        if (question_ && signal.command == platform::Command::back) {
            question_.reset();
        } else if (question_ && signal.command) {
            context().sound(question_->menuOn(context().page()).handle(*signal.command));
        } else if (signal.key && signal.key->place == SDL_SCANCODE_DELETE && !games_.empty()) {
            askToDelete();
        } else {
            MenuScreen::onSignal(signal);
        }
    }

    void onPointer(const app::Pointer& pointer) override {
        if (!question_) {
            MenuScreen::onPointer(pointer);
        } else if (pointer.kind != app::Pointer::Kind::released) {
            context().sound(pointer.actOn(question_->menuOn(context().page())));
        }
    }

    void draw(const gui::Page& page) override {
        MenuScreen::draw(page);
        if (question_) {
            page.veil(0.6);
            question_->draw(page);
        }
    }

private:
    gui::Widget build(const gui::Page& page) override {
        if (games_.empty()) {
            const gui::Widget nothing =
                paragraph(page, tr("There are no games in progress."), page.item().in(page.look().dimText));
            return framed(page, tr("Saved games"), gui::column({indented(nothing)}), {});
        }
        loadSelected();
        gui::Widgets rows;
        for (int row = 0; row < std::ssize(games_); ++row) {
            rows.push_back(rowOf(page, row));
        }
        return framed(
            page, tr("Saved games"),
            withDetails(page, scrolled(page, menu().scroll(), gui::column(rows, 4)), 600, details(page)),
            {{"← ↑ ↓ →", tr("Choose")},
             context().hints().accept(menu().selected() % 2 == 0 ? tr("Continue") : tr("Delete"))});
    }

    const storage::SaveSummary& selected() { return games_[menu().selected() / 2]; }

    void loadSelected() {
        if (std::exchange(shownId_, selected().id) != selected().id) {
            Problems problems;
            shown_ = context().saves().value().peek(shownId_, problems);
            context().notices.add(problems);
        }
    }

    void resume(const std::string& id) {
        if (!resumeGame(context(), id)) {
            refresh();
        }
    }

    void askToDelete() {
        const auto remove = [this, id = selected().id] {
            context().saves().value().remove(id);
            question_.reset();
            refresh();
            menu().select(menu().selected() / 2 * 2);
        };
        question_ = gui::Dialog(tr("Delete this game?"),
                                {titleOf(selected()) + kSeparator + play::progressLine(selected()),
                                 tr("Its records and medals stay.")},
                                {{.label = tr("Keep it"), .activate = [this] { question_.reset(); }},
                                 {.label = tr("Delete"), .activate = remove}});
    }

    gui::Widget rowOf(const gui::Page& page, int row) {
        const storage::SaveSummary& game = games_[row];
        const bool isCurrent = menu().selected() / 2 == row;
        const Text when = game.playedBy == storage::PlayedBy::computer
                              ? play::labelOf(storage::Assist::autoplay)
                              : ageOf(game.savedAt);
        const gui::Widget facts = gui::column(
            {label(page, titleOf(game), page.item().in(isCurrent ? page.look().text : page.look().dimText)),
             label(page, play::progressLine(game), page.note())});
        const gui::Widget summary = padded(
            gui::row({facts, gui::stretch(), label(page, when, page.note())}, 8), {gui::kItemPadding, 5});

        // Only the current row shows its button, but all keep room for it.
        const gui::Widget remove = menuRow(page, menu(), 2 * row + 1, page.note().centred());
        return gui::row(
            {selectable(page, menu(), 2 * row, summary).growing(),
             isCurrent ? remove : target(menu(), 2 * row + 1, gui::space(remove.measure(page.area().width)))},
            6);
    }

    gui::Widget details(const gui::Page& page) const {
        if (!shown_) {
            return {};
        }
        const game::World& world = shown_->world;
        const game::Mode mode = world.rules.mode;
        const std::array facts{Text(mode->name),
                               settings::variantOptionOf(mode)
                                   ? play::variantLabel(mode, storage::variantOf(world.baseRules))
                                   : Text(),
                               tr("{time} played", clockTime(world.secondsOf(world.tick)))};
        const std::optional<storage::Assist> assist =
            mode->best == game::Best::nothing ? std::nullopt : shown_->info.log.againstScore();
        return preview(
            page, still_.frameOf(world), shown_->info.levels->set,
            gui::column({paragraph(page, join(facts, kSeparator), page.note().in(page.look().text).centred()),
                         label(page, assist ? play::labelOf(*assist) : Text(),
                               page.note().in(page.look().gold).centred())},
                        4));
    }

    std::vector<storage::SaveSummary> games_;
    std::string shownId_;
    std::optional<storage::SavedGame> shown_;
    play::GameLoop still_;
    std::optional<gui::Dialog> question_;
};

} // namespace

std::unique_ptr<app::Screen> savedGamesScreen(app::Context& context) {
    return std::make_unique<SavedGamesScreen>(context);
}

} // namespace minipong::screens
