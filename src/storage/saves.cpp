#include "minipong/storage/saves.hpp"

#include "minipong/base/text.hpp"
#include "minipong/storage/possible.hpp"
#include "minipong/storage/recording_json.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace minipong::storage {

namespace {

content::LevelSet levelsFor(const Json& main, const SaveFiles& files) {
    Problems warnings;
    const auto read = [&](const Json& set) { return content::readJsonSet(set, "set", warnings); };
    if (!main.contains("set")) {
        return {};
    }
    if (main.contains("levels")) {
        return read(main["levels"]);
    }
    try {
        return read(parseGameJson(readFile(files.levels[0], kMaxGameFileMegabytes)));
    } catch (const FileError&) {
        return read(parseGameJson(readFile(files.levels[1], kMaxGameFileMegabytes)));
    }
}

/// Gives `journal` the text that the game can go on adding to, if there is one.
timeline::Recording recordingFor(const Json& main, const SaveFiles& files, const game::World& world,
                                 std::string& journal) {
    timeline::Recording recording;
    std::string bytes;
    if (main.contains("recording")) {
        recording = recordingFromJson(main["recording"], world.levels);
    } else {
        bytes = readFile(files.journal, kMaxGameFileMegabytes).bytes.substr(0, main.at("journalBytes"));
        recording = recordingFromJournal(bytes, world.levels);
    }
    requirePossible(recording.end == world.tick && recording.start.rules.mode == world.rules.mode, "tick");
    if (recording.foreignUntil < world.tick) {
        journal = std::move(bytes);
        return recording;
    }
    // Today's simulation takes over here, and the replay must get here whatever it makes of the rest.
    if (recording.rulesAt(world.tick) != world.baseRules) {
        recording.ruleChanges.push_back({world.tick, world.baseRules});
    }
    recording.setKeyframe(world);
    return recording;
}

} // namespace

std::vector<SaveSummary> Saves::list(Problems& problems) const {
    const std::optional<FolderLock> held = lock();
    std::vector<SaveSummary> games = summarise("", problems);
    std::ranges::sort(games, std::greater{},
                      [](const SaveSummary& game) { return std::tie(game.savedAt, game.id); });
    return games;
}

std::vector<SaveSummary> Saves::listForPlayer(Problems& problems) const {
    std::vector<SaveSummary> games = list(problems);
    std::stable_partition(games.begin(), games.end(),
                          [](const SaveSummary& game) { return game.playedBy == PlayedBy::person; });
    return games;
}

std::optional<SavedGame> Saves::peek(const std::string& id, Problems& problems) const {
    const std::optional<FolderLock> held = lock();
    SaveFiles files(folder_, id);
    std::optional<SavedGame> game;
    read(files, [&](const Json& main) { game = saveFromJson(main, levelsFor(main, files)); }, problems);
    return game;
}

std::optional<ResumedGame> Saves::resume(const std::string& id, Problems& problems) const {
    const std::optional<FolderLock> held = lock();
    SaveFiles files(folder_, id);
    std::optional<SavedGame> game;
    timeline::Recording recording;
    std::string journal;
    const auto reader = [&](const Json& main) {
        game = saveFromJson(main, levelsFor(main, files));
        try {
            recording = recordingFor(main, files, game->world, journal);
        } catch (const std::exception&) {
            problems.warn(
                tr("{file}: the game is whole, but its recording is damaged, so its replay starts from here",
                   files.main.path().string()));
            recording = timeline::Recording(game->world);
        }
    };
    read(files, reader, problems);
    if (!game) {
        return std::nullopt;
    }
    return ResumedGame{*std::move(game), std::move(recording),
                       SaveSlot(std::move(files), std::move(journal))};
}

void Saves::remove(const std::string& id) const {
    const FolderLock held(folder_);
    SaveFiles(folder_, id).remove();
}

void Saves::removeUnplayed(game::Mode mode, Problems& problems) const {
    const FolderLock held(folder_);
    for (const SaveSummary& game : summarise(fmt::format("{}-", mode->id), problems)) {
        if (game.playedBy == PlayedBy::nobody) {
            SaveFiles(folder_, game.id).remove();
        }
    }
}

void Saves::read(SaveFiles& files, const StoredFile::Reader& reader, Problems& problems) const {
    const Path& path = files.main.path();
    const auto upgraded = [&](const Json& stored) {
        if (stored.at("format") == kGameFormat) {
            reader(stored);
            return;
        }
        Json main = upgradeSave(stored, path.stem().string());
        const auto written = std::chrono::file_clock::to_sys(last_write_time(path));
        main["savedAt"] = std::max<std::int64_t>(
            0, std::chrono::time_point_cast<Time::duration>(written).time_since_epoch().count());
        reader(main);
    };
    files.main.load(upgraded, problems, care_);
}

std::vector<SaveSummary> Saves::summarise(std::string_view prefix, Problems& problems) const {
    // A repair changes the folder, so it is listed first.
    std::vector<std::string> ids;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(folder_, unreadable)) {
        if (const std::string id = entry.path().stem().string();
            entry.path().extension() == ".json" && id.starts_with(prefix)) {
            ids.push_back(id);
        }
    }
    std::vector<SaveSummary> games;
    for (const std::string& id : ids) {
        SaveFiles files(folder_, id);
        read(files, [&](const Json& main) { games.push_back(summaryFromJson(main, id)); }, problems);
    }
    return games;
}

std::optional<FolderLock> Saves::lock() const {
    if (care_ == StoredFile::Care::readOnly) {
        return std::nullopt;
    }
    return std::optional<FolderLock>(std::in_place, folder_);
}

} // namespace minipong::storage
