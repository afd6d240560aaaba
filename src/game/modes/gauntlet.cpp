#include "minipong/game/computer.hpp"
#include "minipong/game/modes/levels.hpp"
#include "minipong/game/run.hpp"

namespace minipong::game {
namespace {

constexpr std::array kGauntletSeats{Side::bottom};

constexpr std::array kGauntletInstructions{
    Phrase("A run is nine levels of Breakout, every third a boss, on three lives and with no rewind."),
    Phrase("After each level you take one of three perks. A gold time earns a second pick."),
    Phrase("Skipping a pick, or beating a boss, earns a reroll."),
    Phrase(
        "Later bricks wear shells, and each shell takes one more hit. Perks that feed each other keep up."),
    Phrase("Four levels of one family's perks bring its mastery, which multiplies your points."),
    Phrase("Small balls break bricks too, but only the bright ball keeps you alive."),
    Phrase("Feats open more perks, and a win opens the next of ten steps."),
};

void startRunLevel(World& world) {
    holdSteps(world);
    world.run.rerolls += world.tick == 0 ? 1 : 0;
    startLevel(world);
}

void updateGauntlet(World& world, const Input& input, Events& events) {
    if (!world.progress.cleared) {
        playLevel(world, input, events);
        if (world.progress.cleared && world.outcome == Outcome::playing) {
            openChoices(world);
        }
    } else if (world.run.awaitsChoice()) {
        choose(world, input.choice, events);
    } else if (input.serves()) {
        startNextLevel(world, events);
    }
}

} // namespace

constinit const ModeType kGauntlet{
    .id = "gauntlet",
    .name = Phrase("Gauntlet"),
    .blurb = Phrase("Nine levels, three lives, and a new build of perks each time."),
    .instructions = kGauntletInstructions,
    .seats = kGauntletSeats,
    .hasBricks = true,
    .hasLives = true,
    .isRun = true,
    .best = Best::score,
    .panels = {{{Readout::score, Readout::combo, Readout::pull, Readout::lives},
                {Readout::level, Readout::perks}}},
    .place = "orbit",
    .start = startRunLevel,
    .update = updateGauntlet,
    .computer = soloInput,
};

} // namespace minipong::game
