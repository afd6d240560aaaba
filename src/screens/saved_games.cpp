#include "minipong/app/menu_screen.hpp"
#include "minipong/base/text.hpp"
#include "minipong/gui/widgets.hpp"
#include "minipong/play/results.hpp"
#include "minipong/screens/screens.hpp"
#include "minipong/settings/labels.hpp"

#include <utility>

namespace minipong::screens {
namespace {

constexpr physics::Rect kList{app::kPageMargin - 18, 112, 650, 520};
constexpr double kGamesPitch = 52;
constexpr double kDeleteWidth = 104;
constexpr physics::Rect kGamesPreview{764, 118, 432, 324};

std::string ageOf(storage::Time time) {
    using namespace std::chrono;
    const auto age =
        duration_cast<minutes>(time_point_cast<storage::Time::duration>(system_clock::now()) - time);
    if (age < 1min) {
        return text::kJustNow;
    }
    if (age < 1h) {
        return fmt::format(text::kMinutesAgo, age.count());
    }
    return age < 48h ? fmt::format(text::kHoursAgo, duration_cast<hours>(age).count())
                     : fmt::format(text::kDaysAgo, duration_cast<days>(age).count());
}

std::string nameOf(const storage::SaveSummary& game) {
    return game.setTitle.empty() ? text::kModes[game.mode] : game.setTitle;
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
        physics::Rect row{kList.x, kList.y, kList.width - kDeleteWidth - 6, kGamesPitch - 4};
        for (const storage::SaveSummary& game : games_) {
            items.push_back({.bounds = row, .activate = [this, id = game.id] { resume(id); }});
            items.push_back({.bounds = {row.right() + 6, row.y, kDeleteWidth, row.height},
                             .label = text::kDelete,
                             .activate = [this] { askToDelete(); }});
            row.y += kGamesPitch;
        }
        menu().scrollWithin(kList);
        menu().setItems(std::move(items));
    }

    void onSignal(const platform::Signal& signal) override {
        if (question_ && signal.command == platform::Command::back) {
            question_.reset();
        } else if (question_ && signal.command) {
            context().sound(question_->menu.handle(*signal.command));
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
            context().sound(pointer.actOn(question_->menu));
        }
    }

    void draw(const gui::Page& page) override {
        if (games_.empty()) {
            shown_.reset();
            drawFrame(page, text::kSavedGames, {});
            page.text({app::kPageMargin, 140}, text::kNoSavedGames, page.item().in(page.look().dimText));
            return;
        }
        loadSelected();
        drawFrame(page, text::kSavedGames,
                  {app::Hints::choose(),
                   context().hints().accept(menu().selected() % 2 == 0 ? text::kContinue : text::kDelete)});
        for (int row = 0; row < std::ssize(games_); ++row) {
            drawRow(page, row);
        }
        drawScrollBar(page, menu());
        drawDetails(page);
        if (question_) {
            page.veil(0.6);
            drawDialog(page, *question_);
        }
    }

private:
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
        question_ = gui::makeDialog(
            text::kDeleteGame,
            {nameOf(selected()) + text::kSeparator + play::progressLine(selected()), text::kRecordsStay},
            {{.label = text::kKeepGame, .activate = [this] { question_.reset(); }},
             {.label = text::kDelete, .activate = remove}});
    }

    void drawBackground(const gui::Page& page) const override {
        if (shown_) {
            drawPreview(page, {shown_->world, render::VisualEffects(), 1}, shown_->info.levels->set,
                        kGamesPreview);
        } else {
            MenuScreen::drawBackground(page);
        }
    }

    void drawRow(const gui::Page& page, int row) {
        const std::optional<physics::Rect> place = menu().placeOf(2 * row);
        if (!place) {
            return;
        }
        const storage::SaveSummary& game = games_[row];
        const bool isCurrent = menu().selected() / 2 == row;
        if (menu().selected() == 2 * row) {
            drawSelection(page, *place);
        }
        const double y = place->centre().y;
        page.text({app::kPageMargin, y}, nameOf(game),
                  page.item().in(isCurrent ? page.look().text : page.look().dimText).within(160));
        page.text({app::kPageMargin + 172, y}, play::progressLine(game), page.note().within(225));
        page.text({place->right() - 18, y},
                  game.playedBy == storage::PlayedBy::computer ? play::labelOf(storage::Assist::autoplay)
                                                               : ageOf(game.savedAt),
                  page.note().rightAligned().within(100));
        if (isCurrent) {
            drawMenuItem(page, menu().items()[2 * row + 1], menu().placeOf(2 * row + 1).value(),
                         menu().selected() % 2 == 1, page.note().centred());
        }
    }

    void drawDetails(const gui::Page& page) const {
        if (!shown_) {
            return;
        }
        const game::World& world = shown_->world;
        std::vector<std::string> facts{text::kModes[world.rules.mode]};
        if (!world.paddles.empty()) {
            facts.push_back(play::variantLabel(world.rules.mode, storage::variantOf(world.baseRules)));
        }
        facts.push_back(fmt::format(text::kTimePlayed, text::clock(world.secondsOf(world.tick))));
        const physics::Vec2 pen{kGamesPreview.centre().x, kGamesPreview.bottom() + 34};
        page.text(pen, fmt::to_string(fmt::join(facts, text::kSeparator)),
                  page.note().in(page.look().text).centred().within(kGamesPreview.width));
        if (const std::optional<storage::Assist> assist = shown_->info.log.againstScore();
            assist && !world.paddles.empty()) {
            page.text(pen + physics::Vec2{0, 28}, play::labelOf(*assist),
                      page.note().in(page.look().gold).centred());
        }
    }

    std::vector<storage::SaveSummary> games_;
    std::string shownId_;
    std::optional<storage::SavedGame> shown_;
    std::optional<gui::Dialog> question_;
};

} // namespace

std::unique_ptr<app::Screen> savedGamesScreen(app::Context& context) {
    return std::make_unique<SavedGamesScreen>(context);
}

} // namespace minipong::screens
