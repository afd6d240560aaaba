#include "minipong/storage/set_register.hpp"

#include "minipong/data/text.hpp"

namespace minipong::storage {
namespace {

bool isGone(const KnownSet& known) {
    std::error_code unreadable;
    return !exists(data::pathOf(known.file), unreadable);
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

/// Two of three must have stayed: the file, the title, and a level that was cleared. A copy that lies beside
/// its original is a set of its own.
bool isLaterVersion(const KnownSet& known, const NamedSet& named) {
    const bool sameFile = known.file == named.file;
    const bool sameTitle = known.title == named.set.title;
    if (sameFile && sameTitle) {
        return true;
    }
    return (sameFile || (sameTitle && isGone(known))) &&
           countTimed(known, named, [&](int level) { return named.keyOf(level); }) > 0;
}

bool couldBe(const KnownSet& byName, const NamedSet& named) {
    return byName.file == data::pathOf(named.file).filename().string() &&
           countTimed(byName, named, placeKey) == byName.timed.size();
}

} // namespace

std::string SetRegister::idOf(const NamedSet& named) const {
    if (named.isCampaign()) {
        return kCampaignId;
    }
    std::string content = named.content();
    for (const auto& [id, known] : sets_) {
        if (id == content || known.content == content) {
            return id;
        }
    }
    for (const auto& [id, known] : sets_) {
        if (known.content.empty() ? couldBe(known, named) : isLaterVersion(known, named)) {
            return id;
        }
    }
    return content;
}

const KnownSet* SetRegister::find(const std::string& id) const {
    const auto found = sets_.find(id);
    return found == sets_.end() ? nullptr : &found->second;
}

std::string SetRegister::titleOf(const std::string& id) const {
    if (id == kCampaignId) {
        return text::kCampaign;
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
    if (!known.content.empty()) {
        std::erase_if(known.timed, isPlaceKey);
    }
}

void SetRegister::update(const std::string& id, const NamedSet& named) {
    KnownSet& known = sets_[id];
    const bool isCopy = !known.content.empty() && known.file != named.file && !isGone(known);
    KnownSet now{named.set.title, named.file, named.content(), known.timed, known.revision};
    std::erase_if(now.timed, isPlaceKey);
    if (!isCopy && now != known) {
        known = std::move(now);
        ++known.revision;
    }
}

} // namespace minipong::storage
