#include "minipong/data/file_watch.hpp"
#include "minipong/game/hash.hpp"
#include "minipong/storage/saves.hpp"
#include "minipong/timeline/playback.hpp"
#include "minipong/timeline/timeline.hpp"

#include "support/catch.hpp"
#include "support/loaded.hpp"
#include "support/scene.hpp"

#include <nlohmann/json.hpp>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

using namespace minipong;
using namespace minipong::test;
using data::Json;
using timeline::Timeline;

namespace {

data::LevelSet campaign() {
    data::Problems problems;
    return data::readLevelSet(data::readFile("assets/levels/campaign.json"), problems);
}

void autoplay(Timeline& game, double seconds) {
    for (Tick left = game.world().ticksOf(seconds); left > 0; --left) {
        Events events;
        game.step({.autoplay = true}, events);
    }
}

Timeline playedGame(const Rules& rules, double seconds) {
    Timeline game(createWorld(rules, 3, campaign().levels, {.first = 20}));
    autoplay(game, seconds);
    return game;
}

storage::SavedGame savedOf(const Timeline& game, const std::string& slot = "slot") {
    return {slot, game.world(), storage::replayOf(game.recording(), campaign())};
}

std::uint64_t hashAtEndOf(const std::string& replayBytes) {
    timeline::Playback playback(storage::readReplay({"replay", replayBytes}).recording);
    playback.seek(kNever);
    CHECK_FALSE(playback.divergedAt());
    return hashOf(playback.world());
}

} // namespace

TEST_CASE("Save, load and play on gives the same hash as never stopping, and a replay across it all") {
    const std::string settings = GENERATE(
        as<std::string>(), "{}", R"({"game": {"mode": "psychopong", "difficulty": "hard"}})",
        R"({"game": {"mode": "sandbox"}, "model": {"ball": {"vel": {"x": {"min": 9, "max": 90}}}, "balls": [{"r": 3}, {"speed": 70}]}})",
        data::readFile("config/presets/classic-breakout.json").bytes,
        data::readFile("config/presets/tilt.json").bytes, data::readFile("config/presets/racket.json").bytes);
    const Scratch folder;
    data::Problems problems;
    Timeline unbroken = playedGame(Loaded(settings).settings.rules, 11.3);
    storage::Saves(folder.folder()).save(savedOf(unbroken), problems);

    storage::SavedGame loaded = storage::Saves(folder.folder()).loadLast(problems).value();
    CHECK(hashOf(loaded.world) == hashOf(unbroken.world()));
    Timeline resumed(loaded.world, loaded.past.recording);
    autoplay(unbroken, 30);
    autoplay(resumed, 30);
    CHECK(hashOf(resumed.world()) == hashOf(unbroken.world()));
    CHECK(hashAtEndOf(storage::writeReplay({resumed.recording(), loaded.past.set},
                                           resumed.world().levelIndex)) == hashOf(unbroken.world()));
    CHECK(messagesOf(problems) == "");
}

TEST_CASE("Every moment of a busy game can be saved") {
    const Scratch folder;
    const storage::Saves saves(folder.folder());
    data::Problems problems;
    const data::LevelSet set{
        .levels = {levelOf({"dd*cc!zz", "xyvdd!!*"}, {"t?p?m?b?", "?s?t?j?+"}), levelOf({"d"})}};
    Timeline game(createWorld({.lives = 0}, 5, set.levels));
    for (autoplay(game, 1.7); game.world().outcome == Outcome::playing; autoplay(game, 1.7)) {
        saves.save({"slot", game.world(), {game.recording(), set}}, problems);
        REQUIRE(hashOf(saves.load("slot", problems).value().world) == hashOf(game.world()));
    }
    CHECK(messagesOf(problems) == "");
}

