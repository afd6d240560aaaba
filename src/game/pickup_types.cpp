#include "minipong/game/pickups.hpp"
#include "minipong/game/serve.hpp"
#include "minipong/physics/trig.hpp"

#include <algorithm>
#include <utility>

/// Every pickup, with its words and what it does.
namespace minipong::game {
namespace {

template <bool Modifiers::* Flag>
void turnOn(Modifiers& modifiers) {
    modifiers.*Flag = true;
}

template <int Steps>
void changeWidth(World& world, int seat, Events& /*events*/) {
    constexpr double kStep = 18;
    constexpr Range kFactors{0.5, 2};
    Paddle& paddle = world.players[seat].paddle;
    const double wanted = paddle.length + Steps * scaledToField(world, {kStep, 0}).x;
    const double own = world.rules.paddle.width;
    paddle.resize(std::clamp(wanted, own * kFactors.min, own * kFactors.max), world.rules.field);
}

void addBall(World& world, int seat, Events& /*events*/) {
    BallStart start = world.rules.ball.start;
    start.x = start.y = std::nullopt;
    if (world.balls.size() < kMaxBalls) {
        addFlyingBall(world, start, seat);
    }
}

void splitBalls(World& world, int /*seat*/, Events& /*events*/) {
    constexpr double kDegrees = 25;
    // More would be a blur, and splits multiply.
    constexpr std::size_t kMostBalls = 27;
    const std::size_t count = world.balls.size();
    for (std::size_t index = 0; index < count && world.balls.size() + 2 <= kMostBalls; ++index) {
        for (const double degrees : {-kDegrees, kDegrees}) {
            Ball twin = world.balls[index];
            twin.state = BallState::flying;
            twin.velocity = rotated(twin.velocity, physics::direction(degrees));
            world.balls.push_back(twin);
        }
    }
}

void catchAllTwice(World& world, int seat, Events& events) {
    for (const FallingPickup& falling : std::exchange(world.pickups, {})) {
        if (!typeOf(falling.pickup).bad && !typeOf(falling.pickup).isWild) {
            applyPickup(world, falling.pickup, seat, events);
            applyPickup(world, falling.pickup, seat, events);
        }
    }
}

void addTime(World& world, int seat, Events& /*events*/) {
    constexpr double kSeconds = 7;
    ActiveEffects& effects = world.players[seat].effects;
    for (const auto& [pickup, ticksLeft] : std::vector(effects.running())) {
        effects.set(pickup, ticksLeft + (typeOf(pickup).addsUp ? world.ticksOf(kSeconds) : 0));
    }
}

void endEffects(World& world, int seat, Events& /*events*/) {
    world.players[seat].effects = {};
}

Pickup drawMystery(World& world) {
    std::vector<Pickup> choices;
    for (const PickupType& type : pickupTypes().first(kFirstReleasePickups)) {
        if (!type.isWild && mayDrop(world, pickupOf(type))) {
            choices.push_back(pickupOf(type));
        }
    }
    return choices[world.random.below(static_cast<int>(choices.size()))];
}

/// A new one goes last, and needs assets/icons/ID.svg unless it gives points.
// clang-format off
constexpr auto kPickupTypes = std::to_array<PickupType>({
    {.id = "points200", .symbol = '0', .name = Phrase("200 points"), .description = Phrase("Adds to your score"),
     .points = 200},
    {.id = "points500", .symbol = '1', .name = Phrase("500 points"), .description = Phrase("Adds to your score"),
     .points = 500},
    {.id = "points1000", .symbol = '2', .name = Phrase("1,000 points"), .description = Phrase("Adds to your score"),
     .points = 1000},
    {.id = "points2000", .symbol = '3', .name = Phrase("2,000 points"), .description = Phrase("Adds to your score"),
     .points = 2000},
    {.id = "points5000", .symbol = '4', .name = Phrase("5,000 points"), .description = Phrase("Adds to your score"),
     .points = 5000},
    {.id = "points10000", .symbol = '5', .name = Phrase("10,000 points"), .description = Phrase("Adds to your score"),
     .points = 10000},
    {.id = "goldRush", .symbol = 'g', .name = Phrase("Gold rush"), .description = Phrase("Every brick drops points"),
     .seconds = 20, .modify = [](Modifiers& m) { m.drop = pickupWithId("points1000"); }},
    {.id = "wider", .symbol = '+', .name = Phrase("Wider"), .description = Phrase("A longer paddle"),
     .onCatch = changeWidth<1>},
    {.id = "life", .symbol = 'l', .name = Phrase("Extra life"), .description = Phrase("One more chance"),
     .onCatch = [](World& world, int seat, Events&) { addLife(world, seat); }},
    {.id = "extraBall", .symbol = 'b', .name = Phrase("Extra ball"), .description = Phrase("Leaves from the paddle"),
     .onCatch = addBall},
    {.id = "split", .symbol = 't', .name = Phrase("Split"), .description = Phrase("Each ball makes three"),
     .onCatch = splitBalls},
    {.id = "sticky", .symbol = 's', .name = Phrase("Sticky"), .description = Phrase("Catch, aim, serve"),
     .seconds = 20, .modify = turnOn<&Modifiers::sticky>},
    {.id = "energyBall", .symbol = 'm', .name = Phrase("Energy ball"), .description = Phrase("Goes through bricks"),
     .seconds = 5, .modify = [](Modifiers& m) { m.strike = Strike::plough; }, .group = EffectGroup::ballKind},
    {.id = "explosiveBall", .symbol = '*', .name = Phrase("Blast ball"), .description = Phrase("Each hit explodes"),
     .seconds = 10, .modify = [](Modifiers& m) { m.strike = Strike::explosive; },
     .group = EffectGroup::ballKind},
    {.id = "floor", .symbol = 'w', .name = Phrase("Floor"), .description = Phrase("No ball is lost"),
     .seconds = 11, .modify = turnOn<&Modifiers::floor>},
    {.id = "gun", .symbol = 'p', .name = Phrase("Gun"), .description = Phrase("Hold serve to fire"),
     .seconds = 5, .modify = turnOn<&Modifiers::gun>},
    {.id = "slow", .symbol = '<', .name = Phrase("Slow ball"), .description = Phrase("Time to think"),
     .seconds = 20, .modify = [](Modifiers& m) { m.ballSpeed = BallSpeed::slow; },
     .group = EffectGroup::ballSpeed},
    {.id = "goodMagnet", .symbol = '}', .name = Phrase("Magnet"), .description = Phrase("Draws good ones in"),
     .seconds = 20, .modify = turnOn<&Modifiers::attractsGood>, .group = EffectGroup::magnet},
    {.id = "joker", .symbol = 'j', .name = Phrase("Joker"), .description = Phrase("All falling good ones, twice"),
     .onCatch = catchAllTwice, .isWild = true},
    {.id = "moreTime", .symbol = '&', .name = Phrase("More time"), .description = Phrase("7 s for each effect"),
     .onCatch = addTime, .isMagnetic = false},
    {.id = "mystery", .symbol = '?', .name = Phrase("Mystery"), .description = Phrase("Any other pickup"),
     .standsFor = drawMystery, .isWild = true, .isMagnetic = false},
    {.id = "narrower", .symbol = '-', .name = Phrase("Narrower"), .description = Phrase("A shorter paddle"),
     .bad = true, .onCatch = changeWidth<-1>},
    {.id = "weakBall", .symbol = 'W', .name = Phrase("Weak ball"), .description = Phrase("Some hits fail"),
     .bad = true, .seconds = 10, .modify = [](Modifiers& m) { m.weakStrikes = 0.4; },
     .group = EffectGroup::ballKind},
    {.id = "fast", .symbol = '>', .name = Phrase("Fast ball"), .description = Phrase("At top speed"),
     .bad = true, .seconds = 20, .modify = [](Modifiers& m) { m.ballSpeed = BallSpeed::top; },
     .group = EffectGroup::ballSpeed},
    {.id = "frozen", .symbol = 'f', .name = Phrase("Frozen"), .description = Phrase("No moving for a second"),
     .bad = true, .seconds = 1, .modify = turnOn<&Modifiers::frozen>, .addsUp = false},
    {.id = "darkness", .symbol = 'd', .name = Phrase("Darkness"), .description = Phrase("Hides the bricks"),
     .bad = true, .seconds = 20, .modify = turnOn<&Modifiers::darkness>},
    {.id = "chaos", .symbol = 'c', .name = Phrase("Chaos"), .description = Phrase("Random bounces"),
     .bad = true, .seconds = 10, .modify = turnOn<&Modifiers::randomBounces>},
    {.id = "ghost", .symbol = '~', .name = Phrase("Ghost"), .description = Phrase("Keep moving, or vanish"),
     .bad = true, .seconds = 20, .modify = turnOn<&Modifiers::ghost>},
    {.id = "badMagnet", .symbol = '{', .name = Phrase("Bad magnet"), .description = Phrase("Draws bad ones in"),
     .bad = true, .seconds = 20, .modify = turnOn<&Modifiers::attractsBad>, .group = EffectGroup::magnet},
    {.id = "reset", .symbol = '!', .name = Phrase("Reset"), .description = Phrase("Ends all effects"),
     .bad = true, .onCatch = endEffects, .isMagnetic = false},
    {.id = "heavy", .symbol = 'h', .name = Phrase("Heavy"), .description = Phrase("A slow paddle"),
     .bad = true, .seconds = 3, .modify = turnOn<&Modifiers::heavy>, .addsUp = false},
});
// clang-format on

template <typename Key>
std::optional<Pickup> pickupWith(Key PickupType::* member, Key key) {
    const auto* found = std::ranges::find(kPickupTypes, key, member);
    return found == kPickupTypes.end() ? std::nullopt : std::optional(pickupOf(*found));
}

} // namespace

std::span<const PickupType> pickupTypes() {
    return kPickupTypes;
}

std::optional<Pickup> pickupWithSymbol(char symbol) {
    return symbol == kNoBrick ? std::nullopt : pickupWith(&PickupType::symbol, symbol);
}

std::optional<Pickup> pickupWithId(std::string_view id) {
    return pickupWith(&PickupType::id, id);
}

} // namespace minipong::game
