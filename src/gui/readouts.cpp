#include "minipong/gui/readouts.hpp"

#include "minipong/game/boss.hpp"
#include "minipong/game/bricks.hpp"
#include "minipong/game/moves.hpp"
#include "minipong/game/turning.hpp"
#include "minipong/gui/perk_widgets.hpp"
#include "minipong/gui/widgets.hpp"
#include "minipong/render/sprites.hpp"
#include "minipong/settings/labels.hpp"

namespace minipong::gui {
namespace {

using game::Readout;

/// The left and the top player stand in the first panel.
std::size_t panelOf(game::Side side) {
    return side == game::Side::left || side == game::Side::top ? 0 : 1;
}

class Readouts {
public:
    Readouts(const Page& page, const game::World& world, const HudNotes& notes)
        : page_(&page), world_(&world), notes_(&notes) {}

    Widget of(Readout readout, std::size_t panel) const {
        const game::Rules& rules = world_->rules;
        switch (readout) {
        case Readout::score:
            return score();
        case Readout::combo:
            return rules.scoring.combo ? combo() : Widget();
        case Readout::pull:
            return hasPull(rules) ? pull(world_->players.at(0)) : Widget();
        case Readout::lives:
            return lives(world_->players.at(0));
        case Readout::level:
            return level();
        case Readout::perks:
            return buildReadout(*page_, *world_);
        case Readout::players:
            return players(panel);
        case Readout::pointsToWin:
            return titled(tr("FIRST TO"), grouped(rules.pointsToWin), page_->heading());
        case Readout::rally:
            return titled(tr("RALLY"), grouped(world_->rally), page_->heading());
        case Readout::speed:
            return titled(tr("SPEED"), tr("×{factor}", decimal(world_->pace, 1)), page_->heading());
        case Readout::turning:
            return rules.turning.turns()
                       ? titled(tr("TURNING"), tr("{degrees}°/s", decimal(turnRateOf(*world_), 0)),
                                page_->heading())
                       : Widget();
        case Readout::balls:
            return titled(tr("BALLS"), grouped(world_->balls.size()), page_->figure());
        case Readout::none:
            break;
        }
        return {};
    }

    Widget standing() const {
        if (notes_->notCounted.empty()) {
            return {};
        }
        // It stands low enough to meet the bright parts of a place.
        return shaded(*page_,
                      column({paragraph(*page_, notes_->notCounted, page_->caption().in(page_->look().gold)),
                              note(notes_->cause), note(notes_->stillCounts)}),
                      {6, 6});
    }

private:
    Widget note(const Text& words) const { return label(*page_, words, page_->note()); }

    Widget titled(const Text& title, const Text& value, const TextStyle& style,
                  const Widget& below = {}) const {
        return column({label(*page_, title, page_->caption()), label(*page_, value, style), below}, 1);
    }

    Widget score() const {
        return titled(tr("SCORE"), grouped(world_->players.at(0).score), page_->figure(),
                      notes_->best > 0 ? note(tr("Best {score}", grouped(notes_->best))) : Widget());
    }

    Widget combo() const {
        const settings::Look& look = page_->look();
        const int factor = comboOf(*world_, 0);
        const double towardsNext =
            static_cast<double>(world_->players[0].streak % game::kBricksPerComboStep) /
            game::kBricksPerComboStep;
        return titled(tr("COMBO"), tr("×{factor}", factor),
                      page_->figure().in(factor > 1 ? look.gold : look.dimText),
                      progressBar(*page_, factor == comboLimitOf(*world_) ? 1 : towardsNext, look.gold));
    }

    Widget pull(const game::Player& player) const {
        return titled(tr("PULL"), {}, {}, progressBar(*page_, 1 - player.pullSpent, page_->look().accent));
    }

    /// The time so far and the best medal that can still be had, or the time that is left.
    Text time(const game::Level& level) const {
        const double seconds = world_->secondsOf(world_->progress.clock);
        if (level.rules.timeLimit) {
            return tr("{time} left", clockTime(std::ceil(std::max(0.0, *level.rules.timeLimit - seconds))));
        }
        game::Medal medal = medalFor(seconds, level);
        // A run has no use for the others.
        medal = world_->rules.mode->isRun && medal != game::Medal::gold ? game::Medal::none : medal;
        const Text inReach = medal == game::Medal::none ? Text()
                                                        : tr("{medal} {time}", settings::labelOf(medal),
                                                             clockTime(secondsFor(medal, level)));
        return join(std::array{clockTime(seconds), inReach}, "   ");
    }