TEST_CASE("Ten minutes of keyboard play make a replay under 100 KB") {
    const data::LevelSet set = campaign();
    Timeline game(createWorld({.lives = 0}, 1, set.levels));
    Random fingers;
    Input input;
    for (Events events; game.world().tick < game.world().ticksOf(600); events.clear()) {
        // Eight presses and releases a second.
        if (fingers.chance(8.0 / 240)) {
            input.players[0] = {.move = static_cast<std::int8_t>(
                                    input.players[0].move == 0 ? fingers.sign() * kFullThrow : 0),
                                .fast = fingers.chance(0.3)};
        }
        input.players[0].serve = canServe(game.world());
        game.step(input, events);
    }
    const std::string bytes = storage::writeReplay({game.recording(), set}, game.world().levelIndex);
    CHECK(bytes.size() < 100'000);
    CHECK(hashAtEndOf(bytes) == hashOf(game.world()));
}

TEST_CASE("Every kind of input survives a replay file") {
    Timeline game(createWorld({.mode = Mode::pong, .opponent = Opponent::human}, 1));
    Events events;
    game.step(
        {{PlayerInput{-127, -1, 8192, true, false, true}, PlayerInput{5, 1, 0, false, true, false}}, -3},
        events);
    game.step({.autoplay = true}, events);
    const timeline::Recording read =
        storage::readReplay({"", writeReplay(storage::replayOf(game.recording(), {}), 0)}).recording;
    REQUIRE(read.inputs.size() == 2);
    CHECK(read.inputs[0].value == game.recording().inputs[0].value);
    CHECK(read.inputs[1].value == game.recording().inputs[1].value);
}

TEST_CASE("A save with an impossible value is refused like any bad file") {
    const auto [pointer, value] = GENERATE(table<std::string, std::string>({
        {"/state/level", "40"},
        {"/state/lives", "-1"},
        {"/state/lives", "4294967299"},
        {"/state/tick", "1.5"},
        {"/state/outcome", "7"},
        {"/state/balls", "[]"},
        {"/state/balls/0/radius", "0"},
        {"/state/balls/0/position/x", "1e300"},
        {"/state/balls/0/velocity/y", "9e9"},
        {"/state/balls/0/visits", "[0]"},
        {"/state/paddles", "[]"},
        {"/state/paddles/0/length", "-5"},
        {"/state/bricks", "[]"},
        {"/state/bricks/0/hitsLeft", "9"},
        {"/state/bricks/0/symbol", "63"},
        {"/state/bricks/0/pickup", "99"},
        {"/state/effects/3", "-1"},
        {"/state/pace", "null"},
        {"/rules/game/fps", "0"},
        {"/set/levels", "[]"},
        {"/recording/ticks", "5"},
        {"/recording/inputs", R"("-4 8,")"},
        {"/recording/inputs", R"("4 8")"},
        {"/recording/inputs", R"("4 8 0 0 0 0,")"},
        {"/recording/inputs", R"("4 -8,")"},
        {"/recording/inputs", R"("9223372036854775807,")"},
    }));
    const Scratch folder;
    const storage::Saves saves(folder.folder());
    data::Problems problems;
    Timeline game = playedGame({}, 1);
    saves.save(savedOf(game), problems);
    autoplay(game, 1);
    saves.save(savedOf(game), problems);
    Json document = Json::parse(folder.read("saves/slot.json"));
    document.at(Json::json_pointer(pointer)) = Json::parse(value);
    folder.write("saves/slot.json", document.dump());

    CAPTURE(pointer);
    CHECK(saves.loadLast(problems).value().world.tick == 240);
    CHECK_THAT(messagesOf(problems), mentions("was damaged"));
    CHECK(folder.read("saves/slot.json.damaged") == document.dump());
}

TEST_CASE("A replay that cannot be trusted says why") {
    const auto [pointer, value, message] = GENERATE(table<std::string, std::string, std::string>({
        {"/format", "3", "newer version"},
        {"/replay/simulation", "0", "simulation version 0"},
        {"/replay/ticks", "1e11", "impossible value"},
        {"/replay/hashes", "[]", "impossible value"},
        {"/replay/firstLevel", "77", "impossible value"},
        {"/replay/rules/model/ball/r", "-1", "model.ball.r is -1"},
        {"/replay/inputs", "{}", "missing or of the wrong kind"},
    }));
    Json document = Json::parse(writeReplay(savedOf(playedGame({}, 5)).past, 20));
    document.at(Json::json_pointer(pointer)) = Json::parse(value);
    CHECK_THROWS_WITH(storage::readReplay({"replay", document.dump()}), mentions(message));
}

TEST_CASE("A save from another simulation version still resumes, and its replay starts there") {
    const Scratch folder;
    data::Problems problems;
    storage::Saves(folder.folder()).save(savedOf(playedGame({}, 5)), problems);
    Json document = Json::parse(folder.read("saves/slot.json"));
    document["recording"]["simulation"] = 0;
    folder.write("saves/slot.json", document.dump());

    const storage::SavedGame loaded = storage::Saves(folder.folder()).loadLast(problems).value();
    Timeline resumed(loaded.world, loaded.past.recording);
    autoplay(resumed, 3);
    CHECK(hashAtEndOf(storage::writeReplay({resumed.recording(), loaded.past.set}, 20)) ==
          hashOf(resumed.world()));
}

TEST_CASE("Being killed at any moment of saving leaves a whole save") {
    const Scratch folder;
    const storage::Saves saves(folder.folder());
    const storage::SavedGame game = savedOf(playedGame({}, 1));
    data::Problems problems;
    saves.save(game, problems);
    for (int kills = 0; kills < 25; ++kills) {
        const pid_t child = fork();
        while (child == 0) {
            saves.save(game, problems);
        }
        usleep(kills * 1100);
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
        REQUIRE(saves.loadLast(problems));
    }
    CHECK(messagesOf(problems) == "");
}

TEST_CASE("A disk that fills up in mid-write gives a message, and leaves the last save whole") {
    const Scratch folder;
    const storage::Saves saves(folder.folder());
    data::Problems problems;
    saves.save(savedOf(playedGame({}, 1)), problems);

    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit tight{1000, before.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    saves.save(savedOf(playedGame({}, 2)), problems);
    setrlimit(RLIMIT_FSIZE, &before);
    std::signal(SIGXFSZ, handler);

    CHECK_THAT(messagesOf(problems), mentions("cannot be written"));
    CHECK(saves.loadLast(problems).value().world.tick == 240);
}

TEST_CASE("A save or last replay from a newer version is neither read, replaced nor removed") {
    const Scratch folder;
    const std::string newer = R"({"format": 3})";
    folder.write("saves/slot.json", newer);
    folder.write("last-replay.json", newer);
    const storage::Saves saves(folder.folder());
    const storage::SavedGame game = savedOf(playedGame({}, 1));
    data::Problems problems;
    CHECK_FALSE(saves.loadLast(problems));
    saves.save(game, problems);
    saves.remove("slot", problems);
    keepLastReplay(folder.folder(), game.past, 20, problems);
    CHECK_THAT(messagesOf(problems), mentions("newer version"));
    CHECK((folder.read("saves/slot.json") == newer && folder.read("last-replay.json") == newer));
}

TEST_CASE("Safe writing follows a link, and never replaces what is no ordinary file") {
    const Scratch folder;
    create_symlink(folder.write("real", "old"), folder / "link");
    data::writeFileSafely(folder / "link", "new");
    CHECK((is_symlink(folder / "link") && folder.read("real") == "new"));

    REQUIRE(mkfifo((folder / "pipe").c_str(), 0600) == 0);
    CHECK_THROWS_WITH(data::writeFileSafely(folder / "pipe", ""), mentions("not an ordinary file"));
    CHECK(is_fifo(folder / "pipe"));
}

TEST_CASE("A watch reports a saved file once, when it has settled, however it was replaced") {
    const Scratch folder;
    data::FileWatch watch(folder.write("file", "one"));
    CHECK_FALSE(watch.hasChanged());
    std::filesystem::rename(folder.write("other", "three"), folder / "file");
    CHECK_FALSE(watch.hasChanged());
    CHECK(watch.hasChanged());
    CHECK_FALSE(watch.hasChanged());
}
