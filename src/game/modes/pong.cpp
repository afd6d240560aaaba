#include "minipong/game/computer.hpp"
#include "minipong/game/modes/match.hpp"

namespace minipong::game {
namespace {

constexpr std::array kPongSeats{Side::right, Side::left};

constexpr std::array kPongInstructions{
    Phrase("You have the right paddle. A ball that gets past the left one is a point for you."),
    Phrase("Where the ball meets the paddle sets its angle, and each return makes it faster."),
    Phrase("Each opponent has a weakness, which the title tells. Choose \"Two players\" there to play a "
           "friend."),
};

} // namespace

constinit const ModeType kPong{
    .id = "pong",
    .name = Phrase("Pong"),
    .blurb = Phrase("Get the ball past the other paddle."),
    .instructions = kPongInstructions,
    .seats = kPongSeats,
    .serve = Serve::fromMiddle,
    .hasRivals = true,
    .best = Best::rally,
    .panels = {{{Readout::players, Readout::pointsToWin, Readout::rally},
                {Readout::players, Readout::speed, Readout::turning}}},
    .place = "funfair",
    .setDefaults = setMatchDefaults,
    .start = startMatch,
    .update = updateMatch,
    .computer = rivalInput,
};

} // namespace minipong::game
