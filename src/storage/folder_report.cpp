#include "minipong/storage/folder_report.hpp"

#include "minipong/base/text.hpp"
#include "minipong/storage/old_sets.hpp"
#include "minipong/storage/records.hpp"
#include "minipong/storage/saves.hpp"

#include <nlohmann/json.hpp>

namespace minipong::storage {

namespace {

Json gamesIn(const Path& dataFolder, Problems& problems) {
    const Saves saves(dataFolder, StoredFile::Care::readOnly);
    Json games = Json::array();
    for (const SaveSummary& summary : saves.list(problems)) {
        if (const std::optional<ResumedGame> game = saves.resume(summary.id, problems)) {
            const game::World& world = game->saved.world;
            games.push_back({{"mode", world.rules.mode->id},
                             {"level", world.levelIndex + 1},
                             {"score", scoresOf(world)},
                             {"seconds", world.secondsOf(world.tick)}});
        }
    }
    return games;
}

/// The set as a file has it now; nothing if its files are gone, or have become other sets.
std::optional<NamedSet> presentSet(const SetRegister& sets, const std::string& id) {
    const KnownSet* known = sets.find(id);
    for (const std::string& file : known != nullptr ? known->files : std::set<std::string>{}) {
        try {
            Problems warnings;
            std::error_code unreadable;
            if (is_regular_file(pathOf(file), unreadable)) {
                NamedSet named{file, content::readLevelSet(readFile(pathOf(file)), warnings)};
                if (sets.idOf(named) == id) {
                    return named;
                }
            }
        } catch (const FileError&) {
            continue;
        }
    }
    return std::nullopt;
}

/// By the places that their levels have now, or else had.
Json medalsOf(const Record& record, const std::optional<NamedSet>& named) {
    std::map<int, game::Medal> medals;
    if (named) {
        for (int level = 0; level < std::ssize(named->set.levels); ++level) {
            if (const BestTime* time = record.timeOf(*named, level)) {
                medals[level] = time->medal;
            }
        }
    } else {
        for (const auto& [key, time] : record.bestTimes) {
            medals[time.level] = std::max(medals[time.level], time.medal);
        }
    }
    Json report = Json::object();
    for (const auto& [level, medal] : medals) {
        if (medal != game::Medal::none) {
            report[std::to_string(level + 1)] = nameOf(medal);
        }
    }
    return report;
}

Json recordsIn(const Path& dataFolder, Problems& problems) {
    Records records(dataFolder, problems, StoredFile::Care::readOnly);
    enrolSetsOfOldSaves(records, Saves(dataFolder, StoredFile::Care::readOnly));
    Json all = Json::array();
    for (const auto& [category, record] : records.all()) {
        all.push_back({{"mode", category.mode->id},
                       {"set", records.sets().titleOf(category.levelSet).english()},
                       {"variant", category.variant},
                       {"standard", category.standard},
                       {"bestScore", record.bestScore},
                       {"levelsReached", record.levelsReached},
                       {"medals", medalsOf(record, presentSet(records.sets(), category.levelSet))}});
        storeCourse(category.course, all.back());
    }
    return all;
}

} // namespace

FolderReport reportOn(const Path& dataFolder, Problems& problems) {
    std::error_code unreadable;
    if (const std::filesystem::directory_iterator entries(dataFolder, unreadable); unreadable) {
        throw FileError(tr("{file}: cannot be read: {cause}", dataFolder.string(), unreadable.message()));
    }
    const Json games = gamesIn(dataFolder, problems);
    const Json records = recordsIn(dataFolder, problems);
    const Json all{{"games", games}, {"records", records}};
    return {games.size(), records.size(), toText(all)};
}

} // namespace minipong::storage
