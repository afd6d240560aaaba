#pragma once

#include "minipong/storage/named_set.hpp"
#include "minipong/storage/stored_time.hpp"

namespace minipong::storage {

/// All that it takes for two people to be given the same run.
struct RunTicket {
    std::uint64_t seed = 0; ///< From runSeedOf().
    game::RunRules rules{};
    std::optional<int> day{}; ///< Since 1970, for a daily run.

    Course course() const;
    bool operator==(const RunTicket&) const = default;
};

/// Short enough for a code.
std::uint64_t runSeedOf(std::uint64_t anySeed);

/// That of the UTC date, with all perks open.
RunTicket dailyTicket(Time time);

/// Throws FileError if the pool has too few levels.
SharedSet levelsOfRun(const NamedSet& pool, const RunTicket& ticket);

/// Such as "K7QM2-X9TPA". It has no letters that look like digits.
std::string codeOf(const RunTicket& ticket, const game::PerkBook& book);

/// Nothing for a code with a slip in it. Letter case, spaces and dashes do not matter.
std::optional<RunTicket> ticketOf(std::string_view code, const game::PerkBook& book);

} // namespace minipong::storage
