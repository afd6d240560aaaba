#include "minipong/storage/progress.hpp"

namespace minipong::storage {

Progress::Progress(const Records& records, const NamedSet& whole, const std::string& variant)
    : levels_(whole.set.levels.size()) {
    const std::string id = records.sets().idOf(whole);
    const int count = static_cast<int>(levels_.size());
    furthest_ = std::min(records.levelsReached(id), count) - 1;
    for (int level = 0; whole.isCampaign() && level < count; ++level) {
        levels_[level] = {.isOpen = level <= furthest_, .isCleared = level < furthest_};
    }
    for (const auto& [category, record] : records.all()) {
        for (int level = 0; category.levelSet == id && level < count; ++level) {
            const BestTime* time = record.timeOf(whole, level);
            if (time == nullptr) {
                continue;
            }
            LevelResult& result = levels_[level];
            result.isCleared = true;
            result.hasMedal = result.hasMedal || time->medal != game::Medal::none;
            if (category.variant == variant) {
                (category.standard ? result.standard : result.custom) = *time;
            }
        }
    }
}

int Progress::cleared(game::LevelSpan span) const {
    return static_cast<int>(std::ranges::count_if(within(span), &LevelResult::isCleared));
}

int Progress::medals(game::Medal medal, game::LevelSpan span) const {
    return static_cast<int>(std::ranges::count(within(span), medal, &LevelResult::medal));
}

int Progress::medalsToBonus(game::LevelSpan world) const {
    const std::span<const LevelResult> levels = within(world);
    const auto moreThanHalf = std::ssize(levels) / 2 + 1;
    return std::max(0,
                    static_cast<int>(moreThanHalf - std::ranges::count_if(levels, &LevelResult::hasMedal)));
}

std::span<const LevelResult> Progress::within(game::LevelSpan span) const {
    const int last = std::min(span.last, static_cast<int>(levels_.size()) - 1);
    return std::span(levels_).subspan(span.first, last - span.first + 1);
}

std::vector<game::LevelSpan> worldsOf(const content::LevelSet& set) {
    std::vector<game::LevelSpan> worlds;
    for (const content::Chapter& chapter : set.chapters) {
        if (!worlds.empty()) {
            if (chapter.name == set.chapterOf(worlds.back().first)->name) {
                continue;
            }
            worlds.back().last = chapter.firstLevel - 1;
        }
        worlds.push_back({chapter.firstLevel, static_cast<int>(set.levels.size()) - 1});
    }
    return worlds;
}

} // namespace minipong::storage
