#include "minipong/screens/mode_menu.hpp"

#include "minipong/play/results.hpp"
#include "minipong/play/scorekeeper.hpp"
#include "minipong/screens/gauntlet.hpp"
#include "minipong/screens/screens.hpp"
#include "minipong/settings/labels.hpp"

namespace minipong::screens {

gui::MenuItem ModeMenu::modeItem(game::Mode mode) {
    const std::optional<settings::Option> variant = settings::variantOptionOf(mode);
    gui::MenuItem item = variant ? itemFor(*variant, mode) : gui::MenuItem();
    item.label = mode->name;
    item.note = item.value;
    item.activate = [this, mode] {
        noteHasPlayed();
        startGame(context(), {mode, context().levels});
    };
    return item;
}

void ModeMenu::show(game::Mode mode) {
    context().mode = mode;
    const settings::Settings& settings = context().settings();
    const storage::SharedSet pool = mode->isRun ? runPoolOf(context()) : nullptr;
    demo_.show(settings.rules, pool ? pool : context().levels, context().nextSeed());
    const bool standard = storage::assistsIn(settings.rules, {settings.gameSpeed}).empty();
    best_ = context()
                .records.of(play::categoryOf(context().records, settings.rules, *context().levels, standard))
                .bestScore;
}

gui::Widget ModeMenu::modePreview(const gui::Page& page) {
    const game::Rules& rules = context().settings().rules;
    const storage::NamedSet& levels = *context().levels;
    Text words = rules.mode->blurb;
    if (rules.mode->hasRivals) {
        words = words + "\n" + settings::descriptionOf(rules.opponent);
    } else if (playsLevels(rules) && !rules.mode->isRun && !levels.isCampaign()) {
        words = levels.set.title + kSeparator + content::levelCount(levels.set.levels.size());
    }
    return preview(page, demo_.frame(), demo_.set(),
                   blurb(page, words, best_ > 0 ? play::bestLine(rules.mode, best_) : Text()));
}

gui::Widget ModeMenu::blurb(const gui::Page& page, const Text& words, const Text& more) {
    return gui::column({paragraph(page, words, page.body().in(page.look().dimText).centred()),
                        label(page, more, page.note().in(page.look().accent).centred())},
                       4);
}

std::vector<gui::Hint> ModeMenu::hintsFor(bool startsAGame) {
    std::vector hints{app::Hints::upAndDown(),
                      context().hints().accept(startsAGame ? tr("Play") : tr("Select"))};
    if (menu()[menu().selected()].adjust) {
        hints.push_back(app::Hints::leftAndRight());
    }
    return hints;
}

} // namespace minipong::screens
