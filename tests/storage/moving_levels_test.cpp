#include "minipong/storage/world_json.hpp"

#include "games.hpp"

#include <nlohmann/json.hpp>

using namespace minipong;
using namespace minipong::test;

TEST_CASE("Every level of the campaign goes on the same after being stored at any moment") {
    const storage::SharedSet set = campaign();
    for (int level = 0; level < std::ssize(set->set.levels); ++level) {
        CAPTURE(level);
        World world = createWorld({.lives = 0}, 5, levelsOf(set), {level, level});
        Events events;
        for (int round = 0; round < (world.hasBoss() ? 40 : 3) && world.outcome == Outcome::playing;
             ++round) {
            World stored =
                storage::worldOf(storage::stateFromJson(Json::parse(storage::stateToJson(world).dump())),
                                 world.baseRules, world.levels);
            for (int tick = 0; tick < 431; ++tick, events.clear()) {
                step(world, {.autoplay = true}, events);
                step(stored, {.autoplay = true}, events);
            }
            REQUIRE(hashOf(stored) == hashOf(world));
        }
    }
}
