#include "minipong/screens/gauntlet.hpp"

#include "minipong/app/typing.hpp"
#include "minipong/play/results.hpp"
#include "minipong/screens/campaign.hpp"
#include "minipong/screens/mode_menu.hpp"
#include "minipong/settings/perk_words.hpp"

namespace minipong::screens {
namespace {

/// The Gauntlet's own menu.
class GauntletScreen : public ModeMenu {
public:
    GauntletScreen(app::Context& context, game::Mode mode)
        : ModeMenu(context), mode_(mode), step_(context.records.unlocks().stepsOpen()) {}

    void refresh() override {
        show(mode_);
        makeItems();
        playTypedCode();
    }

    bool advance(double seconds) override {
        demo().advance(seconds);
        return true;
    }

private:
    enum Row : std::uint8_t { newRun, dailyRun, friendsCode, collection };

    gui::Widget build(const gui::Page& page) override {
        const gui::Widget picture =
            preview(page, demo().frame(), demo().set(), blurb(page, explanation(), bestOfRow()));
        return framed(page, mode_->name,
                      withDetails(page, menuList(page, menu(), page.heading()), 500, picture),
                      hintsFor(menu().selected() <= dailyRun));
    }

    const game::PerkBook& book() const { return context().settings().rules.perkBook; }

    void makeItems() {
        const storage::Unlocks& unlocks = context().records.unlocks();
        const auto isPerk = [](const game::Perk& perk) { return perk.role == game::Perk::Role::perk; };
        const auto found = std::ranges::count_if(
            book()->perks, [&](const game::Perk& perk) { return isPerk(perk) && isFound(perk, unlocks); });
        std::vector<gui::MenuItem> items{
            {.label = tr("New run"),
             .value = tr("Step {number}", step_),
             .activate = [this] { startRun(context(), mode_, newTicket(context(), mode_, step_)); }},
            {.label = tr("Daily run"),
             .activate = [this] { startRun(context(), mode_, storage::dailyTicket(storage::timeNow())); }},
            {.label = tr("Enter a code"), .activate = [this] { askForCode(); }},
            {.label = tr("Collection"),
             .value = tr("{found} of {total}", found, std::ranges::count_if(book()->perks, isPerk)),
             .activate = [this] { context().screens.push(collectionScreen(context(), mode_)); }}};
        if (const int open = unlocks.stepsOpen(); open > 1) {
            items[newRun].adjust = [this, open](int direction) {
                step_ = (step_ - 1 + direction + open) % open + 1;
                menu()[newRun].value = tr("Step {number}", step_);
            };
        }
        menu().setItems(std::move(items));
    }

    Text explanation() {
        switch (menu().selected()) {
        case dailyRun:
            return tr("The same run for everyone today, with all perks. A new one comes at midnight UTC.");
        case friendsCode:
            return tr("Play a friend's run. Its code stands under its result.");
        case collection:
            return tr("The perks that you have found, and the feats that open the others.");
        default:
            break;
        }
        const game::Perk* step = step_ > 1 ? book().find(game::nameOfStep(step_)) : nullptr;
        return step != nullptr ? tr("Like step {before}, and: {change}", step_ - 1,
                                    settings::sentenceOf(*step, step->text, 1))
                               : Text(mode_->blurb);
    }

    Text bestOfRow() {
        const int row = menu().selected();
        const storage::RunTicket ticket =
            row == dailyRun ? storage::dailyTicket(storage::timeNow()) : storage::RunTicket{.rules = {step_}};
        const game::Rules& rules = context().settings().rules;
        const std::int64_t best = context()
                                      .records
                                      .of({mode_, storage::kGauntletId, storage::variantOf(rules),
                                           storage::areStandard(rules), ticket.course()})
                                      .bestScore;
        return row <= dailyRun && best > 0 ? play::bestLine(mode_, best) : Text();
    }

    void askForCode() {
        constexpr std::size_t kLongestCode = 16;
        const auto shown = [book = book()](const gui::Page& page, const std::string& code) {
            const std::optional<storage::RunTicket> ticket = storage::ticketOf(code, book);
            return ticket ? paragraph(page, tr("A run on step {number}", ticket->rules.step),
                                      page.item().in(page.look().good))
                          : paragraph(page, tr("A code has ten letters and digits."),
                                      page.item().in(page.look().dimText));
        };
        const auto answer = [this](const std::string& code) { typedCode_ = code; };
        context().screens.push(
            app::textScreen(context(), {tr("A friend's code"), "", kLongestCode, {}, shown, answer}));
    }

    /// The screen that asks for it has to close first.
    void playTypedCode() {
        const std::string code = std::exchange(typedCode_, {});
        if (const std::optional<storage::RunTicket> ticket = storage::ticketOf(code, book())) {
            startRun(context(), mode_, *ticket);
        } else if (!code.empty()) {
            Problems problems;
            problems.warn(tr("\"{code}\" is no code of a run; look for a slip in it", code));
            context().notices.add(problems);
        }
    }

    game::Mode mode_;
    int step_;
    std::string typedCode_;
};

} // namespace

std::unique_ptr<app::Screen> gauntletScreen(app::Context& context, game::Mode mode) {
    return std::make_unique<GauntletScreen>(context, mode);
}

bool isFound(const game::Perk& perk, const storage::Unlocks& unlocks) {
    return perk.fuses.empty() ? perk.feat.empty() || unlocks.feats.contains(perk.feat)
                              : unlocks.taken.contains(perk.name);
}

storage::SharedSet runPoolOf(app::Context& context) {
    if (!context.runPool) {
        context.runPool = loadOwnSet(context, context.resources.gauntlet());
    }
    return context.runPool;
}

storage::RunTicket newTicket(app::Context& context, game::Mode mode, int step) {
    storage::RunTicket ticket{storage::runSeedOf(context.nextSeed()), {step}};
    for (const game::Feat& feat : context.configuration.of(mode).rules.perkBook->feats) {
        if (!context.autoplay && !context.records.unlocks().feats.contains(feat.name)) {
            ticket.rules.lockedFeats.push_back(feat.name);
        }
    }
    return ticket;
}

void startRun(app::Context& context, game::Mode mode, const storage::RunTicket& ticket) {
    const storage::SharedSet pool = runPoolOf(context);
    if (!pool) {
        return;
    }
    try {
        const app::GameChoice choice{mode, levelsOfRun(*pool, ticket), {}, ticket.seed};
        context.mode = mode;
        context.screens.popToTitle();
        context.screens.push(runScreen(context, choice, ticket.rules));
    } catch (const FileError& error) {
        Problems problems;
        problems.fail(messageOf(error));
        context.notices.add(problems);
    }
}

} // namespace minipong::screens
