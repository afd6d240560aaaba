#include "minipong/app/menu_screen.hpp"
#include "minipong/gui/pictures.hpp"
#include "minipong/screens/campaign.hpp"
#include "minipong/screens/screens.hpp"
#include "minipong/screens/trail.hpp"

namespace minipong::screens {
namespace {

/// The levels of one set, after the other ways to play it.
class LevelsScreen : public app::MenuScreen {
public:
    LevelsScreen(app::Context& context, storage::SharedSet levels)
        : app::MenuScreen(context), levels_(std::move(levels)), progress_(progressIn(context, *levels_)) {
        if (levels_->set.levels.size() > 1) {
            offer(arranged(levels_, {storage::Course::Kind::shuffled}, context.nextSeed()), "shuffle",
                  tr("All levels, in a new order each time"));
        }
        if (const storage::SharedSet rush = bossRushOf(levels_); rush && progress_.isFinished()) {
            offer(rush, "crown", tr("All bosses, one after another"));
        }
        std::vector<gui::MenuItem> items;
        items.reserve(offers_.size() + levels_->set.levels.size());
        for (const Offer& offer : offers_) {
            items.push_back(itemToPlay({game::kLevelSetMode, offer.levels}));
        }
        for (int index = 0; index < std::ssize(levels_->set.levels); ++index) {
            items.push_back(itemToPlay({game::kLevelSetMode, levels_, {.first = index}}));
        }
        menu().setItems(std::move(items));
        menu().select(offerCount() + progress_.furthest());
    }

    void refresh() override {}

private:
    struct Offer {
        storage::SharedSet levels;
        std::string_view icon;
        Text blurb;
    };

    gui::Widget build(const gui::Page& page) override {
        const gui::CellSize cell{
            .minWidth = 138, .height = 18 + page.sizeOf("", page.caption()).y, .heightPerWidth = 0.5};
        const gui::Widget tiles = itemGrid(page, menu(), cell, [this, &page](int index) {
            return padded(index < offerCount() ? offerTile(page, offers_[index])
                                               : levelTile(page, index - offerCount()),
                          {7, 6});
        });
        const int selected = menu().selected();
        const Text facts =
            selected < offerCount() ? offers_[selected].blurb : describe(selected - offerCount());
        return framed(page, levels_->set.title, tiles, {context().hints().accept(tr("Play"))},
                      label(page, facts, page.note().in(page.look().text)));
    }

    int offerCount() const { return static_cast<int>(offers_.size()); }

    void offer(const storage::SharedSet& levels, std::string_view icon, const Text& blurb) {
        offers_.push_back(
            {levels, icon, join(std::array{blurb, bestLineFor(context(), *levels)}, kSeparator)});
    }

    gui::MenuItem itemToPlay(const app::GameChoice& choice) {
        return {.activate = [this, choice] { startGame(context(), choice); }};
    }

    static gui::Widget offerTile(const gui::Page& page, const Offer& offer) {
        const auto paint = [&page, icon = offer.icon](const gui::Rect& rect) {
            const settings::Colour accent = page.look().accent;
            page.box(rect, 6, {render::faded(accent, 0.1), 1, render::faded(accent, 0.5)});
            page.icon(icon, rect.centre(), std::round(rect.height * 0.5), accent);
        };
        return gui::column({gui::backed({}, paint).growing(),
                            label(page, labelOf(offer.levels->course), page.caption().centred())},
                           2);
    }

    gui::Widget levelTile(const gui::Page& page, int index) const {
        const game::Level& level = levels_->set.levels[index];
        const gui::Widget picture =
            gui::stacked(thumbnail(page, level, levels_->set.paletteOf(index)),
                         padded(aligned(award(page, progress_[index], 30), {1, 1}), {3, 3}));
        return gui::column({picture.growing(),
                            label(page, join(std::array<Text, 2>{plainNumber(index + 1), level.title}, "  "),
                                  page.caption().centred())},
                           2);
    }

    Text describe(int index) const {
        const game::Level& level = levels_->set.levels[index];
        const content::Chapter* chapter = levels_->set.chapterOf(index);
        const Text author = level.author.empty() ? Text() : tr("by {author}", level.author);
        return join(
            std::array{chapter != nullptr ? chapter->name : author, timesLine(progress_[index], level)},
            kSeparator);
    }

    storage::SharedSet levels_;
    storage::Progress progress_;
    std::vector<Offer> offers_;
};

} // namespace

std::unique_ptr<app::Screen> levelsScreen(app::Context& context, storage::SharedSet levels) {
    context.records.reload();
    if (levels->isCampaign() && !levels->set.chapters.empty()) {
        return mapScreen(context, std::move(levels));
    }
    return std::make_unique<LevelsScreen>(context, std::move(levels));
}

} // namespace minipong::screens
