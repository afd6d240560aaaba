#include "games.hpp"
#include "support/loaded.hpp"

#include <nlohmann/json.hpp>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

using namespace minipong;
using namespace minipong::test;

namespace {

/// The name, within the data folder, of one of the files of the game that was saved last.
std::string fileOf(const Scratch& folder, const std::string& extension) {
    Problems problems;
    return "saves/" + storage::Saves(folder.folder()).list(problems).at(0).id + extension;
}

std::multiset<Tick> savedTicks(const Scratch& folder) {
    const storage::Saves saves(folder.folder());
    Problems problems;
    std::multiset<Tick> ticks;
    for (const storage::SaveSummary& game : saves.list(problems)) {
        const StoredGame resumed(saves.resume(game.id, problems).value());
        CHECK(hashAtEndOf(resumed.replay()) == hashOf(resumed.world()));
        ticks.insert(resumed.world().tick);
    }
    CHECK(messagesOf(problems) == "");
    return ticks;
}

/// No file can grow beyond so many bytes while it lives.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit tight{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    rlimit before_{};
    void (*handler_)(int);
};

} // namespace

TEST_CASE("Save, load and play on gives the same hash as never stopping, and a replay across it all") {
    const std::string settings = GENERATE(
        as<std::string>(), "{}", R"({"game": {"mode": "psychopong", "difficulty": "hard"}})",
        R"({"game": {"mode": "sandbox"}, "model": {"ball": {"vel": {"x": {"min": 9, "max": 90}}}, "balls": [{"r": 3}, {"speed": 70}]}})",
        readFile("config/presets/classic-breakout.json").bytes, readFile("config/presets/tilt.json").bytes,
        readFile("config/presets/racket.json").bytes);
    const Scratch folder;
    Problems problems;
    StoredGame unbroken(folder, Loaded(settings).settings.rules);
    unbroken.play(4).save(problems);
    unbroken.play(7.3).save(problems);

    StoredGame resumed = resumeLast(folder, problems);
    CHECK(hashOf(resumed.world()) == hashOf(unbroken.world()));
    unbroken.play(30);
    resumed.play(30);
    CHECK(hashOf(resumed.world()) == hashOf(unbroken.world()));
    CHECK(hashAtEndOf(resumed.replay()) == hashOf(unbroken.world()));
    CHECK(messagesOf(problems) == "");
}

TEST_CASE("Every moment of a busy game can be saved, also after a rewind") {
    const Scratch folder;
    Problems problems;
    StoredGame game(
        folder, {.lives = 0},
        shared({.levels = {levelOf({"dd*cc!zz", "xyvdd!!*"}, {"t?p?m?b?", "?s?t?j?+"}), levelOf({"d"})}}), 0);
    for (int round = 0; game.play(1.7).world().outcome == Outcome::playing; ++round) {
        if (round % 4 == 3) {
            game.timeline.rewind(700);
        }
        game.save(problems);
        REQUIRE(hashOf(resumeLast(folder, problems).world()) == hashOf(game.world()));
    }
    CHECK(savedTicks(folder).size() == 1);
    CHECK(messagesOf(problems) == "");
}

TEST_CASE("All that is known of a game comes back with it") {
    const Scratch folder;
    Problems problems;
    StoredGame game(folder);
    game.info.span = {20, 20};
    game.info.source = {{.stepsPerSecond = 60}, "/my/preset.json", {.lives = 7}};
    game.info.log = {storage::PlayedBy::person, "hard", {{storage::Assist::rewind, 20}}};
    game.save(problems);

    const storage::GameInfo info = resumeLast(folder, problems).info;
    CHECK(info.span.isOneLevel());
    CHECK(info.source.wanted.stepsPerSecond == 60);
    CHECK(info.source.file == "/my/preset.json");
    CHECK(info.source.fileRules.lives == 7);
    CHECK(info.log == game.info.log);
    CHECK(info.levels->file == "/sets/mine.json");
    CHECK((info.levels->set.levels == campaign()->set.levels));
}

TEST_CASE("An autosave writes as much late in a game on a huge set as early on a small one") {
    const auto bytesOfOneSave = [](std::size_t levels, int earlierSaves) {
        const Scratch folder;
        Problems problems;
        StoredGame game(folder, {.lives = 0}, shared({.levels = std::vector(levels, levelOf({"cccccccc"}))}),
                        0);
        for (int done = 0; done < earlierSaves; ++done) {
            game.play(30).save(problems);
        }
        const std::string journal = folder.read(fileOf(folder, ".journal"));
        const auto levelsWritten = last_write_time(folder / fileOf(folder, ".levels"));
        game.play(10).save(problems);
        CHECK(last_write_time(folder / fileOf(folder, ".levels")) == levelsWritten);
        CHECK(folder.read(fileOf(folder, ".journal")).starts_with(journal));
        return static_cast<double>(folder.read(fileOf(folder, ".json")).size() +
                                   folder.read(fileOf(folder, ".journal")).size() - journal.size());
    };
    CHECK(bytesOfOneSave(5000, 40) == Approx(bytesOfOneSave(5, 1)).epsilon(0.15));
}

