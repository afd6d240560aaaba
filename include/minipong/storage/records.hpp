#pragma once

#include "minipong/settings/rule_names.hpp"
#include "minipong/storage/set_register.hpp"
#include "minipong/storage/stored_file.hpp"
#include "minipong/storage/top_ten.hpp"

namespace minipong::storage {

/// The games whose results can be compared with each other.
struct Category {
    game::Mode mode{};
    std::string levelSet{}; ///< An id from the register; empty for a game that plays no levels.
    std::string variant{};  ///< The difficulty, or the opponent.
    bool standard = true;
    Course course{};

    // NOLINTNEXTLINE(modernize-use-nullptr): it takes the generated comparison with 0 for a pointer.
    auto operator<=>(const Category&) const = default;
};

struct BestTime {
    double seconds = 0;
    game::Medal medal = game::Medal::none;
    int level = 0; ///< Where it stood in its set when it was first cleared.

    bool operator==(const BestTime&) const = default;
};

struct Record {
    std::int64_t bestScore = 0; ///< Or the longest rally, if that is what the mode keeps.
    int levelsReached = 0;
    std::map<std::string, BestTime> bestTimes{}; ///< By NamedSet::keyOf.
    TopTen topTen{};

    /// Null if that level has never been cleared.
    const BestTime* timeOf(const NamedSet& named, int level) const;

    bool operator==(const Record&) const = default;
};

/// What runs of the Gauntlet have opened. It only ever grows.
struct Unlocks {
    std::set<std::string> feats{};
    std::set<std::string> taken{}; ///< Perks that have been part of a build.
    int stepsWon = 0;

    int stepsOpen() const { return std::min(stepsWon + 1, game::kSteps); }
    bool operator==(const Unlocks&) const = default;
};

class Records {
public:
    /// With no folder, records last until the game closes.
    Records(const std::optional<Path>& dataFolder, Problems& problems,
            StoredFile::Care care = StoredFile::Care::repair);

    Record of(const Category& category) const;
    const std::map<Category, Record>& all() const { return records_; }
    const SetRegister& sets() const { return sets_; }

    /// The most that any game on this set has reached; at least 1.
    int levelsReached(const std::string& levelSet) const;

    /// Gives the set's id, and enters it in the register if it is not there.
    std::string enrol(const NamedSet& named);

    /// Call with a set as its file has it now, so that its records stay with it from edit to edit. Records
    /// that are known by a file's name only go to a set that is enrolled, since they may be a namesake's.
    void follow(const NamedSet& named);

    /// Takes in what other copies of the game have stored since.
    void reload();

    /// Of the levels that the set has now.
    int medalCount(const Category& category, game::Medal medal) const;

    /// Keeps whatever is better than the record so far.
    void note(const Category& category, const Record& result);

    const Unlocks& unlocks() const { return unlocks_; }
    void note(const Unlocks& more);

    /// The name that was given last, which new games go under; empty if there is none.
    const std::string& playerName() const { return player_.name; }
    /// That, and the others in the lists, the newest first.
    std::vector<std::string> knownNames() const;
    /// Puts the name to that game, in whichever lists it stands.
    void sign(Time game, std::string_view name);

    /// A copy to call save() on, on any thread; nothing if there is no news since the last one.
    std::optional<Records> takeUnsaved();

    /// Merges these records into the file, which another copy of the game may have added to. Returns false if
    /// it could not be written.
    bool save(Problems& problems);

private:
    void update(const std::string& id, const NamedSet& named);
    void merge(const Json& stored);
    Json toJson() const;

    std::optional<StoredFile> file_;
    SetRegister sets_;
    std::map<Category, Record> records_;
    Signature player_;
    Unlocks unlocks_;
    bool unsaved_ = false;
};

} // namespace minipong::storage
