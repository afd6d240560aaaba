#pragma once

#include "minipong/cli/reports.hpp"
#include "minipong/game/hash.hpp"
#include "minipong/game/step.hpp"
#include "minipong/storage/world_json.hpp"

#include <nlohmann/json.hpp>

#include <cstdio>

// Each target gives its input to one reader, and plays what that accepts. scripts/fuzz runs them.

namespace minipong::test {

inline std::string_view textOf(const std::uint8_t* bytes, std::size_t size) {
    return {reinterpret_cast<const char*>(bytes), size};
}

inline void expect(bool condition, const char* promise) {
    if (!condition) {
        std::fprintf(stderr, "Broken promise: %s\n", promise);
        std::abort();
    }
}

/// Fewer for a crowd of balls, so that each input is done soon.
inline game::Tick ticksToPlay(const game::World& world) {
    return std::clamp<game::Tick>(2000 / (std::ssize(world.balls) + 1), 2, 500);
}

/// An exception from here is a finding too: it would be a save that cannot be resumed.
inline void play(game::World world) {
    game::Events events;
    for (game::Tick left = ticksToPlay(world); left > 0; --left) {
        events.clear();
        step(world, {.autoplay = true}, events);
    }
    expect(cli::stateReport(world).find(":null") == std::string::npos, "every number is finite");
    const auto stored = [](const Json& json) { return Json::parse(json.dump()); };
    const game::Rules rules = storage::rulesFromJson(stored(storage::rulesToJson(world.baseRules)));
    expect(hashOf(storage::worldOf(storage::stateFromJson(stored(storage::stateToJson(world))), rules,
                                   world.levels)) == hashOf(world),
           "a game reads back as it was stored");
}

} // namespace minipong::test
