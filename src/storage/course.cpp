#include "minipong/storage/course.hpp"

#include "minipong/game/random.hpp"
#include "minipong/settings/kinds.hpp"
#include "minipong/storage/named_set.hpp"

#include <fmt/format.h>

#include <chrono>
#include <numeric>

namespace minipong::storage {
namespace {

/// A save holds only the seed, so a seed must give the same order in every later version.
void shuffleLevels(std::vector<int>& order, const content::LevelSet& set, std::uint64_t seed) {
    // A level with nothing to break is a closing picture, and stays at the end.
    const auto end = std::stable_partition(order.begin(), order.end(),
                                           [&](int level) { return set.levels[level].requiredCount() > 0; });
    game::Random random{scramble(seed)};
    for (int left = static_cast<int>(end - order.begin()); left > 1; --left) {
        std::swap(order[left - 1], order[random.below(left)]);
    }
}

} // namespace

SharedSet arranged(const SharedSet& whole, Course course, std::uint64_t seed) {
    if (course.isInOrder()) {
        return whole;
    }
    const content::LevelSet& set = whole->set;
    std::vector<int> order(set.levels.size());
    std::ranges::iota(order, 0);
    if (course.kind == Course::Kind::shuffled) {
        shuffleLevels(order, set, seed);
    } else if (course.kind == Course::Kind::bossRush) {
        std::erase_if(order, [&](int level) { return !set.levels[level].boss; });
    }
    return std::make_shared<const NamedSet>(
        NamedSet{whole->file, set.selection(order), course, {whole, order, seed}});
}

Text labelOf(Course course) {
    switch (course.kind) {
    case Course::Kind::shuffled:
        return tr("Shuffled");
    case Course::Kind::bossRush:
        return tr("Boss rush");
    case Course::Kind::bonusRound:
        return tr("Bonus round {number}", course.number + 1);
    case Course::Kind::run:
        return tr("Step {number}", course.number + 1);
    case Course::Kind::dailyRun: {
        const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(course.number))};
        return tr("Daily run {date}",
                  fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()),
                              static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day())));
    }
    case Course::Kind::inOrder:
        break;
    }
    return {};
}

void storeCourse(Course course, Json& object) {
    if (!course.isInOrder()) {
        object["course"] = nameOf(course.kind);
    }
    if (!course.earnsMedals()) {
        object["number"] = course.number + 1;
    }
}

Course storedCourse(const Json& object) {
    constexpr int kMaxNumber = 1'000'000;
    return {settings::choice<Course::Kind>().readMember(object, "course").value_or(Course::Kind::inOrder),
            settings::wholeNumber(1, kMaxNumber).readMember(object, "number").value_or(1) - 1};
}

} // namespace minipong::storage
