#include "minipong/game/paddle.hpp"

#include "minipong/physics/trig.hpp"

namespace minipong::game {
namespace {

/// From a paddle's back to its wall, as a share of the field.
constexpr double kWallDistance = 0.04;
constexpr double kFastFactor = 2;
/// Follows any hand, and still has a speed for the ball to bounce off (pixels a second).
constexpr double kPointerSpeed = 4000;

/// Settings give a paddle's motion as x and y, of which one is zero.
double alongLane(Vec2 setting) {
    return setting.x != 0 ? setting.x : setting.y;
}

double keptInField(const Paddle& paddle, double position, Vec2 field) {
    return std::clamp(position, paddle.length / 2, dot(field, paddle.lane()) - paddle.length / 2);
}

void placeInLane(Paddle& paddle, double position) {
    (isHorizontal(paddle.side) ? paddle.centre.x : paddle.centre.y) = position;
}

/// Updates the speed that the paddle has built up, and returns how fast it goes in this step.
double drive(Paddle& paddle, const PlayerInput& input, const PaddleRules& rules, double seconds) {
    const double push = static_cast<double>(input.move) / kFullThrow;
    const double boost = input.fast ? kFastFactor : 1;
    const double start = alongLane(rules.velocity);
    const double gain = alongLane(rules.acceleration) * seconds;
    const double top = topSpeedOf(rules);

    if (rules.motion == PaddleMotion::inertia) {
        paddle.speed = push == 0 ? physics::approach(paddle.speed, 0, rules.drag * seconds)
                                 : physics::approach(paddle.speed, push * top * boost, gain * boost);
        return paddle.speed;
    }
    if (push == 0) {
        paddle.speed = 0;
    } else if (rules.motion == PaddleMotion::accelerating &&
               (paddle.speed * push > 0 || (paddle.speed == 0 && start == 0))) {
        paddle.speed = physics::approach(paddle.speed, physics::signOf(push) * top, gain);
    } else {
        paddle.speed = physics::signOf(push) * start;
    }
    return paddle.speed * std::abs(push) * boost;
}

} // namespace

double Paddle::mounting() const {
    // In the order of Side.
    constexpr std::array kDegrees{0.0, -90.0, 90.0, 180.0};
    return kDegrees[static_cast<std::size_t>(side)];
}

Rect Paddle::bounds() const {
    return Rect::around(centre, isHorizontal(side) ? Vec2{length, thickness} : Vec2{thickness, length});
}

void Paddle::resize(double wanted, Vec2 field) {
    length = std::min(wanted, dot(field, lane()));
    placeInLane(*this, keptInField(*this, positionInLane(), field));
}

Paddle makePaddle(const Rules& rules, Side side) {
    const Vec2 field = rules.field;
    Paddle paddle{.side = side};
    paddle.length = std::min(rules.paddle.width, dot(field, paddle.lane()));
    paddle.thickness = std::min(rules.paddle.height, depthFrom(side, field) / 4);

    const Vec2 size = paddle.bounds().size();
    const Vec2 room = field - size;
    const Vec2 usual = isHorizontal(side) ? Vec2{room.x / 2, room.y - field.y * kWallDistance}
                                          : Vec2{field.x * kWallDistance, room.y / 2};
    const Vec2 wanted{rules.paddle.x.value_or(usual.x), rules.paddle.y.value_or(usual.y)};
    paddle.centre = Rect::between({}, room).nearestTo(wanted) + size / 2;
    // The settings place the bottom and the left paddle, and the other two mirror them.
    if (side == Side::right) {
        paddle.centre.x = field.x - paddle.centre.x;
    } else if (side == Side::top) {
        paddle.centre.y = field.y - paddle.centre.y;
    }
    paddle.previous = paddle.centre;
    return paddle;
}

physics::Quad outlineOf(Vec2 size, PaddleShape shape) {
    const Vec2 half = size / 2;
    const double halfFace = shape == PaddleShape::trapezoid ? half.x / 3 : half.x;
    return {{{-halfFace, -half.y}, {halfFace, -half.y}, {half.x, half.y}, {-half.x, half.y}}};
}

physics::Body bodyOf(const Paddle& paddle, const Rules& rules) {
    return {.outline = outlineOf({paddle.length, paddle.thickness}, rules.paddle.shape),
            .centre = paddle.previous,
            .degrees = paddle.mounting() + paddle.previousTilt,
            .velocity = (paddle.centre - paddle.previous) * rules.stepsPerSecond,
            .spin = (paddle.tilt - paddle.previousTilt) * rules.stepsPerSecond};
}

double topSpeedOf(const PaddleRules& rules) {
    const double start = alongLane(rules.velocity);
    return rules.motion == PaddleMotion::direct ? start : std::max(start, rules.maxSpeed);
}

double reachableSpeedOf(const Paddle& paddle, const Rules& rules) {
    const double start = rules.paddle.motion == PaddleMotion::inertia ? 0 : alongLane(rules.paddle.velocity);
    const double gained = 2 * alongLane(rules.paddle.acceleration) * dot(rules.field, paddle.lane());
    return std::min(topSpeedOf(rules.paddle), std::sqrt(start * start + gained));
}

void steer(Paddle& paddle, const PlayerInput& input, const Rules& rules) {
    const double seconds = 1.0 / rules.stepsPerSecond;
    paddle.previous = paddle.centre;
    paddle.previousTilt = paddle.tilt;
    paddle.tilt =
        physics::approach(paddle.tilt, input.tilt * rules.paddle.maxTilt, rules.paddle.tiltSpeed * seconds);

    const double from = paddle.positionInLane();
    const double wanted = input.pointer ? physics::approach(from, *input.pointer, kPointerSpeed * seconds)
                                        : from + drive(paddle, input, rules.paddle, seconds) * seconds;
    const double reached = keptInField(paddle, wanted, rules.field);
    if (reached != wanted || input.pointer) {
        paddle.speed = 0;
    }
    placeInLane(paddle, reached);
    paddle.restingFor = reached == from ? paddle.restingFor + 1 : 0;
}

} // namespace minipong::game
