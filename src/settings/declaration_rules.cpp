#include "minipong/base/text.hpp"
#include "minipong/settings/declaration.hpp"
#include "minipong/settings/perk_kinds.hpp"

/// The settings that change how a game goes.
namespace minipong::settings {
namespace {

using game::BallStart;

constexpr int kMaxPoints = 1'000'000;
constexpr game::Range kCanvasSide{100, 8192};
constexpr game::Range kCoordinate{-8192, 16384};

Kind<double> radius() {
    return number({1, 500}, "px");
}
Kind<game::Range> ballCoordinate() {
    return numberOrRange(kCoordinate, "px");
}
Kind<game::Range> ballSpeed() {
    return numberOrRange({0, game::kMaxSpeed}, "px/s");
}
Kind<game::Range> ballAngle() {
    return numberOrRange({-720, 720}, "degrees");
}

/// An entry of model.balls: the same keys as model.ball, which gives whatever the entry leaves out.
class ListedBall {
public:
    BallStart read(const Json& json, BallStart ball) const {
        requireOnly(json, {"r", "pos", "vel", "speed", "angle"},
                    tr("an object with any of r, pos, vel, speed and angle"));
        ball.radius = radius_.readMember(json, "r").value_or(ball.radius);
        readPair(json, "pos", coordinate_, ball.x, ball.y);
        if (memberOf(json, "speed") != nullptr || memberOf(json, "angle") != nullptr) {
            ball.vx = ball.vy = std::nullopt;
        }
        ball.speed = speed_.readMember(json, "speed").value_or(ball.speed);
        readInto(ball.angle, angle_.readMember(json, "angle"));
        readPair(json, "vel", component_, ball.vx, ball.vy);
        return ball;
    }

    Json write(const BallStart& ball) const {
        Json json{{"r", radius_.write(ball.radius)}};
        writeIfSet(json, "pos.x", coordinate_, ball.x);
        writeIfSet(json, "pos.y", coordinate_, ball.y);
        writeIfSet(json, "vel.x", component_, ball.vx);
        writeIfSet(json, "vel.y", component_, ball.vy);
        if (!ball.hasVelocity()) {
            json["speed"] = speed_.write(ball.speed);
            writeIfSet(json, "angle", angle_, ball.angle);
        }
        return json;
    }

private:
    template <typename Value>
    static void readInto(std::optional<Value>& target, const std::optional<Value>& given) {
        target = given ? given : target;
    }

    template <typename Value>
    static void readPair(const Json& ball, const std::string& name, const Kind<Value>& kind,
                         std::optional<Value>& x, std::optional<Value>& y) {
        if (const Json* pair = memberOf(ball, name)) {
            try {
                requireOnly(*pair, {"x", "y"}, tr("{{x, y}}"));
                readInto(x, kind.readMember(*pair, "x"));
                readInto(y, kind.readMember(*pair, "y"));
            } catch (BadValue& bad) {
                bad.within.insert(0, "." + name);
                throw;
            }
        }
    }

    template <typename Value>
    static void writeIfSet(Json& json, std::string_view path, const Kind<Value>& kind,
                           const std::optional<Value>& value) {
        if (value) {
            json[pointerTo(path)] = kind.write(*value);
        }
    }

