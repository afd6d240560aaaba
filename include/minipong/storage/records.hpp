#pragma once

#include "minipong/data/rule_names.hpp"
#include "minipong/data/settings.hpp"
#include "minipong/storage/stored_file.hpp"

#include <map>

namespace minipong::storage {

/// The games whose results can be compared with each other.
struct Board {
    game::Mode mode{};
    std::string levelSet{}; ///< Empty outside Breakout.
    std::string variant{};  ///< The difficulty, or the opponent.
    bool standard = true;   ///< False with changed rules, rewind or a slowed game.

    // NOLINTNEXTLINE(modernize-use-nullptr): it takes the generated comparison with 0 for a pointer.
    auto operator<=>(const Board&) const = default;
};

Board boardFor(const data::Settings& settings, const std::string& levelSet);

struct BestTime {
    double seconds = 0;
    game::Medal medal = game::Medal::none;

    bool operator==(const BestTime&) const = default;
};

struct Record {
    std::int64_t bestScore = 0; ///< In a duel, the longest rally.
    int levelsReached = 0;
    std::map<int, BestTime> bestTimes{}; ///< By level, from 0.

    bool operator==(const Record&) const = default;
};

class Records {
public:
    /// With no folder, records last until the game closes.
    Records(const std::optional<data::Path>& dataFolder, data::Problems& problems);

    Record of(const Board& board) const;
    const std::map<Board, Record>& all() const { return records_; }

    /// The most that any game on this set has reached; at least 1.
    int levelsReached(const std::string& levelSet) const;

    /// Keeps whatever is better than the record so far.
    void note(const Board& board, const Record& result);

    /// A copy to call save() on, on any thread; nothing if no record has fallen since the last one.
    std::optional<Records> takeUnsaved();

    /// Merges these records into the file, which another copy of the game may have added to.
    void save(data::Problems& problems);

private:
    void merge(const data::Json& document);
    data::Json toJson() const;

    std::optional<StoredFile> file_;
    std::map<Board, Record> records_;
    bool unsaved_ = false;
};

} // namespace minipong::storage
