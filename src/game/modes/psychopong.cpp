#include "minipong/game/computer.hpp"
#include "minipong/game/modes/match.hpp"

namespace minipong::game {
namespace {

constexpr std::array kPsychoPongSeats{Side::right, Side::left};

constexpr std::array kPsychoPongInstructions{
    Phrase("This is Pong, but the field starts to turn with the first goal, and gets faster with each."),
    Phrase("Your keys turn with the field. The options can make them follow the screen."),
    Phrase("With reduced motion, the field only sways."),
};

void setPsychoPongDefaults(Rules& rules) {
    setMatchDefaults(rules);
    rules.turning.gain = 5;
}

} // namespace

constinit const ModeType kPsychoPong{
    .id = "psychopong",
    .name = Phrase("PsychoPong"),
    .blurb = Phrase("Pong on a field that turns faster with every goal."),
    .instructions = kPsychoPongInstructions,
    .isClassic = true,
    .seats = kPsychoPongSeats,
    .serve = Serve::fromMiddle,
    .hasRivals = true,
    .best = Best::rally,
    .panels = {{{Readout::players, Readout::pointsToWin, Readout::rally},
                {Readout::players, Readout::speed, Readout::turning}}},
    .place = "orbit",
    .setDefaults = setPsychoPongDefaults,
    .start = startMatch,
    .update = updateMatch,
    .computer = rivalInput,
};

} // namespace minipong::game
