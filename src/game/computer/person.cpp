#include "minipong/game/person.hpp"

#include "minipong/game/aiming.hpp"
#include "minipong/game/attacks.hpp"
#include "minipong/game/moves.hpp"
#include "minipong/game/pickups.hpp"
#include "minipong/game/run.hpp"
#include "minipong/game/serve.hpp"

#include <utility>

namespace minipong::game {
namespace {

struct Traits {
    double reactionSeconds;
    double misjudgement; ///< One deviation, in pixels, at kJudgedSpeed.
    double smashShare;
    double aim; ///< How far out on the paddle it dares to take a ball.
    bool pulls;
    bool hurries;
};

/// In the order of Skill.
constexpr std::array<Traits, 3> kTraits{{
    {0.35, 30, 0.15, 0, false, false},
    {0.25, 20, 0.50, 0, true, false},
    {0.17, 10, 0.85, 0.45, true, true},
}};

constexpr std::ptrdiff_t kMostBallsSeen = 32;
constexpr double kJudgedSpeed = 400;

/// It also misjudges by this share of the sideways travel that is still to come.
constexpr double kTravelMisjudgement = 0.1;

/// In pixels: it lets go of the key this near to where it wants to be, and hurries from this far.
constexpr double kNearEnough = 4;
constexpr double kHurryFrom = 150;

/// It leaves the ball for something else only with so many seconds to spare.
constexpr double kSpareSeconds = 0.5;

/// It starts to pull with this share of the meter, for a ball that would miss its aim by so many pixels.
constexpr double kPullFrom = 0.5;
constexpr double kPullMiss = 70;

const Traits& traitsOf(Skill skill) {
    return kTraits.at(static_cast<std::size_t>(skill));
}

/// A bell curve with a deviation of one.
double drawDeviations(Random& random) {
    double sum = -6;
    for (int draw = 0; draw < 12; ++draw) {
        sum += random.fraction();
    }
    return sum;
}

/// The next good pickup that is near enough to the paddle's lane to be worth going for.
std::optional<double> pickupToFetch(const World& world, const Paddle& paddle,
                                    const std::optional<Landing>& landing) {
    std::optional<double> choice;
    double soonest = 1.2;
    for (const FallingPickup& falling : world.pickups) {
        const double seconds = dot(falling.position - paddle.centre, paddle.forward()) / fallingSpeed(world);
        const double place = dot(falling.position, paddle.lane());
        const bool inTime =
            !landing || seconds +
                                std::abs(landing->position - place) / reachableSpeedOf(paddle, world.rules) +
                                kSpareSeconds <
                            landing->seconds;
        if (!typeOf(falling.pickup).bad && seconds > 0 && seconds < soonest && inTime) {
            soonest = seconds;
            choice = place;
        }
    }
    return choice;
}

} // namespace

Person::Person(Skill skill, int seat, std::uint64_t seed)
    : skill_(skill), seat_(seat), random_{combine(scramble(seed), static_cast<std::uint64_t>(seat) + 1)} {}

PlayerInput Person::play(const World& world) {
    const Player& player = world.players[seat_];
    const Paddle& paddle = player.paddle;
    look(world);
    if (std::exchange(plannedFor_, world.returns) != world.returns) {
        makePlan(world);
    }

    const std::optional<Landing> landing = expectedLanding(world);
    const double way =
        clearOfAttacks(world, seat_, chooseTarget(world, landing), kSpareSeconds) - paddle.positionInLane();
    // A ghost paddle must not rest.
    const bool moves = std::abs(way) > kNearEnough || player.modifiers().ghost;
    pulls_ = wantsToPull(world, landing);
    return {.move = static_cast<std::int8_t>(moves ? physics::signOf(way) * kFullThrow : 0),
            .fast = traitsOf(skill_).hurries && std::abs(way) > kHurryFrom,
            .fire = pulls_ || player.modifiers().gun ||
                    (world.rules.paddle.smash && landing && landing->seconds < plan_.pressAt &&
                     landing->seconds > plan_.pressAt - kSmashSeconds / 2)};
}

void Person::look(const World& world) {
    // After a rewind, what it saw has not happened.
    if (std::exchange(lastTick_, world.tick) > world.tick) {
        seen_.clear();
    }
    std::vector<Ball> reused;
    if (std::ssize(seen_) > world.ticksOf(traitsOf(skill_).reactionSeconds)) {
        reused = std::move(seen_.front());
        seen_.pop_front();
    }
    reused.clear();
    for (auto ball = world.balls.begin(); ball != world.balls.end() && std::ssize(reused) < kMostBallsSeen;
         ++ball) {
        if (!ball->isSpark()) {
            reused.push_back(*ball);
        }
    }
    seen_.push_back(std::move(reused));
}

void Person::makePlan(const World& world) {
    // Otherwise one seed would bring the same luck to every level.
    random_.state = combine(random_.state, static_cast<std::uint64_t>(world.tick));
    plan_.misjudgement = drawDeviations(random_);
    plan_.aim = chooseAim(world, random_);
    plan_.pressAt = kSmashSeconds * (random_.chance(traitsOf(skill_).smashShare) ? 0.6 : 2);
}

std::optional<Landing> Person::expectedLanding(const World& world) const {
    const Paddle& paddle = world.players[seat_].paddle;
    const double age = world.secondsOf(std::ssize(seen_) - 1);
    std::optional<Landing> first;
    for (const Ball& ball : seen_.front()) {
        const std::optional<Landing> landing = landingOf(world, paddle, ball);
        if (landing && landing->seconds > age - kSmashSeconds / 2 &&
            (!first || landing->seconds < first->seconds)) {
            first = landing;
        }
    }
    if (first) {
        const Vec2 velocity = first->ball->velocity;
        first->position += plan_.misjudgement *
                           (traitsOf(skill_).misjudgement * length(velocity) / kJudgedSpeed +
                            kTravelMisjudgement * std::abs(dot(velocity, paddle.lane())) * first->seconds);
        // It allows for the time that has passed since it saw the ball.
        first->seconds -= age;
    }
    return first;
}

double Person::chooseTarget(const World& world, const std::optional<Landing>& landing) const {
    const Traits& traits = traitsOf(skill_);
    const Paddle& paddle = world.players[seat_].paddle;
    const Vec2 lane = paddle.lane();
    if (const std::optional<double> pickup = pickupToFetch(world, paddle, landing)) {
        return *pickup;
    }
    if (landing) {
        const double grip = plan_.aim ? gripFor({landing->position, paddle.centre.y}, *plan_.aim) : 0;
        return landing->position - std::clamp(grip, -traits.aim, traits.aim) * paddle.length / 2;
    }
    if (awaitsServe(world) || seen_.front().empty()) {
        return paddle.positionInLane();
    }
    const bool canPull =
        traits.pulls && hasPull(world.rules) && world.players[seat_].pullSpent <= 1 - kPullFrom;
    if (plan_.aim && (pulls_ || (canPull && seen_.front().size() == 1))) {
        return dot(*plan_.aim, lane);
    }
    return (2 * dot(seen_.front().front().position, lane) + dot(world.rules.field, lane) / 2) / 3;
}

bool Person::wantsToPull(const World& world, const std::optional<Landing>& landing) const {
    const Player& player = world.players[seat_];
    if (!traitsOf(skill_).pulls || !hasPull(world.rules) || player.pullSpent >= 1) {
        return false;
    }
    if (landing) {
        // To save a ball that it is too late for.
        const double way =
            std::abs(landing->position - player.paddle.positionInLane()) - player.paddle.length / 2;
        return landing->seconds > 0 && way > landing->seconds * reachableSpeedOf(player.paddle, world.rules);
    }
    if (!plan_.aim || seen_.front().size() != 1 || seen_.front()[0].velocity.y >= 0) {
        return false;
    }
    const Ball& ball = seen_.front()[0];
    const double seconds = (plan_.aim->y - ball.position.y) / ball.velocity.y;
    const bool wouldMiss = std::abs(ball.position.x + ball.velocity.x * seconds - plan_.aim->x) > kPullMiss;
    const bool isBelowAim = std::abs(player.paddle.centre.x - plan_.aim->x) < kHurryFrom;
    return seconds > traitsOf(skill_).reactionSeconds &&
           (pulls_ || (wouldMiss && isBelowAim && player.pullSpent <= 1 - kPullFrom));
}

Input People::play(const World& world) {
    Input input;
    for (int seat = 0; seat < std::min(peopleIn(world.rules), world.seatCount()); ++seat) {
        if (seat == std::ssize(people_)) {
            people_.emplace_back(skill_, seat, seed_);
        }
        input.players[seat] = people_[seat].play(world);
    }
    input.players[0].serve = canServe(world) && world.serveAt == kNever;
    input.choice = sensibleChoice(world);
    return input;
}

} // namespace minipong::game
