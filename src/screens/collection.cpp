#include "minipong/app/menu_screen.hpp"
#include "minipong/game/perks.hpp"
#include "minipong/gui/perk_widgets.hpp"
#include "minipong/screens/gauntlet.hpp"
#include "minipong/settings/perk_words.hpp"

namespace minipong::screens {
namespace {

struct Exhibit {
    const game::Perk* perk;
    int level = 1;
    bool isFound = true;
};

/// Perks as a grid of badges, with the card of the one that is selected.
class CollectionScreen : public app::MenuScreen {
public:
    /// The exhibits point into `book`.
    CollectionScreen(app::Context& context, Text heading, game::PerkBook book, std::vector<Exhibit> exhibits)
        : MenuScreen(context), heading_(std::move(heading)), book_(std::move(book)),
          exhibits_(std::move(exhibits)) {
        menu().setItems(std::vector<gui::MenuItem>(exhibits_.size()));
    }

    void refresh() override {}

private:
    gui::Widget build(const gui::Page& page) override {
        if (exhibits_.empty()) {
            return framed(page, heading_,
                          gui::column({indented(paragraph(page, tr("None yet. Clear a level to choose one."),
                                                          page.item().in(page.look().dimText)))}),
                          {});
        }
        const gui::Widget badges =
            itemGrid(page, menu(), {.minWidth = 66, .height = 66}, [this, &page](int index) {
                const Exhibit& exhibit = exhibits_[index];
                const gui::BadgeLook hidden =
                    exhibit.perk->fuses.empty() ? gui::BadgeLook::locked : gui::BadgeLook::dimmed;
                return perkBadge(page, book_, *exhibit.perk, 52,
                                 exhibit.isFound ? gui::BadgeLook::usual : hidden);
            });
        const bool isNarrow = page.layout().isNarrow();
        const gui::Widget details = card(page, cardFor(page, exhibits_[menu().selected()]), false, isNarrow);
        return framed(
            page, heading_,
            withDetails(page, badges, 700, gui::column({isNarrow ? details : atLeast({0, 340}, details)})),
            {{"← ↑ → ↓", tr("Choose")}});
    }

    gui::Card cardFor(const gui::Page& page, const Exhibit& exhibit) const {
        const game::Perk& perk = *exhibit.perk;
        gui::Card content = cardOf(page, book_, perk, exhibit.level, 0);
        const Text recipe = settings::recipeOf(book_, perk);
        content.advantage = recipe.empty() ? Text() : tr("Hold {perks} in one run", recipe);
        const auto feat = std::ranges::find(book_->feats, perk.feat, &game::Feat::name);
        if (exhibit.isFound) {
            return content;
        }
        content.text = tr("Not found yet");
        content.drawback = {};
        content.picture = perkBadge(page, book_, perk, 80,
                                    recipe.empty() ? gui::BadgeLook::locked : gui::BadgeLook::dimmed);
        if (feat != book_->feats.end()) {
            content.advantage = settings::sentenceOf(*feat);
        }
        return content;
    }

    Text heading_;
    game::PerkBook book_;
    std::vector<Exhibit> exhibits_;
};

} // namespace

std::unique_ptr<app::Screen> collectionScreen(app::Context& context, game::Mode mode) {
    const game::PerkBook& book = context.configuration.of(mode).rules.perkBook;
    std::vector<Exhibit> exhibits;
    for (const game::Perk& perk : book->perks) {
        if (perk.role == game::Perk::Role::perk) {
            exhibits.push_back({&perk, 1, isFound(perk, context.records.unlocks())});
        }
    }
    // A family makes a row, and the fusions come last.
    std::ranges::stable_sort(exhibits, {}, [](const Exhibit& exhibit) {
        return std::tuple(!exhibit.perk->fuses.empty(), exhibit.perk->family, !exhibit.isFound);
    });
    return std::make_unique<CollectionScreen>(context, tr("Collection"), book, std::move(exhibits));
}

std::unique_ptr<app::Screen> buildScreen(app::Context& context, const game::World& world) {
    const game::PerkBook& book = world.rules.perkBook;
    std::vector<Exhibit> exhibits;
    for (const game::HeldPerk* held : buildOf(world, game::Perk::Role::curse)) {
        exhibits.push_back({book.find(held->name), held->level});
    }
    return std::make_unique<CollectionScreen>(context, tr("Your perks"), book, std::move(exhibits));
}

} // namespace minipong::screens
