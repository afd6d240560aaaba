#pragma once

#include "minipong/base/enum_array.hpp"
#include "minipong/base/json.hpp"

#include <cstdint>

namespace minipong::storage {

/// A way to play a level set. Each has scores of its own.
struct Course {
    enum class Kind : std::uint8_t { inOrder, shuffled, bossRush, bonusRound, run, dailyRun };

    Kind kind = Kind::inOrder;
    int number = 0; ///< A bonus round's world, a run's step, or a daily run's day since 1970; all from 0.

    /// Only then does a game open levels and finish worlds.
    bool isInOrder() const { return kind == Kind::inOrder; }
    /// Its levels are the set's own, and earn their medals here too.
    bool earnsMedals() const { return kind < Kind::bonusRound; }

    // NOLINTNEXTLINE(modernize-use-nullptr): it takes the generated comparison with 0 for a pointer.
    auto operator<=>(const Course&) const = default;
};

/// Empty for levels in their order.
Text labelOf(Course course);

/// Adds the course to `object`, unless it is the usual one.
void storeCourse(Course course, Json& object);
/// Throws a standard exception for what makes no sense.
Course storedCourse(const Json& object);

} // namespace minipong::storage

namespace minipong {

template <>
inline constexpr auto kNames<storage::Course::Kind> =
    std::to_array<std::string_view>({"inOrder", "shuffled", "bossRush", "bonusRound", "run", "dailyRun"});

} // namespace minipong
