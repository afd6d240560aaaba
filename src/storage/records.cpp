#include "minipong/storage/records.hpp"

#include "minipong/settings/kinds.hpp"
#include "minipong/settings/rule_names.hpp"
#include "minipong/storage/migrations.hpp"

namespace minipong::storage {

namespace {

constexpr int kMaxLevels = 1'000'000;

void keepBetter(Record& record, const Record& result) {
    record.bestScore = std::max(record.bestScore, result.bestScore);
    record.levelsReached = std::max(record.levelsReached, result.levelsReached);
    for (const auto& [key, time] : result.bestTimes) {
        BestTime& best = record.bestTimes.try_emplace(key, time).first->second;
        best = {std::min(best.seconds, time.seconds), std::max(best.medal, time.medal), best.level};
    }
    for (const Placing& placing : result.topTen.placings()) {
        record.topTen.enter(placing);
    }
}

void keepBetter(Unlocks& unlocks, const Unlocks& more) {
    unlocks.feats.insert(more.feats.begin(), more.feats.end());
    unlocks.taken.insert(more.taken.begin(), more.taken.end());
    unlocks.stepsWon = std::max(unlocks.stepsWon, more.stepsWon);
}

void dropPlaceKeys(Record& record) {
    std::erase_if(record.bestTimes, [](const auto& time) { return isPlaceKey(time.first); });
}

} // namespace

const BestTime* Record::timeOf(const NamedSet& named, int level) const {
    auto found = bestTimes.find(placeKey(level));
    if (found == bestTimes.end() && !bestTimes.empty()) {
        found = bestTimes.find(named.keyOf(level));
    }
    return found == bestTimes.end() ? nullptr : &found->second;
}

Records::Records(const std::optional<Path>& dataFolder, Problems& problems, StoredFile::Care care) {
    if (dataFolder) {
        file_.emplace(*dataFolder / "records.json", kRecordsFormat);
        file_->load([this](const Json& document) { merge(document); }, problems, care);
    }
}

Record Records::of(const Category& category) const {
    const auto found = records_.find(category);
    return found == records_.end() ? Record{} : found->second;
}

int Records::levelsReached(const std::string& levelSet) const {
    int reached = 1;
    for (const auto& [category, record] : records_) {
        reached = category.levelSet == levelSet ? std::max(reached, record.levelsReached) : reached;
    }
    return reached;
}

std::string Records::enrol(const NamedSet& named) {
    std::string id = sets_.idOf(named);
    const KnownSet* known = sets_.find(id);
    if (!named.isBuiltIn() && (known == nullptr || known->isKnownByNameOnly())) {
        update(id, named);
    }
    return id;
}

void Records::follow(const NamedSet& named) {
    const std::string id = sets_.idOf(named);
    if (const KnownSet* known = sets_.find(id); known != nullptr && !known->isKnownByNameOnly()) {
        update(id, named);
    }
}

void Records::reload() {
    if (file_) {
        Problems leftToTheNextSave;
        file_->load([this](const Json& document) { merge(document); }, leftToTheNextSave,
                    StoredFile::Care::readOnly);
    }
}

int Records::medalCount(const Category& category, game::Medal medal) const {
    const KnownSet* known = sets_.find(category.levelSet);
    return static_cast<int>(std::ranges::count_if(of(category).bestTimes, [&](const auto& time) {
        return time.second.medal == medal && (known == nullptr || !known->retired.contains(time.first));
    }));
}

void Records::update(const std::string& id, const NamedSet& named) {
    const SetRegister before = sets_;
    const std::string idNow = sets_.update(id, named);
    unsaved_ = unsaved_ || sets_ != before;

    // Times that are known only by their places go to the levels that stand there now.
    for (auto& [category, record] : records_) {
        if (category.levelSet != id) {
            continue;
        }
        Record rekeyed;
        for (const auto& [key, time] : record.bestTimes) {
            if (isPlaceKey(key) && time.level < std::ssize(named.set.levels)) {
                keepBetter(rekeyed, {.bestTimes = {{named.keyOf(time.level), time}}});
            }
        }
        dropPlaceKeys(record);
        note(category, rekeyed);

        // What was earned while two copies were alike belongs to both.
        Category own = category;
        own.levelSet = idNow;
        note(own, Record(record));
    }
}

void Records::note(const Category& category, const Record& result) {
    const Record before = of(category);
    Record after = before;
    keepBetter(after, result);
    if (after == before) {
        return;
    }
    records_[category] = std::move(after);
    unsaved_ = true;
    if (sets_.find(category.levelSet) != nullptr) {
        for (const auto& [key, time] : result.bestTimes) {
            sets_.noteTimed(category.levelSet, key);
        }
    }
}

void Records::note(const Unlocks& more) {
    const Unlocks before = unlocks_;
    keepBetter(unlocks_, more);
    unsaved_ = unsaved_ || unlocks_ != before;
}

std::vector<std::string> Records::knownNames() const {
    std::vector<Signature> given{player_};
    for (const auto& [category, record] : records_) {
        std::ranges::transform(record.topTen.placings(), std::back_inserter(given), &Placing::player);
    }
    std::ranges::sort(given, std::greater{}, &Signature::givenAt);
    std::vector<std::string> names;
    for (const Signature& player : given) {
        if (!player.name.empty() && !std::ranges::contains(names, player.name)) {
            names.push_back(player.name);
        }
    }
    return names;
}

void Records::sign(Time game, std::string_view name) {
    // It must be the latest even if the clock has been set back.
    player_ = {tidyName(name), std::max(timeNow(), player_.givenAt + std::chrono::milliseconds(1))};
    for (auto& [category, record] : records_) {
        record.topTen.sign(game, player_);
    }
    unsaved_ = true;
}

std::optional<Records> Records::takeUnsaved() {
    return std::exchange(unsaved_, false) ? std::optional(*this) : std::nullopt;
}

bool Records::save(Problems& problems) {
    return !file_ || file_->update([this](const Json& document) { merge(document); },
                                   [this] { return toJson(); }, problems);
}

void Records::merge(const Json& stored) {
    const Json document = upgradeRecords(stored);
    const settings::Kind<game::Mode> mode = settings::modeKind();
    const settings::Kind<game::Medal> medal = settings::choice<game::Medal>();
    const settings::Kind<int> count = settings::wholeNumber(0, kMaxLevels);
    const settings::Kind<int> place = settings::wholeNumber(1, kMaxLevels);
    const settings::Kind<double> amount = settings::number({0, 1e15});

    // Nothing is taken from a document until all of it has been read.
    SetRegister sets = sets_;
    for (const auto& [id, set] : document.at("sets").get_ref<const Json::object_t&>()) {
        sets.merge(id, {set.at("title"), set.at("files"), set.at("content"), set.at("timed"),
                        set.at("retired"), count.read(set.at("revision"))});
    }
    const Signature player = signatureFromJson(document.at("player"));
    std::map<Category, Record> merged = records_;
    for (const Json& entry : document.at("records").get_ref<const Json::array_t&>()) {
        Record record{static_cast<std::int64_t>(amount.read(entry.at("bestScore"))),
                      count.read(entry.at("levelsReached"))};
        for (const auto& [key, time] : entry.at("bestTimes").get_ref<const Json::object_t&>()) {
            record.bestTimes[key] = {amount.read(time.at("seconds")), medal.read(time.at("medal")),
                                     place.read(time.at("level")) - 1};
        }
        record.topTen = topTenFromJson(entry.at("topTen"));
        const Category category{mode.read(entry.at("mode")), entry.at("levelSet"), entry.at("variant"),
                                entry.at("standard"), storedCourse(entry)};
        keepBetter(merged[category], record);
        // One side may have found the levels for times that the other still has by place.
        if (const KnownSet* known = sets.find(category.levelSet);
            known != nullptr && !known->isKnownByNameOnly()) {
            dropPlaceKeys(merged[category]);
        }
    }
    if (const auto unlocks = document.find("unlocks"); unlocks != document.end()) {
        keepBetter(unlocks_, {unlocks->at("feats"), unlocks->at("taken"),
                              settings::wholeNumber(0, game::kSteps).read(unlocks->at("stepsWon"))});
    }
    sets_ = std::move(sets);
    records_ = std::move(merged);
    player_ = player.givenAt > player_.givenAt ? player : player_;
}

Json Records::toJson() const {
    Json sets = Json::object();
    for (const auto& [id, set] : sets_.all()) {
        sets[id] = {{"title", set.title}, {"files", set.files},     {"content", set.content},
                    {"timed", set.timed}, {"retired", set.retired}, {"revision", set.revision}};
    }
    Json entries = Json::array();
    for (const auto& [category, record] : records_) {
        Json times = Json::object();
        for (const auto& [key, time] : record.bestTimes) {
            times[key] = {
                {"level", time.level + 1}, {"seconds", time.seconds}, {"medal", nameOf(time.medal)}};
        }
        entries.push_back({{"mode", category.mode->id},
                           {"levelSet", category.levelSet},
                           {"variant", category.variant},
                           {"standard", category.standard},
                           {"bestScore", record.bestScore},
                           {"levelsReached", record.levelsReached},
                           {"bestTimes", times},
                           {"topTen", topTenToJson(record.topTen)}});
        storeCourse(category.course, entries.back());
    }
    return {
        {"sets", sets},
        {"records", entries},
        {"player", signatureToJson(player_)},
        {"unlocks", {{"feats", unlocks_.feats}, {"taken", unlocks_.taken}, {"stepsWon", unlocks_.stepsWon}}}};
}

} // namespace minipong::storage
