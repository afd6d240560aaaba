#include "minipong/storage/records.hpp"

#include "minipong/data/kinds.hpp"

#include <utility>

namespace minipong::storage {

using namespace data;
namespace {

constexpr int kFormat = 1;
constexpr int kMaxLevels = 1'000'000;

void keepBetter(Record& record, const Record& result) {
    record.bestScore = std::max(record.bestScore, result.bestScore);
    record.levelsReached = std::max(record.levelsReached, result.levelsReached);
    for (const auto& [level, time] : result.bestTimes) {
        BestTime& best = record.bestTimes.try_emplace(level, time).first->second;
        best = {std::min(best.seconds, time.seconds), std::max(best.medal, time.medal)};
    }
}

bool hasStandardRules(const Settings& settings) {
    // These are choices within the standard game, or a matter of comfort.
    game::Rules standard = defaultsFor(settings.rules.mode).rules;
    standard.difficulty = settings.rules.difficulty;
    standard.opponent = settings.rules.opponent;
    standard.autoplayer = settings.rules.autoplayer;
    standard.paddle.speedFactor = settings.rules.paddle.speedFactor;
    return settings.rules == standard && settings.gameSpeed >= 1;
}

} // namespace

Board boardFor(const Settings& settings, const std::string& levelSet) {
    const game::Rules& rules = settings.rules;
    return {rules.mode, playsLevels(rules) ? levelSet : "",
            std::string(game::isDuel(rules.mode) ? nameOf(rules.opponent) : nameOf(rules.difficulty)),
            hasStandardRules(settings)};
}

Records::Records(const std::optional<Path>& dataFolder, Problems& problems) {
    if (dataFolder) {
        file_.emplace(*dataFolder / "records.json", kFormat);
        file_->load([this](const Json& document) { merge(document); }, problems);
    }
}

Record Records::of(const Board& board) const {
    const auto found = records_.find(board);
    return found == records_.end() ? Record{} : found->second;
}

int Records::levelsReached(const std::string& levelSet) const {
    int reached = 1;
    for (const auto& [board, record] : records_) {
        reached = board.levelSet == levelSet ? std::max(reached, record.levelsReached) : reached;
    }
    return reached;
}

void Records::note(const Board& board, const Record& result) {
    const Record before = of(board);
    Record after = before;
    keepBetter(after, result);
    if (after != before) {
        records_[board] = after;
        unsaved_ = true;
    }
}

std::optional<Records> Records::takeUnsaved() {
    return std::exchange(unsaved_, false) ? std::optional(*this) : std::nullopt;
}

void Records::save(Problems& problems) {
    if (file_) {
        file_->update([this](const Json& document) { merge(document); }, [this] { return toJson(); },
                      problems);
    }
}

void Records::merge(const Json& document) {
    const Kind<game::Mode> mode = choice<game::Mode>();
    const Kind<game::Medal> medal = choice<game::Medal>();
    const Kind<int> level = wholeNumber(0, kMaxLevels);
    const Kind<double> amount = number({0, 1e15});

    // Nothing is taken from a document until all of it has been read.
    std::map<Board, Record> merged = records_;
    for (const Json& entry : document.at("records").get_ref<const Json::array_t&>()) {
        Record record{static_cast<std::int64_t>(amount.read(entry.at("bestScore"))),
                      level.read(entry.at("levelsReached"))};
        for (const Json& time : entry.at("bestTimes")) {
            record.bestTimes[level.read(time.at("level")) - 1] = {amount.read(time.at("seconds")),
                                                                  medal.read(time.at("medal"))};
        }
        const Board board{mode.read(entry.at("mode")), entry.at("levelSet"), entry.at("variant"),
                          entry.at("standard")};
        keepBetter(merged[board], record);
    }
    records_ = std::move(merged);
}

Json Records::toJson() const {
    Json entries = Json::array();
    for (const auto& [board, record] : records_) {
        Json times = Json::array();
        for (const auto& [level, time] : record.bestTimes) {
            times.push_back({{"level", level + 1}, {"seconds", time.seconds}, {"medal", nameOf(time.medal)}});
        }
        entries.push_back({{"mode", nameOf(board.mode)},
                           {"levelSet", board.levelSet},
                           {"variant", board.variant},
                           {"standard", board.standard},
                           {"bestScore", record.bestScore},
                           {"levelsReached", record.levelsReached},
                           {"bestTimes", times}});
    }
    return {{"records", entries}};
}

} // namespace minipong::storage
