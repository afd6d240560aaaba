#include "minipong/game/computer/computer.hpp"
#include "minipong/game/landing.hpp"

namespace minipong::game {
namespace {

enum class Sight {
    chases,       ///< Goes where the ball is now.
    straightLine, ///< Sees where it is going, but not its bounce off a wall.
    banks,        ///< Sees the whole path.
};

struct Skill {
    Sight sight;
    double reactionSeconds;
    double effort;
    double error;      ///< Its worst misjudgement at 1000 px/s, as a share of the field.
    double steepError; ///< Likewise, added for a ball that comes in at 45°.
    double aim;        ///< How far out on the paddle it takes the ball, to send it away from the other.
    bool recentres;    ///< Goes back to the middle while the ball is away.
};

/// In the order of Opponent.
constexpr std::array<Skill, 5> kSkills{{
    {Sight::chases, 0.40, 0.22, 0.22, 0.00, 0.00, false},
    {Sight::chases, 0.25, 0.42, 0.14, 0.00, 0.25, false},
    {Sight::straightLine, 0.28, 0.42, 0.14, 0.00, 0.40, true},
    {Sight::banks, 0.30, 0.80, 0.08, 0.03, 0.45, false},
    {Sight::banks, 0.14, 1.00, 0.02, 0.07, 0.55, true},
}};

double expectedPosition(const Landing& landing, Sight sight) {
    if (sight == Sight::chases) {
        return landing.ball->position.y;
    }
    return sight == Sight::banks ? landing.position : landing.unfoldedPosition;
}

} // namespace

PlayerInput duelInput(const World& world, int player, Opponent who) {
    const Skill& skill = kSkills.at(static_cast<std::size_t>(who));
    const Paddle& paddle = world.paddles[player];
    const double height = world.rules.field.y;
    const std::optional<Landing> landing = nextLanding(world, paddle);
    if (!landing || world.tick - landing->ball->lastUseful < world.ticksOf(skill.reactionSeconds)) {
        return skill.recentres ? steerTowards(world, paddle, height / 2, skill.effort / 2, false)
                               : PlayerInput{};
    }

    Random random = randomForRally(world, player);
    const Vec2 velocity = landing->ball->velocity;
    const double steepness = std::min(std::abs(velocity.y / velocity.x), 2.0);
    const double worstError = (skill.error + skill.steepError * steepness) * height * length(velocity) / 1000;
    const double error = worstError * random.within({-1, 1});

    const double awayFromOther = physics::signOf(height / 2 - world.paddles[1 - player].centre.y);
    const double grip = awayFromOther * skill.aim * random.within({0.5, 1});
    const double target = expectedPosition(*landing, skill.sight) + error - grip * paddle.length / 2;
    return steerTowards(world, paddle, target, skill.effort, false);
}

} // namespace minipong::game
