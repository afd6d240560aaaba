#pragma once

#include "minipong/game/events.hpp"
#include "minipong/game/world.hpp"
#include "minipong/render/camera.hpp"
#include "minipong/render/sprites.hpp"

#include <cstdint>
#include <deque>

namespace minipong::render {

/// Everything that moves for the eye alone. It reads the world and its events, and has random numbers of
/// its own, so it cannot change a game.
class VisualEffects {
public:
    /// Call after each step with that step's events.
    void observe(const game::World& world, const game::Events& events);

    void advance(double seconds);

    /// Lets the bricks drop into place.
    void startArrival() { sinceArrival_ = 0; }

    /// From 0 to 1 while the bricks arrive.
    double arrival() const;

    /// How far the field is jolted, as a share of its height.
    Vec2 shake() const;

    /// From 1 just after a hit down to 0.
    double squashOf(int seat) const { return squash_.at(seat); }

    /// Seconds since the start, for slow pulses.
    double time() const { return time_; }

    /// Shards, rings, lightning and pop-ups.
    void draw(const Painter& painter, const game::World& world, const Camera& camera) const;

    /// The path that a ball has just come along, newest first.
    const std::deque<Vec2>* trailOf(std::size_t ball) const {
        return ball < trails_.size() ? &trails_[ball] : nullptr;
    }

    /// Whether a ball has touched something this near to `place` a moment ago.
    bool wasTouched(const Rect& place) const;

private:
    /// Colours are looked up when drawing, so that a change of theme shows at once.
    enum class Tint : std::uint8_t { brick, accent, gold, good, bad, dim, perk };

    struct Particle {
        Vec2 position{};
        Vec2 velocity{};
        double size = 0;
        double lifetime = 0;
        Tint tint = Tint::accent;
        char symbol = game::kNoBrick;
        Text words{};
        double age = 0; ///< Below zero until it appears.
        bool isSpark = false;
        game::Origin origin{}; ///< For the tint of a perk.

        bool hasAppeared() const { return age >= 0; }
        double progress() const { return age / lifetime; }
    };

    /// A whole brick that tumbles down.
    struct Debris {
        Particle particle;
        game::BrickGrid grid;
        bool round;
        double degrees;
        double spin;    ///< Degrees a second.
        double gravity; ///< Pixels a second squared.
    };

    void react(const game::World& world, const game::Event& event);
    void reactToMove(const game::World& world, const game::Event& event);
    void reactToBoss(const game::World& world, const game::Event& event);
    void reactToPerk(const game::World& world, const game::Event& event);
    void dropDebris(const game::World& world, const game::Event& event);
    void burst(const Particle& model, Vec2 spread, int count, double speed);
    void launchFireworks(const game::World& world);
    void popUp(Particle particle);
    void jolt(Vec2 direction, double strength);
    void extendTrails(const game::World& world);
    static Colour colourOf(const Painter& painter, const game::World& world, const Particle& particle);
    static void drawShard(const Painter& painter, const Camera& camera, const Particle& shard, Colour colour);
    void drawArcsAndBeams(const Painter& painter, const game::World& world, const Camera& camera) const;

    game::Random random_;
    double time_ = 0;
    double sinceArrival_ = 1e9;
    Vec2 jolt_;
    double sinceJolt_ = 0;
    std::array<double, game::kMaxPlayers> squash_{};
    std::vector<Particle> shards_;
    std::vector<Debris> debris_;
    std::vector<Particle> rings_;
    std::vector<Particle> popUps_;
    std::vector<Particle> bolts_;
    std::vector<Particle> arcs_;  ///< Their velocity is the way to their other end.
    std::vector<Particle> beams_; ///< Likewise.
    std::vector<Particle> touches_;
    std::vector<std::deque<Vec2>> trails_;
};

} // namespace minipong::render
