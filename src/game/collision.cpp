#include "minipong/game/collision.hpp"

#include "minipong/game/room.hpp"

namespace minipong::game {
namespace {

/// A ball that uses these up rests for the remainder of the step, where it is.
constexpr int kMaxContactsPerStep = 1024;

/// So many contacts in a row, each after less travel than this (pixels), mean that there is no room.
constexpr int kMaxCrampedContacts = 8;
constexpr double kCrampedTravel = 0.05;

/// A ball is inside a paddle or a part from this depth (pixels); the sweep itself leaves less.
constexpr double kOverlap = 1e-4;

/// A ball that slips is clear once no brick is within so many of its radii.
constexpr double kClearOfParts = 1.25;

constexpr double kGhostDelaySeconds = 0.2;

bool hasLeftLane(const Ball& ball, const Paddle& paddle, const physics::Body& body) {
    double halfLane = 0;
    for (const Vec2 corner : body.corners()) {
        halfLane = std::max(halfLane, std::abs(dot(corner - body.centre, paddle.forward())));
    }
    return std::abs(dot(ball.position - body.centre, paddle.forward())) > halfLane + 2 * ball.radius;
}

} // namespace

bool isTangible(const World& world, const Player& player) {
    return !player.modifiers().ghost || player.paddle.restingFor < world.ticksOf(kGhostDelaySeconds);
}

Collider::Collider(const World& world)
    : world_(&world), stepSeconds_(world.stepSeconds()), walls_(wallsOf(world)) {
    for (int seat = 0; seat < world.seatCount(); ++seat) {
        if (isTangible(world, world.players[seat])) {
            const physics::Body body = bodyOf(world.players[seat].paddle, world.rules);
            paddles_[paddleCount_++] = {seat, body, body.sweptBounds(stepSeconds_)};
        }
    }
}

Flight::Flight(const Collider& collider, Ball& ball) : collider_(&collider), ball_(&ball) {
    const Rect place = ball.circle().bounds();
    const bool isInTheOpen = collider.walls_.contains(place) && !collider.world_->solids.covers(place);
    if (!isInTheOpen && !isFree(*collider.world_, ball.circle())) {
        ball.position = freePlaceFor(*collider.world_, ball.circle()).value_or(ball.position);
    }
    if (!collider.world_->parts.empty()) {
        const double radius = ball.slips ? ball.radius * kClearOfParts : ball.radius - kOverlap;
        ball.slips = partBrickAt(*collider.world_, {ball.position, radius}, 0).has_value();
    }
    updateVisits();
}

std::optional<Contact> Flight::next() {
    while (contacts_++ < kMaxContactsPerStep) {
        const std::optional<TimedContact> found = earliestContact();
        if (!found) {
            advance(collider_->stepSeconds_ - elapsed_);
            return std::nullopt;
        }
        advance(found->seconds);

        if (squaredLength(ball_->velocity * found->seconds) >= kCrampedTravel * kCrampedTravel) {
            crampedContacts_ = 0;
            crampingPaddle_.reset();
            crampedByPart_ = false;
        }
        if (found->contact.surface == Surface::paddle) {
            crampingPaddle_ = found->contact.index;
        }
        crampedByPart_ = crampedByPart_ || found->contact.partVelocity;
        if (++crampedContacts_ <= kMaxCrampedContacts) {
            return found->contact;
        }
        escapeFrom(found->contact);
    }
    elapsed_ = collider_->stepSeconds_;
    updateVisits();
    return std::nullopt;
}

std::optional<Flight::TimedContact> Flight::earliestContact() {
    const World& world = *collider_->world_;
    const physics::Circle circle = ball_->circle();
    double horizon = std::max(0.0, collider_->stepSeconds_ - elapsed_);
    std::optional<TimedContact> earliest;

    if (const auto impact = sweepInside(circle, ball_->velocity, collider_->walls_, horizon)) {
        horizon = impact->seconds;
        earliest = {horizon, {.surface = Surface::wall, .normal = impact->normal}};
    }
    if (const auto hit = firstSolidImpact(world, circle, ball_->velocity, horizon)) {
        const std::optional<int> cell = cellOfSolid(world, hit->solid);
        horizon = hit->impact.seconds;
        earliest = {horizon, {cell ? Surface::brick : Surface::wall, cell.value_or(0), hit->impact.normal}};
    }
    if (!world.parts.empty() && !ball_->slips) {
        if (const auto hit = firstPartImpact(world, circle, ball_->velocity, elapsed_, horizon)) {
            horizon = hit->impact.seconds;
            earliest = {horizon,
                        {Surface::brick, hit->cell, hit->impact.normal, nullptr, hit->surfaceVelocity}};
        }
    }
    for (const Collider::MovingPaddle& paddle : collider_->paddles()) {
        if (ball_->visits[paddle.index] == Visit::squeezed) {
            continue;
        }
        const physics::Body body = paddle.body.after(elapsed_);
        if (const auto impact = sweep(circle, ball_->velocity, body, horizon)) {
            horizon = impact->seconds;
            earliest = {
                horizon,
                {Surface::paddle, paddle.index, impact->normal, &metPaddle_.emplace(body.after(horizon))}};
        }
    }
    return earliest;
}

void Flight::advance(double seconds) {
    ball_->position += ball_->velocity * seconds;
    elapsed_ += seconds;
    updateVisits();
}

void Flight::updateVisits() {
    for (const Collider::MovingPaddle& paddle : collider_->paddles()) {
        const physics::Body body = paddle.body.after(elapsed_);
        const double clearance = body.gapTo(ball_->position).distance - ball_->radius;
        Visit& visit = ball_->visits[paddle.index];
        if (clearance < -kOverlap) {
            visit = Visit::squeezed;
        } else if (hasLeftLane(*ball_, collider_->world_->players[paddle.index].paddle, body)) {
            visit = Visit::none;
        } else if (visit == Visit::squeezed && clearance > ball_->radius / 2) {
            visit = Visit::underway;
        }
    }
}

void Flight::escapeFrom(const Contact& contact) {
    // Walls win: what moves can give way without the ball getting lost.
    if (crampedByPart_) {
        ball_->slips = true;
    } else if (crampingPaddle_) {
        ball_->visits[*crampingPaddle_] = Visit::squeezed;
    } else {
        const Vec2 along = perpendicular(contact.normal);
        ball_->velocity = along * (physics::signOf(dot(ball_->velocity, along)) * length(ball_->velocity));
    }
    crampedContacts_ = 0;
    crampingPaddle_.reset();
    crampedByPart_ = false;
}

} // namespace minipong::game
