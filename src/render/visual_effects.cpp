#include "minipong/render/visual_effects.hpp"

#include "minipong/base/text.hpp"
#include "minipong/game/parts.hpp"
#include "minipong/game/perks.hpp"
#include "minipong/settings/labels.hpp"

#include <ranges>

namespace minipong::render {
namespace {

using game::EventKind;

constexpr double kArrivalSeconds = 0.8;
constexpr double kSquashSeconds = 0.18;
constexpr double kTrailSeconds = 0.2;
constexpr double kTouchSeconds = 0.25;
constexpr double kShakeDecayPerSecond = 16;
constexpr double kShakeRadiansPerSecond = 55;

constexpr std::size_t kMaxShards = 500;
constexpr std::size_t kMaxRings = 14;
constexpr std::size_t kMaxPopUps = 14;
constexpr std::size_t kMaxTouches = 200;
/// A crowd of balls has neither trails nor sparks.
constexpr std::size_t kMaxTrailedBalls = 40;

} // namespace

void VisualEffects::observe(const game::World& world, const game::Events& events) {
    for (const game::Event& event : events) {
        react(world, event);
        reactToMove(world, event);
        reactToBoss(world, event);
        reactToPerk(world, event);
    }
    if (rings_.size() > kMaxRings) {
        rings_.erase(rings_.begin(), rings_.end() - kMaxRings);
    }
    extendTrails(world);
}

void VisualEffects::react(const game::World& world, const game::Event& event) {
    // Sizes and speeds are in 600ths of the field's height.
    const double unit = world.rules.field.y / 600;
    const Vec2 brick = gridOf(world, event.cell).brickSize;
    const Vec2 at = event.position;
    const bool few = world.balls.size() <= kMaxTrailedBalls;
    if (event.normal != Vec2{} && touches_.size() < kMaxTouches) {
        touches_.push_back({.position = at, .lifetime = kTouchSeconds});
    }
    switch (event.kind) {
    case EventKind::wallHit:
        burst({at, event.normal * 60 * unit, 2.5 * unit, 0.25}, {}, few ? 3 : 0, 70 * unit);
        break;
    case EventKind::paddleHit:
        squash_.at(event.seat) = 1;
        burst({at, event.normal * 110 * unit, 3 * unit, 0.3}, {}, few ? 6 : 0, 110 * unit);
        break;
    case EventKind::brickDamaged:
    case EventKind::brickResisted:
        burst({at + Vec2{event.normal.x * brick.x, event.normal.y * brick.y} / 2, event.normal * 70 * unit,
               3 * unit, 0.3, Tint::brick, world.bricks.cells[event.cell].symbol},
              {}, 5, 90 * unit);
        break;
    case EventKind::brickBroken:
        burst({at, event.normal * -50 * unit, 7 * unit, 0.65, Tint::brick, static_cast<char>(event.subject)},
              brick, event.cause.origin.isPerk() ? 6 : 11, 130 * unit);
        popUp({at,
               {0, -40 * unit},
               16,
               0.7,
               Tint::gold,
               {},
               event.value > 0 ? tr("+{points}", event.value) : Text()});
        jolt(-event.normal, event.cause.origin.isPerk() ? 0 : 0.003);
        break;
    case EventKind::brickFell:
        dropDebris(world, event);
        break;
    case EventKind::brickGrown:
        burst({at, {}, 3 * unit, 0.4, Tint::good}, brick, 4, 40 * unit);
        break;
    case EventKind::explosion:
        rings_.push_back({at, {}, 62 * unit, 0.35, Tint::gold});
        burst({at, {}, 4 * unit, 0.5, Tint::gold}, brick, 10, 300 * unit);
        jolt(physics::direction(random_.within({0, 360})), 0.008);
        break;
    case EventKind::lightning:
        bolts_.push_back({at, {random_.within({-80, 80}) * unit, 0}, 3 * unit, 0.45});
        rings_.push_back({at, {}, 50 * unit, 0.4});
        jolt({0, 1}, 0.008);
        break;
    case EventKind::pickupCaught:
        popUp({at - Vec2{0, 36 * unit},
               {0, -45 * unit},
               20,
               1.3,
               typeOf(static_cast<game::Pickup>(event.subject)).bad ? Tint::bad : Tint::good,
               {},
               event.value > 0 ? tr("+{points}", event.value)
                               : Text(typeOf(static_cast<game::Pickup>(event.subject)).name)});
        break;
    case EventKind::lifeLost:
    case EventKind::goal:
        burst({at, event.normal * 260 * unit, 5 * unit, 0.7,
               event.kind == EventKind::goal ? Tint::gold : Tint::bad},
              {}, 30, 220 * unit);
        jolt(-event.normal, 0.01);
        break;
    case EventKind::levelCleared:
        launchFireworks(world);
        break;
    case EventKind::levelStarted:
        *this = {};
        startArrival();
        break;
    default:
        break;
    }
}

void VisualEffects::burst(const Particle& model, Vec2 spread, int count, double speed) {
    for (int made = 0; made < count && shards_.size() < kMaxShards; ++made) {
        Particle& shard = shards_.emplace_back(model);
        shard.position += {spread.x * random_.within({-0.5, 0.5}), spread.y * random_.within({-0.5, 0.5})};
        shard.velocity += physics::direction(random_.within({0, 360})) * (speed * random_.fraction());
        shard.size *= random_.within({0.5, 1.1});
        shard.lifetime *= random_.within({0.6, 1});
    }
}

void VisualEffects::launchFireworks(const game::World& world) {
    constexpr int kSparks = 42;
    constexpr std::string_view kRockets = "fhdgiej";
    constexpr double kSecondsApart = 0.09;
    const double unit = world.rules.field.y / 600;
    shards_.resize(std::min<std::size_t>(shards_.size(), kMaxShards - kSparks * kRockets.size()));
    for (const auto [index, symbol] : std::views::enumerate(kRockets)) {
        // From the middle outwards, to the left and the right in turn.
        const double aside = 0.12 * std::ceil(static_cast<double>(index) / 2) * (index % 2 == 0 ? 1 : -1);
        const Vec2 heart = scaled(world.rules.field, {0.5 + aside, random_.within({0.2, 0.55})});
        for (int spark = 0; spark < kSparks; ++spark) {
            const double speed = (spark % 3 == 0 ? 120 : 230) * unit * random_.within({0.92, 1});
            shards_.push_back({.position = heart,
                               .velocity = physics::direction(360.0 * spark / kSparks) * speed,
                               .size = 6 * unit,
                               .lifetime = 0.95,
                               .tint = Tint::brick,
                               .symbol = symbol,
                               .age = -kSecondsApart * static_cast<double>(index),
                               .isSpark = true});
        }
    }
}

void VisualEffects::popUp(Particle particle) {
    // Names that come together stand above each other; points that would overlap are left out.
    const double lineHeight = std::abs(particle.velocity.y) * 0.55;
    const auto isInTheWay = [&](const Particle& other) {
        return Rect::around(other.position, {5 * lineHeight, 1.8 * lineHeight}).contains(particle.position);
    };
    while (particle.tint != Tint::gold && std::ranges::any_of(popUps_, isInTheWay)) {
        particle.position.y -= lineHeight;
    }
    if (!particle.words.empty() && (particle.tint != Tint::gold || popUps_.size() < kMaxPopUps) &&
        std::ranges::none_of(popUps_, isInTheWay)) {
        popUps_.push_back(std::move(particle));
    }
}

void VisualEffects::jolt(Vec2 direction, double strength) {
    if (strength * length(direction) >= length(jolt_) * std::exp(-kShakeDecayPerSecond * sinceJolt_)) {
        jolt_ = direction * strength;
        sinceJolt_ = 0;
    }
}

void VisualEffects::extendTrails(const game::World& world) {
    const std::size_t most = kMaxTrailedBalls + (world.build.held.empty() ? 0 : game::kMaxSparks);
    trails_.resize(world.balls.size() <= most ? world.balls.size() : 0);
    for (std::size_t index = 0; index < trails_.size(); ++index) {
        const game::Ball& ball = world.balls[index];
        std::deque<Vec2>& trail = trails_[index];
        // Balls have no names, so a trail that does not lead up to its ball was another's.
        if (!ball.flies() || ball.isSpark() || (!trail.empty() && trail.front() != ball.previous)) {
            trail.clear();
        }
        trail.push_front(ball.position);
        trail.resize(std::min<std::size_t>(trail.size(), world.ticksOf(kTrailSeconds) + 1));
    }
}

void VisualEffects::advance(double seconds) {
    time_ += seconds;
    sinceArrival_ += seconds;
    sinceJolt_ += seconds;
    for (double& squash : squash_) {
        squash = std::max(0.0, squash - seconds / kSquashSeconds);
    }
    for (Particle& shard : shards_ | std::views::filter(&Particle::hasAppeared)) {
        // Larger shards fall faster, which also scales their fall to the field.
        const double gravity = (shard.isSpark ? 22 : 90) * shard.size;
        shard.velocity = shard.velocity * std::exp(-1.5 * seconds) + Vec2{0, gravity * seconds};
    }
    for (Debris& piece : debris_) {
        piece.particle.velocity.y += piece.gravity * seconds;
        piece.particle.position += piece.particle.velocity * seconds;
        piece.particle.age += seconds;
        piece.degrees += piece.spin * seconds;
    }
    std::erase_if(debris_, [](const Debris& piece) { return piece.particle.progress() >= 1; });
    for (std::vector<Particle>* particles :
         {&shards_, &rings_, &popUps_, &bolts_, &arcs_, &beams_, &touches_}) {
        const bool moves = particles == &shards_ || particles == &popUps_;
        for (Particle& particle : *particles) {
            particle.age += seconds;
            particle.position += moves && particle.hasAppeared() ? particle.velocity * seconds : Vec2{};
        }
        std::erase_if(*particles, [](const Particle& particle) { return particle.age >= particle.lifetime; });
    }
}

double VisualEffects::arrival() const {
    return saturated(sinceArrival_ / kArrivalSeconds);
}

Vec2 VisualEffects::shake() const {
    return jolt_ *
           (std::exp(-kShakeDecayPerSecond * sinceJolt_) * std::cos(kShakeRadiansPerSecond * sinceJolt_));
}

bool VisualEffects::wasTouched(const Rect& place) const {
    return std::ranges::any_of(touches_,
                               [&](const Particle& touch) { return place.contains(touch.position); });
}

} // namespace minipong::render
