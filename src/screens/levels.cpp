#include "minipong/app/menu_screen.hpp"
#include "minipong/base/text.hpp"
#include "minipong/gui/widgets.hpp"
#include "minipong/screens/screens.hpp"
#include "minipong/settings/labels.hpp"

namespace minipong::screens {
namespace {

constexpr int kColumns = 8;
constexpr physics::Vec2 kPitch{141, 107};
constexpr physics::Rect kGrid{app::kPageMargin - 8, 104, kColumns* kPitch.x, 5 * kPitch.y};

/// The levels of one set. In the campaign only those that have been reached can be chosen.
class LevelsScreen : public app::MenuScreen {
public:
    LevelsScreen(app::Context& context, storage::SharedSet levels)
        : app::MenuScreen(context), levels_(std::move(levels)) {
        context.records.reload();
        storage::Category category{game::Mode::breakout, context.records.sets().idOf(*levels_),
                                   storage::variantOf(context.configuration.of(game::Mode::breakout).rules)};
        standard_ = context.records.of(category);
        category.standard = false;
        custom_ = context.records.of(category);

        const int count = static_cast<int>(levels_->set.levels.size());
        const int reached = context.records.levelsReached(category.levelSet);
        open_ = levels_->isCampaign() ? reached : count;
        std::vector<gui::MenuItem> items(count);
        for (int index = 0; index < count; ++index) {
            const int row = index / kColumns;
            items[index].bounds = {kGrid.x + kPitch.x * (index % kColumns), kGrid.y + kPitch.y * row,
                                   kPitch.x - 2, kPitch.y - 2};
            if (index < open_) {
                items[index].activate = [this, index] {
                    startGame(this->context(), {game::Mode::breakout, levels_, {.first = index}});
                };
            }
        }
        menu().scrollWithin(kGrid);
        menu().setItems(std::move(items));
        menu().select(reached - 1);
    }

    void refresh() override {}

    void draw(const gui::Page& page) override {
        drawFrame(page, levels_->set.title, {context().hints().accept(text::kPlay)});
        for (int index = 0; index < menu().size(); ++index) {
            if (const std::optional<physics::Rect> place = menu().placeOf(index)) {
                drawLevel(page, index, *place);
            }
        }
        drawScrollBar(page, menu());
        page.text({gui::kPageSize.x - app::kPageMargin, app::kHintsY}, describe(menu().selected()),
                  page.note().in(page.look().text).rightAligned().within(820));
    }

private:
    void drawLevel(const gui::Page& page, int index, const physics::Rect& place) {
        const game::Level& level = levels_->set.levels[index];
        const physics::Rect picture{place.x + 10, place.y + 9, place.width - 20, 70};
        if (index == menu().selected()) {
            drawSelection(page, place);
        }
        if (index >= open_) {
            page.box(picture.grown(3), 6,
                     {render::faded(page.look().field.colour, 0.5), 1,
                      render::faded(page.look().field.borderColour, 0.3)});
            page.text(picture.centre(), std::to_string(index + 1),
                      page.heading().in(render::faded(page.look().dimText, 0.45)).centred());
            return;
        }
        drawThumbnail(page, level, levels_->set.paletteOf(index), picture);
        page.text({place.centre().x, place.bottom() - 13}, fmt::format("{}  {}", index + 1, level.title),
                  page.label().centred().within(picture.width));
        const physics::Vec2 corner{picture.right() - 11, picture.bottom() - 15};
        const storage::BestTime* standard = standard_.timeOf(*levels_, index);
        const storage::BestTime* custom = custom_.timeOf(*levels_, index);
        if (standard != nullptr && standard->medal != game::Medal::none) {
            drawMedal(page, standard->medal, corner, 30);
        } else if (custom != nullptr && custom->medal != game::Medal::none) {
            drawMedal(page, custom->medal, corner, 30, 0.5);
            page.text(corner + physics::Vec2{-14, 7}, text::kCustomMedal, page.label().rightAligned());
        }
    }

    std::string describe(int index) const {
        const game::Level& level = levels_->set.levels[index];
        const content::Chapter* chapter = levels_->set.chapterOf(index);
        std::string line = chapter != nullptr ? chapter->name : fmt::format(text::kByAuthor, level.author);
        line = chapter == nullptr && level.author.empty() ? "" : line + text::kSeparator;
        if (index >= open_) {
            return line + text::kLocked;
        }
        if (const storage::BestTime* time = standard_.timeOf(*levels_, index)) {
            line += fmt::format(text::kBest, text::clock(time->seconds)) + text::kSeparator;
        }
        if (const storage::BestTime* time = custom_.timeOf(*levels_, index)) {
            line += fmt::format(text::kCustomBest, text::clock(time->seconds)) + text::kSeparator;
        }
        return line + fmt::format(text::kMedalTime, text::kMedals[game::Medal::gold],
                                  text::clock(secondsFor(game::Medal::gold, level)));
    }

    storage::SharedSet levels_;
    storage::Record standard_;
    storage::Record custom_;
    int open_ = 0; ///< How many levels can be chosen.
};

} // namespace

std::unique_ptr<app::Screen> levelsScreen(app::Context& context, storage::SharedSet levels) {
    return std::make_unique<LevelsScreen>(context, std::move(levels));
}

} // namespace minipong::screens
