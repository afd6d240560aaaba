#pragma once

#include <cstdint>
#include <optional>

namespace minipong::game {

/// A place in pickupTypes().
enum class Pickup : std::uint8_t {};

/// What a ball or a shot does to a brick.
enum class Strike : std::uint8_t {
    weak,      ///< Nothing.
    ordinary,  ///< Takes one hit off a brick that must go.
    explosive, ///< Blows such a brick up, whatever its strength.
    plough,    ///< Removes anything but bedrock.
};

enum class BallSpeed : std::uint8_t { usual, slow, top };

/// How one player's game differs from the rules for now. Pickups set these, and the rest of the game reads
/// them without asking why. Those for balls go by the ball's owner.
struct Modifiers {
    Strike strike = Strike::ordinary;
    double weakStrikes = 0; ///< The share that does nothing.
    BallSpeed ballSpeed = BallSpeed::usual;
    bool randomBounces = false;

    bool sticky = false;
    bool gun = false;
    bool frozen = false;
    bool heavy = false; ///< The paddle is slow.
    bool ghost = false; ///< The paddle vanishes while it rests.
    bool floor = false; ///< The player's side is a wall.
    bool darkness = false;

    bool attractsGood = false;
    bool attractsBad = false;
    std::optional<Pickup> drop{}; ///< From each brick that holds none.
};

} // namespace minipong::game
