#include "minipong/storage/set_register.hpp"

#include "minipong/base/text.hpp"

#include <utility>

namespace minipong::storage {
namespace {

/// The set's other files that are still there.
std::set<std::string> copiesOf(const KnownSet& known, const NamedSet& named) {
    std::set<std::string> copies = known.files;
    std::erase_if(copies, [&](const std::string& file) {
        std::error_code unreadable;
        return file == named.file || !exists(pathOf(file), unreadable);
    });
    return copies;
}

/// Those of the set's levels that `keyOf` gives a key among the timed ones.
template <typename KeyOf>
std::size_t countTimed(const KnownSet& known, const NamedSet& named, KeyOf keyOf) {
    std::size_t count = 0;
    for (int level = 0; level < std::ssize(named.set.levels); ++level) {
        count += known.timed.count(keyOf(level));
    }
    return count;
}

/// Two of three must have stayed: the file, the title, and a level that was cleared. A changed copy that
/// turns up beside its original is a set of its own.
bool isLaterVersion(const KnownSet& known, const NamedSet& named) {
    const bool sameFile = known.files.contains(named.file);
    const bool sameTitle = known.title == named.set.title;
    if (sameFile && sameTitle) {
        return true;
    }
    return (sameFile || (sameTitle && copiesOf(known, named).empty())) &&
           countTimed(known, named, [&](int level) { return named.keyOf(level); }) > 0;
}

bool couldBe(const std::string& fileName, const KnownSet& byName, const NamedSet& named) {
    return fileName == pathOf(named.file).filename().string() &&
           countTimed(byName, named, placeKey) == byName.timed.size();
}

} // namespace

std::string SetRegister::idOf(const NamedSet& named) const {
    if (named.isBuiltIn()) {
        return named.file;
    }
    std::string content = named.content();
    for (const auto& [id, known] : sets_) {
        if (id == content || known.content == content) {
            return id;
        }
    }
    for (const auto& [id, known] : sets_) {
        if (known.isKnownByNameOnly() ? couldBe(id, known, named) : isLaterVersion(known, named)) {
            return id;
        }
    }
    return content;
}

const KnownSet* SetRegister::find(const std::string& id) const {
    const auto found = sets_.find(id);
    return found == sets_.end() ? nullptr : &found->second;
}

Text SetRegister::titleOf(const std::string& id) const {
    if (id == kCampaignId || id == kGauntletId) {
        return id == kCampaignId ? tr("Campaign") : Text();
    }
    const KnownSet* known = find(id);
    return known != nullptr ? known->title : id;
}

void SetRegister::merge(const std::string& id, const KnownSet& other) {
    KnownSet& known = sets_.try_emplace(id, other).first->second;
    std::set<std::string> timed = known.timed;
    timed.insert(other.timed.begin(), other.timed.end());
    if (other.revision > known.revision) {
        known = other;
    }
    known.timed = std::move(timed);
    if (!known.isKnownByNameOnly()) {
        std::erase_if(known.timed, isPlaceKey);
    }
}

std::string SetRegister::update(const std::string& id, const NamedSet& named) {
    KnownSet& known = sets_[id];
    KnownSet now = known;
    now.content = named.content();
    now.files = copiesOf(known, named);
    const bool growsApart = now.content != known.content && !now.files.empty();
    if (growsApart && now.content == id) {
        // An old copy has turned up. Its id is taken, by what it has become.
        return id;
    }
    if (growsApart) {
        known.files = std::exchange(now.files, {});
        ++known.revision;
    }
    now.title = now.files.empty() ? named.set.title : known.title;
    // A save of release 1.0 has only the file's name.
    if (pathOf(named.file).has_parent_path()) {
        now.files.insert(named.file);
    }
    std::erase_if(now.timed, isPlaceKey);
    now.retired = now.timed;
    for (int level = 0; level < std::ssize(named.set.levels) && !now.retired.empty(); ++level) {
        now.retired.erase(named.keyOf(level));
    }

    std::string idNow = growsApart ? now.content : id;
    if (KnownSet& entry = sets_[idNow]; entry != now) {
        entry = std::move(now);
        ++entry.revision;
    }
    return idNow;
}

} // namespace minipong::storage