    Kind<double> radius_ = radius();
    Kind<game::Range> coordinate_ = ballCoordinate();
    Kind<game::Range> speed_ = ballSpeed();
    Kind<game::Range> angle_ = ballAngle();
    Kind<game::VelocityComponent> component_ = velocityComponent();
};

Kind<BallStart> listedBall(const BallStart& usual) {
    const auto entry = std::make_shared<const ListedBall>();
    return {tr("an object with any of r, pos, vel, speed and angle"),
            {{"type", "object"}},
            [entry, &usual](const Json& json) { return std::optional(entry->read(json, usual)); },
            [entry](const BallStart& ball) { return entry->write(ball); }};
}

} // namespace

static_assert(kMaxListSize >= game::kMaxBalls && kMaxObstacleListSize == game::kMaxObstacles);

Kind<std::optional<game::Mode>> startModeKind() {
    std::vector<std::string_view> names{"menu"};
    std::ranges::transform(game::kModes, std::back_inserter(names), &game::ModeType::id);
    return converted<std::optional<game::Mode>>(
        oneOf(names),
        [](std::size_t index) {
            return index == 0 ? std::nullopt : std::optional<game::Mode>(*game::kModes[index - 1]);
        },
        [](std::optional<game::Mode> mode) { return mode ? mode->index() + 1 : 0; });
}

void Declaration::declareStart(Settings& target) {
    add("game.mode", target.startMode, startModeKind(), "The mode to open in, or the title menu.");
    add("game.speed", target.gameSpeed, number({0.5, 2}), "How fast game time runs in the window.");
}

void Declaration::declareGame(game::Rules& rules) {
    constexpr std::size_t kComputers = kNames<game::Opponent>.size() - 1;
    add("canvas.width", rules.field.x, number(kCanvasSide, "px"),
        "Width of the field, which is scaled to fit the window.");
    add("canvas.height", rules.field.y, number(kCanvasSide, "px"), "Height of the field.");
    add("game.fps", rules.stepsPerSecond, wholeNumber(10, 1000),
        "Simulation steps a second. Drawing has its own rate.");
    add("game.lives", rules.lives, wholeNumber(0, 999),
        "Lives in Breakout, the Gauntlet and MiniPong; 0 is endless.");
    add("game.difficulty", rules.difficulty, choice<game::Difficulty>(),
        "Scales ball speed, paddle width, lives and points in Breakout and MiniPong.");
    add("game.closedFloor", rules.closedFloor, flag(), "The floor bounces too, so no ball is lost.");
    add("game.help", rules.help, flag(),
        "Breakout helps with the last bricks, in a lull, and when a level stalls.");
    add("game.lull", rules.lullSeconds, number({0, 600}, "s"),
        "With help, something good falls when one ball breaks fewer than ten bricks in this time; 0 is "
        "never.");
    add("game.perks", rules.perks, perkLevels(),
        "Perks to start with, in Breakout and the Gauntlet: their names in perks.json, each with a level.");
    add("game.gauntlet.step", rules.run.step, wholeNumber(1, game::kSteps),
        "How hard a run is that does not start from the Gauntlet's menu.");
    add("game.gauntlet.locked", rules.run.lockedFeats, listOf(plainName(), game::kMaxFeats),
        "Feats whose perks `simulate` does not offer. The window goes by the feats that you have done.");
    add("game.targets", rules.targets, wholeNumber(0, 20), "Targets to aim at in MiniPong.");
    add("game.pointsToWin", rules.pointsToWin, wholeNumber(1, 999), "Goals that win a match of Pong.");
    add("game.opponent", rules.opponent, choice<game::Opponent>(), "Who plays the left paddle in Pong.");
    add("game.autoplayer", rules.autoplayer, choice<game::Opponent>(kComputers),
        "Who stands in for people in Pong under `--autoplay`.");
    add("model.score.value", rules.scoring.start, wholeNumber(0, kMaxPoints), "The score at the start.");
    add("game.score.brick", rules.scoring.brick, wholeNumber(0, kMaxPoints),
        "Points for any brick, in place of each kind's own.");
    add("game.score.paddleHit", rules.scoring.paddleHit, wholeNumber(-kMaxPoints, kMaxPoints),
        "Points for a return.");
    add("game.score.miss", rules.scoring.miss, wholeNumber(-kMaxPoints, kMaxPoints),
        "Points for losing the last ball.");
    add("game.score.combo", rules.scoring.combo, flag(),
        "Bricks broken between two paddle hits multiply their points.");
    add("game.turning.rate", rules.turning.rate, number({-360, 360}, "degrees/s"),
        "How fast the field turns from the start, clockwise.");
    add("game.turning.gain", rules.turning.gain, number({-360, 360}, "degrees/s"),
        "Added to the rate with each goal.");
    add("game.turning.maxRate", rules.turning.maxRate, number({0, 720}, "degrees/s"), "The cap on the rate.");
    add("game.turning.swing", rules.turning.swing, number({0, 180}, "degrees"),
        "Above 0, the field rocks this far each way and does not go round.");
}

void Declaration::declareBall(game::BallRules& ball) {
    BallStart& start = ball.start;
    const auto dropVelocity = [&start] { start.vx = start.vy = std::nullopt; };
    const auto dropAngle = [&start] { start.angle.reset(); };
    add("model.ball.r", start.radius, radius(), "Radius.");
    add("model.ball.count", ball.count, wholeNumber(1, game::kMaxBalls), "Balls in play at once.");
    andThen([&ball] { ball.list.clear(); });
    add("model.ball.pos.x", start.x, ballCoordinate(),
        "Where the centre starts. Without `pos`: on the paddle, in the middle in Pong, anywhere in the "
        "sandbox.");
    add("model.ball.pos.y", start.y, ballCoordinate(), "The same, downwards.");
    add("model.ball.speed", start.speed, ballSpeed(),
        "Starting speed. Displaces a `vel` from a lower layer.");
    andThen(dropVelocity);
    settings_.back().get = [&start, get = settings_.back().get] {
        return start.hasVelocity() ? Json() : get();
    };
    add("model.ball.angle", start.angle, ballAngle(),
        "Starting direction: 0 is right, 90 is down. Without it the mode chooses.");
    andThen(dropVelocity);
    add("model.ball.vel.x", start.vx, velocityComponent(),
        "Starting velocity, in place of `speed` and `angle`. A number counts as it stands; a range gives a "
        "size, with a random sign.");
    andThen(dropAngle);
    add("model.ball.vel.y", start.vy, velocityComponent(), "The same, downwards.");
    andThen(dropAngle);
    add("model.ball.speedUp.perSecond", ball.speedUp.perSecond, number({0, 10}),
        "Share of the starting speed gained each second. A serve resets it.");
    add("model.ball.speedUp.perReturn", ball.speedUp.perReturn, number({0, 10}),
        "Share gained with each return.");
    add("model.ball.speedUp.limit", ball.speedUp.limit, number({1, 100}),
        "The top speed, as a multiple of the starting speed.");
    add("model.ball.minAngle", ball.minAngle, number({0, 45}, "degrees"),
        "Bounces stay this far from running along the paddle's wall, and repeating paths are broken. 0 "
        "leaves every bounce pure.");
    add("model.ball.steady", ball.steady, flag(),
        "A ball that a paddle has shoved settles back to its own speed.");
    add("model.ball.ploughs", ball.ploughs, flag(), "The ball breaks bricks without bouncing.");
    add("model.balls", ball.list, listOf(listedBall(start), game::kMaxBalls),
        "Each ball's own start, in place of `count`. `model.ball` gives what an entry leaves out.");
}

void Declaration::declarePaddle(game::PaddleRules& paddle) {
    add("model.paddle.width", paddle.width, number({2, 8192}, "px"), "Length along the wall that it guards.");
    add("model.paddle.height", paddle.height, number({1, 2048}, "px"), "Thickness.");
    add("model.paddle.pos.x", paddle.x, number(kCoordinate, "px"),
        "Its top left corner at the start. In Pong this places the left paddle, and the right one mirrors "
        "it.");
    add("model.paddle.pos.y", paddle.y, number(kCoordinate, "px"), "The same, downwards.");
    add("model.paddle.motion", paddle.motion, choice<game::PaddleMotion>(),
        "`direct` moves at `vel`. `accelerating` starts at `vel`, gains `acc` and stops on release. "
        "`inertia` gains `acc` from rest and coasts.");
    add("model.paddle.vel", paddle.velocity, paddleRate(game::kMaxSpeed, "px/s"),
        "Speed along its wall when a key goes down.");
    add("model.paddle.acc", paddle.acceleration, paddleRate(1e6, "px/s²"),
        "Speed gained while a key is held.");
    add("model.paddle.maxSpeed", paddle.maxSpeed, number({1, game::kMaxSpeed}, "px/s"),
        "Where gaining stops. The `fast` key doubles it.");
    add("model.paddle.speedFactor", paddle.speedFactor, number({0.5, 2}),
        "Scales `vel`, `acc` and `maxSpeed` together.");
    add("model.paddle.drag", paddle.drag, number({0, 1e6}, "px/s²"), "How quickly a coasting paddle slows.");
    add("model.paddle.friction", paddle.friction, number({0, 2}),
        "Share of the paddle's velocity that carries into the ball.");
    add("model.paddle.bounce", paddle.bounce, choice<game::Bounce>(),
        "`aimed` goes by where the ball lands. `mirror` is a true reflection. `flip` is a mirror whose "
        "corners act like its face, as in the tutorial.");
    add("model.paddle.shape", paddle.shape, choice<game::PaddleShape>(),
        "A trapezoid's outer thirds slope, and reflect by their real normal.");
    add("model.paddle.tilt", paddle.maxTilt, number({0, 80}, "degrees"),
        "How far the tilt keys turn it; 0 is not at all.");
    add("model.paddle.tiltSpeed", paddle.tiltSpeed, number({1, 2000}, "degrees/s"),
        "How fast it tilts, and comes level again.");
    add("model.paddle.smash", paddle.smash, flag(),
        "A press of the serve key just before the ball lands smashes it.");
    add("model.paddle.pull", paddle.pull, flag(),
        "Holding the serve key pulls balls and good pickups, in Breakout.");
    add("model.paddle.shove", paddle.shove, number({0, 100}),
        "The most that the paddle's movement speeds a `steady` ball up to, as a multiple of its pace; 0 is "
        "no limit.");
}

void Declaration::declareField(game::Rules& rules) {
    add("model.obstacles", rules.obstacles, listOf(rectangle(), game::kMaxObstacles),
        "Blocks that nothing breaks, in any mode.");
    add("model.bricks.rows", rules.generated.rows, wholeNumber(0, 200),
        "Above 0, Breakout plays one plain wall of so many rows in place of the levels.");
    add("model.bricks.width", rules.generated.brickSize.x, number({4, 8192}, "px"),
        "Width of that wall's bricks.");
    add("model.bricks.height", rules.generated.brickSize.y, number({2, 8192}, "px"), "Their height.");
    add("model.bricks.gap", rules.generated.gap, number({0, 1000}, "px"), "The space between them.");
    add("model.bricks.top", rules.generated.top, number({0, 8192}, "px"), "The space above them.");
}

} // namespace minipong::settings
