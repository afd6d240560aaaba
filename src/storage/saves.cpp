#include "minipong/storage/saves.hpp"

#include "minipong/data/kinds.hpp"
#include "minipong/data/level_writer.hpp"
#include "minipong/data/strings.hpp"
#include "minipong/storage/possible.hpp"
#include "minipong/storage/world_json.hpp"

namespace minipong::storage {

using namespace data;
namespace {

SavedGame fromJson(const Json& document, const std::string& slot) {
    Problems warnings;
    SavedGame game{.slot = slot};
    game.past.set = readJsonSet(document.at("set"), "set", warnings);
    game.world =
        worldFromJson(document.at("state"), rulesFromJson(document.at("rules")), game.past.set.levels);
    game.board = {game.world.rules.mode, document.at("levelSet"), document.at("variant"),
                  document.at("standard")};
    game.autoplayed = document.at("autoplayed");
    try {
        game.past.recording = recordingFromJson(document.at("recording"), game.past.set.levels);
    } catch (const OtherSimulation&) {
        // The game goes on all the same; only its replay starts from here.
        game.past.recording = {.start = game.world, .end = game.world.tick};
    }
    requirePossible(
        game.past.recording.end == game.world.tick && game.world.outcome == game::Outcome::playing, "tick");
    return game;
}

Json toJson(const SavedGame& game) {
    return {{"rules", rulesToJson(game.world.baseRules)},
            {"state", stateToJson(game.world)},
            {"set", Json::parse(writeJsonSet(game.past.set))},
            {"recording", recordingToJson(game.past.recording)},
            {"levelSet", game.board.levelSet},
            {"variant", game.board.variant},
            {"standard", game.board.standard},
            {"autoplayed", game.autoplayed}};
}

} // namespace

std::string slotFor(game::Mode mode, const std::string& levelSet, const std::string& kind) {
    // Names are the player's, so they enter the file's name only as a number.
    const std::string names = (mode == game::Mode::breakout ? levelSet : "") + "\n" + kind;
    return fmt::format("{}-{}", nameOf(mode), fingerprint(names));
}

std::vector<std::string> Saves::slots() const {
    std::multimap<std::filesystem::file_time_type, std::string, std::greater<>> byAge;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(folder_, unreadable)) {
        if (entry.path().extension() == ".json") {
            byAge.emplace(entry.last_write_time(unreadable), entry.path().stem().string());
        }
    }
    std::vector<std::string> slots;
    for (const auto& [time, slot] : byAge) {
        slots.push_back(slot);
    }
    return slots;
}

std::optional<SavedGame> Saves::load(const std::string& slot, Problems& problems,
                                     StoredFile::Care care) const {
    std::optional<SavedGame> game;
    fileOf(slot).load([&](const Json& document) { game = fromJson(document, slot); }, problems, care);
    return game;
}

std::optional<SavedGame> Saves::loadLast(Problems& problems, StoredFile::Care care) const {
    for (const std::string& slot : slots()) {
        if (std::optional<SavedGame> game = load(slot, problems, care)) {
            return game;
        }
    }
    return std::nullopt;
}

void Saves::save(const SavedGame& game, Problems& problems) const {
    // The file that is replaced becomes the previous one, so it is checked first.
    fileOf(game.slot).update([&](const Json& document) { fromJson(document, game.slot); },
                             [&] { return toJson(game); }, problems);
}

void Saves::remove(const std::string& slot, Problems& problems) const {
    fileOf(slot).remove([&](const Json& document) { fromJson(document, slot); }, problems);
}

StoredFile Saves::fileOf(const std::string& slot) const {
    return {folder_ / pathOf(slot + ".json"), kGameFormat};
}

} // namespace minipong::storage
