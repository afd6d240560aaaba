#pragma once

#include "minipong/game/mode.hpp"
#include "minipong/game/perk.hpp"
#include "minipong/game/random.hpp"
#include "minipong/physics/rect.hpp"

#include <cstdint>
#include <optional>
#include <vector>

/// Everything that a player can set and that changes how a game goes. Units are pixels, seconds and
/// degrees. The settings declaration explains each value; the defaults are Breakout's.
namespace minipong::game {

inline constexpr int kMaxBalls = 100'000;
inline constexpr int kMaxObstacles = 10'000;
inline constexpr double kMaxSpeed = 50'000;

enum class Difficulty : std::uint8_t { easy, normal, hard };
enum class Bounce : std::uint8_t { aimed, mirror, flip };
enum class PaddleShape : std::uint8_t { flat, trapezoid };
enum class PaddleMotion : std::uint8_t { direct, accelerating, inertia };

struct VelocityComponent {
    Range size{};
    bool randomSign = false;

    bool operator==(const VelocityComponent&) const = default;
};

/// How a ball enters play. The mode chooses whatever is left open.
struct BallStart {
    double radius = 8;
    std::optional<Range> x{};
    std::optional<Range> y{};
    std::optional<VelocityComponent> vx{}; ///< With vy, takes the place of speed and angle.
    std::optional<VelocityComponent> vy{};
    Range speed{340, 340};
    std::optional<Range> angle{};

    bool hasVelocity() const { return vx || vy; }
    bool operator==(const BallStart&) const = default;
};

/// In shares of the starting speed.
struct SpeedUp {
    double perSecond = 0.003;
    double perReturn = 0;
    double limit = 1.55;

    bool operator==(const SpeedUp&) const = default;
};

struct BallRules {
    BallStart start{};
    int count = 1;
    std::vector<BallStart> list{}; ///< If not empty, takes the place of count.
    SpeedUp speedUp{};
    double minAngle = 20;
    bool steady = true;
    bool ploughs = false;

    bool operator==(const BallRules&) const = default;
};

struct PaddleRules {
    double width = 120;
    double height = 16;
    std::optional<double> x{};
    std::optional<double> y{};
    Vec2 velocity{300, 0};
    Vec2 acceleration{1400, 0};
    double maxSpeed = 700;
    double speedFactor = 1;
    double drag = 900;
    double friction = 0;
    double maxTilt = 0;
    double tiltSpeed = 200;
    Bounce bounce = Bounce::aimed;
    PaddleShape shape = PaddleShape::flat;
    PaddleMotion motion = PaddleMotion::accelerating;
    double shove = 1.25;
    bool smash = true;
    bool pull = true;

    bool operator==(const PaddleRules&) const = default;
};

/// Plain rows of bricks, which take the place of the level set if there are any.
struct GeneratedBricks {
    int rows = 0;
    Vec2 brickSize{50, 20};
    double gap = 4;
    double top = 60;

    bool operator==(const GeneratedBricks&) const = default;
};

struct Turning {
    double rate = 0;
    double gain = 0;
    double maxRate = 90;
    double swing = 0;

    bool turns() const { return (rate != 0 || gain != 0) && maxRate > 0; }
    bool operator==(const Turning&) const = default;
};

struct Scoring {
    int start = 0;
    std::optional<int> brick{};
    int paddleHit = 0;
    int miss = 0;
    bool combo = true;

    bool operator==(const Scoring&) const = default;
};

/// What a run of the Gauntlet starts with.
struct RunRules {
    int step = 1;
    std::vector<std::string> lockedFeats{}; ///< The perks that these would open are not offered.

    bool operator==(const RunRules&) const = default;
};

struct Rules {
    Mode mode{};
    Vec2 field{800, 600};
    int stepsPerSecond = 240;
    int lives = 3;
    Difficulty difficulty = Difficulty::normal;
    int pointsToWin = 10;
    Opponent opponent = Opponent::moth;
    Opponent autoplayer = Opponent::owl;
    bool closedFloor = false;
    bool help = true;
    double lullSeconds = 10;
    int targets = 0;
    Scoring scoring{};
    Turning turning{};
    BallRules ball{};
    PaddleRules paddle{};
    GeneratedBricks generated{};
    std::vector<Rect> obstacles{};
    std::map<std::string, int> perks{}; ///< To start with, and their levels.
    RunRules run{};
    PerkBook perkBook{}; ///< Empty unless the game uses perks.

    bool operator==(const Rules&) const = default;
};

/// The mode's own.
inline Rules defaultRulesOf(Mode mode) {
    Rules rules{.mode = mode};
    if (mode->setDefaults != nullptr) {
        mode->setDefaults(rules);
    }
    return rules;
}

inline bool generatesBricks(const Rules& rules) {
    return rules.mode->hasBricks && rules.generated.rows > 0;
}

inline bool playsLevels(const Rules& rules) {
    return rules.mode->hasBricks && rules.generated.rows == 0;
}

inline bool hasClosedFloor(const Rules& rules) {
    return rules.mode->hasLives && rules.closedFloor;
}

/// People have the first seats, and the computer has the rest. A mode with no seats has one who watches.
inline int peopleIn(const Rules& rules) {
    const bool allSeats = rules.mode->hasRivals && rules.opponent == Opponent::human;
    return allSeats ? static_cast<int>(rules.mode->seats.size()) : 1;
}

inline bool mayRewind(const Rules& rules) {
    return peopleIn(rules) == 1 && !rules.mode->isRun;
}

} // namespace minipong::game