TEST_CASE("Two copies that go on with one game each keep their own") {
    const Scratch folder;
    Problems problems;
    StoredGame(folder).play(1).save(problems);
    StoredGame first = resumeLast(folder, problems);
    StoredGame second = resumeLast(folder, problems);

    for (int round = 0; round < 3; ++round) {
        first.play(2).save(problems);
        second.play(1).save(problems);
    }
    CHECK(savedTicks(folder) == std::multiset<Tick>{4 * 240, 7 * 240});
    first.slot.clear();
    CHECK(savedTicks(folder) == std::multiset<Tick>{4 * 240});
}

TEST_CASE("A game that ends leaves alone a save that another copy has gone on with") {
    const Scratch folder;
    Problems problems;
    StoredGame first(folder);
    first.play(1).save(problems);
    resumeLast(folder, problems).play(1).save(problems);
    first.slot.clear();
    CHECK(savedTicks(folder) == std::multiset<Tick>{480});
}

TEST_CASE("A running game whose files are deleted saves itself whole again") {
    const Scratch folder;
    Problems problems;
    StoredGame game(folder);
    game.play(1).save(problems);
    const bool all = GENERATE(true, false);
    remove_all(folder / (all ? "saves" : fileOf(folder, ".journal")));
    game.play(1).save(problems);
    CHECK(savedTicks(folder) == std::multiset<Tick>{480});
}

TEST_CASE("A save with an impossible value is refused like any bad file") {
    const auto [pointer, value] = GENERATE(table<std::string, std::string>({
        {"/state/level", "40"},
        {"/state/players/0/lives", "-1"},
        {"/state/players/0/lives", "4294967299"},
        {"/state/tick", "1.5"},
        {"/state/outcome", "7"},
        {"/state/outcome", R"("drawn")"},
        {"/state/balls", "[]"},
        {"/state/balls/0/radius", "0"},
        {"/state/balls/0/position/x", "1e300"},
        {"/state/balls/0/velocity/y", "9e9"},
        {"/state/balls/0/visits", R"(["none", "none", "none", "none", "none"])"},
        {"/state/balls/0/owner", "1"},
        {"/state/pickups", R"([{"owner": 3}])"},
        {"/state/shots", R"([{"owner": -1}])"},
        {"/state/winner", "1"},
        {"/state/players/0/effects/wider", "5"},
        {"/state/players/0/paddle/side", R"("top")"},
        {"/state/players", "[]"},
        {"/state/players/0/paddle/length", "-5"},
        {"/state/bricks/symbols", R"("")"},
        {"/state/bricks/symbols", R"("99999999999d")"},
        {"/state/bricks/symbols", R"("12")"},
        {"/state/bricks/cells", R"({"0": {"hitsLeft": 9}})"},
        {"/state/bricks/cells", R"({"0": {"symbol": 63}})"},
        {"/state/bricks/cells", R"({"9999": {}})"},
        {"/state/players/0/effects/gun", "-1"},
        {"/state/players/0/effects/laser", "1"},
        {"/state/pace", "null"},
        {"/rules/game/fps", "0"},
        {"/conduct/playedBy", R"("cat")"},
        {"/firstLevel", "-1"},
    }));
    const Scratch folder;
    Problems problems;
    StoredGame game(folder);
    game.play(1).save(problems);
    game.play(1).save(problems);
    const std::string file = fileOf(folder, ".json");
    Json document = Json::parse(folder.read(file));
    document[Json::json_pointer(pointer)] = Json::parse(value);
    folder.write(file, document.dump());

    CAPTURE(pointer, value);
    CHECK(resumeLast(folder, problems).world().tick == 240);
    CHECK_THAT(messagesOf(problems), mentions("was damaged"));
    CHECK(folder.read(file + ".damaged") == document.dump());
}

TEST_CASE("A field that a save lacks has its default, and one that the game does not know is passed over") {
    const Scratch folder;
    Problems problems;
    StoredGame game(folder);
    game.play(1).save(problems);
    const std::string file = fileOf(folder, ".json");
    Json document = Json::parse(folder.read(file));
    document["state"].erase("pace");
    document["state"]["balls"][0]["visits"] = Json::array();
    document["state"]["weather"] = "fine";
    folder.write(file, document.dump());

    CHECK(resumeLast(folder, problems).world().pace == 1);
    CHECK(messagesOf(problems) == "");
}

