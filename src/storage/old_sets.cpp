#include "minipong/storage/old_sets.hpp"

namespace minipong::storage {

void enrolSetsOfOldSaves(Records& records, const Saves& saves) {
    const auto isOpen = [](const auto& set) { return set.second.isKnownByNameOnly(); };
    if (std::ranges::none_of(records.sets().all(), isOpen)) {
        return;
    }
    Problems reportedWhenListed;
    for (const SaveSummary& summary : saves.list(reportedWhenListed)) {
        const KnownSet* known = records.sets().find(summary.setFile);
        if (known == nullptr || !known->isKnownByNameOnly()) {
            continue;
        }
        if (const std::optional<SavedGame> game = saves.peek(summary.id, reportedWhenListed)) {
            records.enrol(*game->info.levels);
        }
    }
}

} // namespace minipong::storage
