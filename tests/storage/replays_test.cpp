#include "games.hpp"

#include <nlohmann/json.hpp>

using namespace minipong;
using namespace minipong::test;
using timeline::Timeline;

TEST_CASE("Ten minutes of keyboard play make a replay under 100 KB") {
    const storage::SharedSet set = campaign();
    Timeline game(createWorld({.lives = 0}, 1, levelsOf(set)));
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
    const std::string bytes = storage::writeReplay({game.recording(), set});
    CHECK(bytes.size() < 100'000);
    CHECK(hashAtEndOf(bytes) == hashOf(game.world()));
}

TEST_CASE("Every kind of input survives a replay file") {
    Timeline game(createWorld({.mode = kPong, .opponent = Opponent::human}, 1));
    Events events;
    game.step(
        {{PlayerInput{-127, -1, 8192, true, false, true}, PlayerInput{5, 1, 0, false, true, false}}, -3},
        events);
    game.step({.autoplay = true}, events);
    const timeline::Recording read =
        storage::readReplay({"", storage::writeReplay({game.recording()})}).recording;
    REQUIRE(read.inputs.size() == 2);
    CHECK(read.inputs[0].value == game.recording().inputs[0].value);
    CHECK(read.inputs[1].value == game.recording().inputs[1].value);
}

TEST_CASE("A replay that cannot be trusted says why") {
    const auto [pointer, value, message] = GENERATE(table<std::string, std::string, std::string>({
        {"/format", "4", "newer version"},
        {"/replay/ticks", "100000000000", "impossible value"},
        {"/replay/hashes", "[]", "impossible value"},
        {"/replay/firstLevel", "77", "impossible value"},
        {"/replay/rules/model/ball/r", "-1", "model.ball.r is -1"},
        {"/replay/inputs", "{}", "missing or of the wrong kind"},
        {"/replay/keyframes/1/tick", "0", "impossible value"},
        {"/replay/keyframes/1/level", "40", "impossible value"},
    }));
    const Scratch folder;
    Json document = Json::parse(StoredGame(folder).play(5).replay());
    document.at(Json::json_pointer(pointer)) = Json::parse(value);
    CHECK_THROWS_WITH(storage::readReplay({"replay", document.dump()}), mentions(message));
}

TEST_CASE("A replay comes to the same end under a simulation that plays it differently") {
    const Scratch folder;
    StoredGame game(folder, {.mode = GENERATE(values<game::Mode>({kBreakout, kMiniPong, kPong, kSandbox})),
                             .pointsToWin = 2});
    Json document = Json::parse(game.play(200).replay());
    document["replay"]["simulation"] = timeline::kSimulationVersion + 1;
    document["replay"]["inputs"] = "0 2,";
    document["replay"]["seed"] = 99;
    CHECK(hashAtEndOf(document.dump()) == hashOf(game.world()));
}
