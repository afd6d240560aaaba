#pragma once

#include "minipong/storage/named_set.hpp"

#include <map>
#include <set>

namespace minipong::storage {

/// What is remembered of a level set that has records.
struct KnownSet {
    std::string title{};
    std::string file{};
    std::string content{};         ///< Empty if only the file's name is known, as release 1.0 kept no more.
    std::set<std::string> timed{}; ///< The keys of the levels that have a best time.
    int revision = 0;              ///< Goes up whenever the set is seen to have changed.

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

    std::string titleOf(const std::string& id) const;

    /// Takes over what is newer in `other`.
    void merge(const std::string& id, const KnownSet& other);

    /// Remembers the set of that id as it is now.
    void update(const std::string& id, const NamedSet& named);

    void noteTimed(const std::string& id, const std::string& levelKey) { sets_[id].timed.insert(levelKey); }

    bool operator==(const SetRegister&) const = default;

private:
    std::map<std::string, KnownSet> sets_;
};

} // namespace minipong::storage
