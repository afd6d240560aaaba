#include "minipong/game/computer.hpp"
#include "minipong/game/modes/levels.hpp"

namespace minipong::game {
namespace {

constexpr std::array kBreakoutSeats{Side::bottom};

constexpr std::array kBreakoutInstructions{
    Phrase("Break every brick. A ball that falls past the paddle costs a life."),
    Phrase("Where the ball meets the paddle sets its angle. Steer before you serve to aim the serve."),
    Phrase("Press serve just before the ball lands to smash it through three bricks."),
    Phrase("Hold serve to pull the ball and good pickups towards the paddle. Bricks refill the meter."),
    Phrase("Bricks broken between two paddle hits build a combo, and a quick level earns a medal."),
    Phrase("The last bricks glow and draw the ball in. If they hold out, lightning takes them at no cost."),
};

void updateBreakout(World& world, const Input& input, Events& events) {
    if (!world.progress.cleared) {
        playLevel(world, input, events);
    } else if (input.serves()) {
        startNextLevel(world, events);
    }
}

} // namespace

constinit const ModeType kBreakout{
    .id = "breakout",
    .name = Phrase("Breakout"),
    .blurb = Phrase("Forty levels in five worlds. Break every brick."),
    .instructions = kBreakoutInstructions,
    .seats = kBreakoutSeats,
    .hasBricks = true,
    .hasLives = true,
    .best = Best::score,
    .panels = {{{Readout::score, Readout::combo, Readout::pull, Readout::lives},
                {Readout::level, Readout::perks}}},
    .place = "daybreak",
    .start = startLevel,
    .update = updateBreakout,
    .computer = soloInput,
};

} // namespace minipong::game