    Widget lives(const game::Player& player) const {
        constexpr int kMaxDots = 6;
        const int atStart = hasClosedFloor(world_->rules) ? 0 : world_->rules.lives;
        if (atStart == 0 || player.lives > kMaxDots) {
            return titled(tr("LIVES"), atStart == 0 ? tr("Endless") : tr("×{number}", player.lives),
                          page_->heading());
        }
        const int dots = std::min(std::max(player.lives, atStart), kMaxDots);
        const auto paint = [page = page_, dots, left = player.lives](const Rect& rect) {
            const settings::Look& look = page->look();
            const settings::Fill lost{render::faded(look.text, 0), 1.5, render::faded(look.dimText, 0.6)};
            for (int life = 0; life < dots; ++life) {
                page->box({rect.x + 26 * life, rect.y + 6, 18, 18}, 9,
                          life < left ? settings::Fill{look.text} : lost);
            }
        };
        return titled(tr("LIVES"), {}, {}, backed(space({26.0 * dots - 8, 28}), paint));
    }

    Widget level() const {
        const game::Level& level = *world_->level();
        const std::string advice = world_->hasBoss() && !world_->boss.beaten ? phaseOf(*world_).hint : "";
        const Widget details = column({note(notes_->chapter), note(time(level)),
                                       paragraph(*page_, advice, page_->note().in(page_->look().gold))},
                                      2);
        if (generatesBricks(world_->rules)) {
            return titled(tr("BRICKS"), grouped(world_->bricks.required), page_->figure(), details);
        }
        const int number = world_->levelIndex + 1;
        return titled(tr("LEVEL {number} OF {total}", number, world_->levels.size()),
                      orElse(level.title, tr("Level {number}", number)), page_->heading(), details);
    }

    Widget players(std::size_t panel) const {
        Widgets blocks;
        for (int seat = 0; seat < world_->seatCount(); ++seat) {
            const game::Player& player = world_->players[seat];
            if (panelOf(player.paddle.side) == panel) {
                blocks.push_back(
                    column({label(*page_, nameOfSeat(world_->rules, seat),
                                  page_->item().in(render::seatColour(page_->look(), seat))),
                            label(*page_, grouped(player.score), {80, Weight::bold, page_->look().text})}));
            }
        }
        return flow(std::move(blocks), {.gap = {28, 0}});
    }

    const Page* page_;
    const game::World* world_;
    const HudNotes* notes_;
};

} // namespace

Widgets readoutsOf(const Page& page, const game::World& world, std::size_t panel, const HudNotes& notes) {
    const Readouts readouts(page, world, notes);
    Widgets blocks;
    for (const Readout readout : world.rules.mode->panels.at(panel)) {
        blocks.push_back(readouts.of(readout, panel));
    }
    if (panel == 0) {
        blocks.push_back(readouts.standing());
    }
    return blocks;
}

Widgets effectReadouts(const Page& page, const game::World& world) {
    Widgets blocks;
    for (const game::Player& player : world.players) {
        for (const auto& [pickup, ticksLeft] : player.effects.running()) {
            const game::PickupType& type = typeOf(pickup);
            blocks.push_back(column({label(page, type.name, {18, Weight::semiBold, page.look().text}),
                                     progressBar(page, world.secondsOf(ticksLeft) / type.seconds,
                                                 type.bad ? page.look().bad : page.look().good)}));
        }
    }
    return blocks;
}

Text nameOfSeat(const game::Rules& rules, int seat) {
    if (seat >= peopleIn(rules)) {
        return settings::labelOf(rules.opponent);
    }
    return peopleIn(rules) == 1 ? tr("You") : tr("Player {number}", seat + 1);
}

Text matchScore(game::Mode mode, const std::vector<std::int64_t>& scores) {
    std::vector<Text> inOrder;
    for (std::size_t panel = 0; panel < mode->panels.size(); ++panel) {
        for (std::size_t seat = 0; seat < std::min(scores.size(), mode->seats.size()); ++seat) {
            if (panelOf(mode->seats[seat]) == panel) {
                inOrder.push_back(grouped(scores[seat]));
            }
        }
    }
    return join(inOrder, " : ");
}

} // namespace minipong::gui
