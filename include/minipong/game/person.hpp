#pragma once

#include "minipong/game/input.hpp"
#include "minipong/game/landing.hpp"
#include "minipong/game/world.hpp"

#include <cstdint>
#include <deque>

namespace minipong::game {

enum class Skill : std::uint8_t { novice, regular, expert };

/// Plays as a person does: it sees the balls late, misjudges where they land, and has only the keys. Unlike
/// the computer player it remembers, so it stands outside the world and is recorded like anyone's input.
class Person {
public:
    Person(Skill skill, int seat, std::uint64_t seed);

    /// Call once for each step.
    PlayerInput play(const World& world);

private:
    /// What it has in mind for one return.
    struct Plan {
        double misjudgement = 0; ///< In deviations.
        std::optional<Vec2> aim{};
        double pressAt = 0; ///< Seconds before the landing.
    };

    void look(const World& world);
    void makePlan(const World& world);
    std::optional<Landing> expectedLanding(const World& world) const;
    double chooseTarget(const World& world, const std::optional<Landing>& landing) const;
    bool wantsToPull(const World& world, const std::optional<Landing>& landing) const;

    Skill skill_;
    int seat_;
    Random random_;
    std::deque<std::vector<Ball>> seen_; ///< The balls of each step that it has not reacted to, oldest first.
    Tick lastTick_ = 0;
    Plan plan_;
    int plannedFor_ = -1; ///< The count of returns.
    bool pulls_ = false;
};

/// One for each seat that a person would take.
class People {
public:
    People(Skill skill, std::uint64_t seed) : skill_(skill), seed_(seed) {}

    /// They serve at once.
    Input play(const World& world);

private:
    Skill skill_;
    std::uint64_t seed_;
    std::vector<Person> people_;
};

} // namespace minipong::game
