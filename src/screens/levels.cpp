#include "minipong/app/menu_screen.hpp"
#include "minipong/base/text.hpp"
#include "minipong/gui/pictures.hpp"
#include "minipong/gui/widgets.hpp"
#include "minipong/screens/screens.hpp"
#include "minipong/settings/labels.hpp"

namespace minipong::screens {
namespace {

/// The levels of one set. In the campaign only those that have been reached can be chosen.
class LevelsScreen : public app::MenuScreen {
public:
    LevelsScreen(app::Context& context, storage::SharedSet levels)
        : app::MenuScreen(context), levels_(std::move(levels)) {
        context.records.reload();
        storage::Category category{game::kLevelSetMode, context.records.sets().idOf(*levels_),
                                   storage::variantOf(context.configuration.of(game::kLevelSetMode).rules)};
        standard_ = context.records.of(category);
        category.standard = false;
        custom_ = context.records.of(category);

        const int count = static_cast<int>(levels_->set.levels.size());
        const int reached = context.records.levelsReached(category.levelSet);
        open_ = levels_->isCampaign() ? reached : count;
        std::vector<gui::MenuItem> items(count);
        for (int index = 0; index < std::min(open_, count); ++index) {
            items[index].activate = [this, index] {
                startGame(this->context(), {game::kLevelSetMode, levels_, {.first = index}});
            };
        }
        menu().setItems(std::move(items));
        menu().select(reached - 1);
    }

    void refresh() override {}

private:
    gui::Widget build(const gui::Page& page) override {
        const gui::CellSize cell{
            .minWidth = 138, .height = 18 + page.sizeOf("", page.caption()).y, .heightPerWidth = 0.5};
        const gui::Widget levels = itemGrid(page, menu(), cell, [this, &page](int index) {
            return padded(tile(page, index), {7, 6});
        });
        return framed(page, levels_->set.title, levels, {context().hints().accept(tr("Play"))},
                      label(page, describe(menu().selected()), page.note().in(page.look().text)));
    }

    gui::Widget tile(const gui::Page& page, int index) const {
        const settings::Look& look = page.look();
        if (index >= open_) {
            const gui::Widget number = label(page, plainNumber(index + 1),
                                             page.heading().in(render::faded(look.dimText, 0.45)).centred());
            const auto frame = [&page, &look](const physics::Rect& rect) {
                page.box(
                    rect, 6,
                    {render::faded(look.field.colour, 0.5), 1, render::faded(look.field.borderColour, 0.3)});
            };
            return gui::column({backed(number, frame).growing(), gui::space(page.sizeOf("", page.caption()))},
                               2);
        }
        const game::Level& level = levels_->set.levels[index];
        const gui::Widget picture = gui::stacked(thumbnail(page, level, levels_->set.paletteOf(index)),
                                                 padded(aligned(award(page, index), {1, 1}), {3, 3}));
        return gui::column({picture.growing(),
                            label(page, join(std::array<Text, 2>{plainNumber(index + 1), level.title}, "  "),
                                  page.caption().centred())},
                           2);
    }

    gui::Widget award(const gui::Page& page, int index) const {
        const storage::BestTime* standard = standard_.timeOf(*levels_, index);
        const storage::BestTime* custom = custom_.timeOf(*levels_, index);
        if (standard != nullptr && standard->medal != game::Medal::none) {
            return medal(page, standard->medal, 30);
        }
        if (custom != nullptr && custom->medal != game::Medal::none) {
            return gui::row({aligned(label(page, tr("custom"), page.caption()), {1, 1}),
                             medal(page, custom->medal, 30, 0.5)},
                            2);
        }
        return {};
    }

    Text describe(int index) const {
        const game::Level& level = levels_->set.levels[index];
        const content::Chapter* chapter = levels_->set.chapterOf(index);
        const Text author = level.author.empty() ? Text() : tr("by {author}", level.author);
        std::vector<Text> facts{chapter != nullptr ? chapter->name : author};
        if (index >= open_) {
            facts.push_back(tr("Not reached yet"));
            return join(facts, kSeparator);
        }
        if (const storage::BestTime* time = standard_.timeOf(*levels_, index)) {
            facts.push_back(tr("Best {time}", clockTime(time->seconds)));
        }
        if (const storage::BestTime* time = custom_.timeOf(*levels_, index)) {
            facts.push_back(tr("Custom best {time}", clockTime(time->seconds)));
        }
        facts.push_back(tr("{medal} {time}", settings::labelOf(game::Medal::gold),
                           clockTime(secondsFor(game::Medal::gold, level))));
        return join(facts, kSeparator);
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
