#include "minipong/storage/course.hpp"

#include "minipong/game/random.hpp"
#include "minipong/settings/kinds.hpp"
#include "minipong/storage/named_set.hpp"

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

/// Each level keeps the name and the looks of its world.
content::LevelSet selection(const content::LevelSet& whole, const std::vector<int>& order) {
    content::LevelSet taken{.title = whole.title};
    const content::Chapter* before = nullptr;
    for (const int level : order) {
        if (const content::Chapter* chapter = whole.chapterOf(level); chapter != before) {
            taken.chapters.push_back(chapter != nullptr ? *chapter : content::Chapter{.name = whole.title});
            taken.chapters.back().firstLevel = static_cast<int>(taken.levels.size());
            taken.chapters.back().place = whole.placeOf(level);
            before = chapter;
        }
        taken.levels.push_back(whole.levels[level]);
    }
    return taken;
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
        NamedSet{whole->file, selection(set, order), course, {whole, order, seed}});
}

Text labelOf(Course course) {
    switch (course.kind) {
    case Course::Kind::shuffled:
        return tr("Shuffled");
    case Course::Kind::bossRush:
        return tr("Boss rush");
    case Course::Kind::bonusRound:
        return tr("Bonus round {number}", course.world + 1);
    case Course::Kind::inOrder:
        break;
    }
    return {};
}

void storeCourse(Course course, Json& object) {
    if (!course.isInOrder()) {
        object["course"] = nameOf(course.kind);
    }
    if (course.kind == Course::Kind::bonusRound) {
        object["world"] = course.world + 1;
    }
}

Course storedCourse(const Json& object) {
    constexpr int kMaxWorlds = 1000;
    return {settings::choice<Course::Kind>().readMember(object, "course").value_or(Course::Kind::inOrder),
            settings::wholeNumber(1, kMaxWorlds).readMember(object, "world").value_or(1) - 1};
}

} // namespace minipong::storage
