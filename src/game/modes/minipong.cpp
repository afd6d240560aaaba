#include "minipong/game/balls.hpp"
#include "minipong/game/computer.hpp"
#include "minipong/game/modes/lives.hpp"
#include "minipong/game/serve.hpp"
#include "minipong/game/targets.hpp"

namespace minipong::game {
namespace {

constexpr std::array kMiniPongSeats{Side::bottom};

constexpr std::array kMiniPongInstructions{
    Phrase("Keep the ball up. Each return scores a point, and makes the ball faster."),
    Phrase("A target scores 3, or 15 with a smash. But a smash makes the ball faster twice over."),
    Phrase("A miss costs a life, and the next ball starts slowly again."),
};

void setMiniPongDefaults(Rules& rules) {
    rules.scoring.paddleHit = 1;
    rules.targets = 3;
    rules.ball.start.speed = {420, 420};
    rules.ball.speedUp = {.perSecond = 0, .perReturn = 0.07, .limit = 12};
}

void updateMiniPong(World& world, const Input& /*input*/, Events& events) {
    keepPace(world);
    updateTargets(world, events);
    const std::optional<int> loser = loseFallenBalls(world, events);
    if (loser && world.outcome == Outcome::playing) {
        prepareServe(world, *loser);
    }
}

void startMiniPong(World& world) {
    prepareServe(world);
}

} // namespace

constinit const ModeType kMiniPong{
    .id = "minipong",
    .name = Phrase("MiniPong"),
    .blurb = Phrase("One paddle, three walls, and a ball that keeps getting faster."),
    .instructions = kMiniPongInstructions,
    .isClassic = true,
    .seats = kMiniPongSeats,
    .hasLives = true,
    .hasTargets = true,
    .canBeWon = false,
    .best = Best::score,
    .panels = {{{Readout::score, Readout::lives}, {Readout::speed}}},
    .place = "deepBlue",
    .setDefaults = setMiniPongDefaults,
    .start = startMiniPong,
    .update = updateMiniPong,
    .computer = soloInput,
};

} // namespace minipong::game
