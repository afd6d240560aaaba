#pragma once

#include "minipong/storage/named_set.hpp"

#include <map>
#include <set>

namespace minipong::storage {

/// What is remembered of a level set that has records.
struct KnownSet {
    std::string title{};
    std::set<std::string> files{};   ///< Where it and its exact copies have been seen.
    std::string content{};           ///< Empty if only its file's name is known, which is then its id.
    std::set<std::string> timed{};   ///< The keys of the levels that have a best time.
    std::set<std::string> retired{}; ///< Those of them that have since been changed or removed.
    int revision = 0;                ///< Goes up whenever the set is seen to have changed.

    /// Release 1.0 kept no more than that, and its medals by their places.
    bool isKnownByNameOnly() const { return content.empty(); }

    bool operator==(const KnownSet&) const = default;
};

/// Knows a level set again after it has been moved, renamed or edited, and tells it from one of the same
/// name. Level files need no id of their own for that.
class SetRegister {
public:
    /// The id that the set's records are kept under, or would be.
    std::string idOf(const NamedSet& named) const;

    /// Null if there is none of that id.
    const KnownSet* find(const std::string& id) const;
    const std::map<std::string, KnownSet>& all() const { return sets_; }

    Text titleOf(const std::string& id) const;

    /// Takes over what is newer in `other`.
    void merge(const std::string& id, const KnownSet& other);

    /// Remembers the set of that id as it is now, and returns its id. That is a new one if it has grown apart
    /// from a copy.
    std::string update(const std::string& id, const NamedSet& named);

    void noteTimed(const std::string& id, const std::string& levelKey) { sets_[id].timed.insert(levelKey); }

    bool operator==(const SetRegister&) const = default;

private:
    std::map<std::string, KnownSet> sets_;
};

} // namespace minipong::storage
