#include "minipong/game/computer.hpp"
#include "minipong/game/landing.hpp"

namespace minipong::game {
namespace {

enum class Sight : std::uint8_t {
    chases,       ///< Goes where the ball is now.
    straightLine, ///< Sees where it is going, but not its bounce off a wall.
    banks,        ///< Sees the whole path.
};

struct Rival {
    Sight sight;
    double reactionSeconds;
    double effort;
    double error;      ///< Its worst misjudgement at 1000 px/s, as a share of the field.
    double steepError; ///< Likewise, added for a ball that comes in at 45°.
    double aim;        ///< How far out on the paddle it takes the ball, to send it away from the other.
    bool recentres;    ///< Goes back to the middle while the ball is away.
};

/// In the order of Opponent.
constexpr std::array<Rival, 5> kRivals{{
    {Sight::chases, 0.40, 0.22, 0.22, 0.00, 0.00, false},
    {Sight::chases, 0.25, 0.42, 0.14, 0.00, 0.25, false},
    {Sight::straightLine, 0.28, 0.42, 0.14, 0.00, 0.40, true},
    {Sight::banks, 0.30, 0.80, 0.08, 0.03, 0.45, false},
    {Sight::banks, 0.14, 1.00, 0.02, 0.07, 0.55, true},
}};

double expectedPosition(const Landing& landing, Sight sight, Vec2 lane) {
    if (sight == Sight::chases) {
        return dot(landing.ball->position, lane);
    }
    return sight == Sight::banks ? landing.position : landing.unfoldedPosition;
}

} // namespace

PlayerInput rivalInput(const World& world, int seat, Opponent skill) {
    const Rival& rival = kRivals.at(static_cast<std::size_t>(skill));
    const Paddle& paddle = world.players[seat].paddle;
    const Vec2 lane = paddle.lane();
    const double laneLength = dot(world.rules.field, lane);
    const std::optional<Landing> landing = nextLanding(world, paddle);
    if (!landing || world.tick - landing->ball->lastUseful < world.ticksOf(rival.reactionSeconds)) {
        return rival.recentres ? steerTowards(world, paddle, laneLength / 2, rival.effort / 2, false)
                               : PlayerInput{};
    }

    Random random = randomForRally(world, seat);
    const Vec2 velocity = landing->ball->velocity;
    const double steepness = std::min(std::abs(dot(velocity, lane) / dot(velocity, paddle.forward())), 2.0);
    const double worstError =
        (rival.error + rival.steepError * steepness) * laneLength * length(velocity) / 1000;
    const double error = worstError * random.within({-1, 1});

    const Paddle& other = world.players[(seat + 1) % world.seatCount()].paddle;
    const double awayFromOther = physics::signOf(laneLength / 2 - dot(other.centre, lane));
    const double grip = awayFromOther * rival.aim * random.within({0.5, 1});
    const double target = expectedPosition(*landing, rival.sight, lane) + error - grip * paddle.length / 2;
    return steerTowards(world, paddle, target, rival.effort, false);
}

} // namespace minipong::game