TEST_CASE("With a damaged journal the game goes on, and its replay starts there") {
    const std::string line = GENERATE(
        "", "garbage", R"({"from": 240, "ticks": 5})",
        R"({"from": 240, "ticks": 480, "inputs": "-4 8,", "ruleChanges": [], "hashes": []})",
        R"({"from": 240, "ticks": 480, "inputs": "4 8", "ruleChanges": [], "hashes": []})",
        R"({"from": 240, "ticks": 480, "inputs": "300 8 0 0 0 0 0 0 0,", "ruleChanges": [], "hashes": []})",
        R"({"from": 240, "ticks": 480, "inputs": "300 8 0 0 0 0 0 6,", "ruleChanges": [], "hashes": []})",
        R"({"from": 240, "ticks": 480, "inputs": "300 -8,", "ruleChanges": [], "hashes": []})",
        R"({"from": 240, "ticks": 480, "inputs": "9223372036854775807,", "ruleChanges": [], "hashes": []})");
    const Scratch folder;
    Problems problems;
    StoredGame game(folder);
    game.play(1).save(problems);
    const std::string start = folder.read(fileOf(folder, ".journal"));
    game.play(1).save(problems);
    folder.write(fileOf(folder, ".journal"), start + line);

    StoredGame resumed = resumeLast(folder, problems);
    CHECK_THAT(messagesOf(problems), mentions("its replay starts from here"));
    CHECK(hashOf(resumed.world()) == hashOf(game.world()));
    resumed.play(1).save(problems);
    CHECK(savedTicks(folder) == std::multiset<Tick>{720});
}

TEST_CASE("A save whose levels are damaged uses their spare") {
    const Scratch folder;
    Problems problems;
    StoredGame(folder).play(1).save(problems);
    folder.write(fileOf(folder, ".levels"), R"({"levels": []})");
    CHECK(savedTicks(folder) == std::multiset<Tick>{240});
}

TEST_CASE("A save from another version of the simulation goes on, and keeps its whole replay") {
    const Scratch folder;
    Problems problems;
    StoredGame(folder).play(25).save(problems);
    std::string journal = folder.read(fileOf(folder, ".journal"));
    journal.replace(journal.find("\"simulation\":") + 13, 1, "0");
    // The computer stands still in this version of events.
    journal.replace(journal.find("0 0 0 0 1,"), 10, "0 0 0 0 0,");
    folder.write(fileOf(folder, ".journal"), journal);

    resumeLast(folder, problems).play(3).save(problems);
    CHECK(resumeLast(folder, problems).timeline.past().start.tick == 0);
    CHECK(savedTicks(folder) == std::multiset<Tick>{28 * 240});
}

TEST_CASE("Being killed at any moment of saving leaves a whole save") {
    const Scratch folder;
    Problems problems;
    StoredGame(folder, {.lives = 0}).play(1).save(problems);
    for (int kills = 0; kills < 25; ++kills) {
        StoredGame game = resumeLast(folder, problems);
        const pid_t child = fork();
        while (child == 0) {
            game.play(0.05).save(problems);
        }
        usleep(kills * 1100);
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        REQUIRE(savedTicks(folder).size() == 1);
    }
    CHECK(messagesOf(problems) == "");
}

TEST_CASE(
    "A disk that fills up in mid-write gives a message, leaves the last save whole, and is tried again") {
    const Scratch folder;
    Problems problems;
    StoredGame game(folder);
    game.play(1).save(problems);
    const rlim_t room = GENERATE(0, 1000);
    bool saved = true;
    {
        const FullDisk full(room);
        saved = game.play(1).save(problems);
    }
    CHECK_FALSE(saved);
    CHECK_THAT(messagesOf(problems), mentions("cannot be written"));
    CHECK(savedTicks(folder) == std::multiset<Tick>{240});
    CHECK(game.play(1).save(problems));
    CHECK(savedTicks(folder) == std::multiset<Tick>{720});
}

TEST_CASE("A save or last replay from a newer version is neither read, replaced nor removed") {
    const Scratch folder;
    Problems problems;
    StoredGame game(folder);
    game.play(1).save(problems);
    const std::string file = fileOf(folder, ".json");
    const std::string newer = R"({"format": 4})";
    folder.write(file, newer);
    folder.write("last-replay.json", newer);

    CHECK(storage::Saves(folder.folder()).list(problems).empty());
    game.save(problems);
    game.slot.clear();
    storage::Saves(folder.folder()).removeUnplayed(kBreakout, problems);
    storage::keepLastReplay(folder.folder(), {game.timeline.recording(), game.info.levels}, problems);
    CHECK_THAT(messagesOf(problems), mentions("newer version"));
    CHECK(folder.read(file) == newer);
    CHECK(folder.read("last-replay.json") == newer);
}
