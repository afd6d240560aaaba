#pragma once

#include "minipong/game/landing.hpp"
#include "minipong/game/serve.hpp"
#include "minipong/storage/folder_report.hpp"

#include "support/catch.hpp"
#include "support/desk.hpp"

#include <nlohmann/json.hpp>

/// What a player does at the desk, and what is kept of it.
namespace minipong::test {

inline constexpr auto kUp = SDL_SCANCODE_UP;
inline constexpr auto kDown = SDL_SCANCODE_DOWN;
inline constexpr auto kLeft = SDL_SCANCODE_LEFT;
inline constexpr auto kRight = SDL_SCANCODE_RIGHT;
inline constexpr auto kEnter = SDL_SCANCODE_RETURN;
inline constexpr auto kEscape = SDL_SCANCODE_ESCAPE;
inline constexpr auto kSpace = SDL_SCANCODE_SPACE;

/// Each level is one brick across the field, which the first serve cannot miss.
inline constexpr const char* kQuickSet =
    R"({"title": "Quick", "levels": [{"bricks": ["d"]}, {"bricks": ["e"]}, {"bricks": ["f"]}, {"bricks": ["cccccccc"]}]})";

/// Serves, and waits until the result is up.
inline void clearLevel(Desk& desk) {
    desk.tap({kSpace});
    for (int tenths = 0; tenths < 100 && !desk.world()->progress.cleared; ++tenths) {
        desk.wait(0.1, 10);
    }
    REQUIRE(desk.world()->progress.cleared);
    desk.wait(0.8, 10);
}

/// Serves, and steps aside until the game is over.
inline void loseTheGame(Desk& desk) {
    for (int quarters = 0; quarters < 1000 && desk.world()->outcome == game::Outcome::playing; ++quarters) {
        const game::World& world = *desk.world();
        const std::optional<game::Landing> landing = nextLanding(world, world.players[0].paddle);
        const SDL_Scancode away = landing && landing->position < world.rules.field.x / 2 ? kRight : kLeft;
        if (canServe(world)) {
            desk.tap({kSpace});
        }
        Desk::key(away, true);
        desk.wait(0.25, 4);
        Desk::key(away, false);
    }
    REQUIRE(desk.world()->outcome == game::Outcome::lost);
}

/// As a keyboard does it: each key, and then its letter.
inline void typeText(Desk& desk, std::string_view text) {
    for (const char letter : text) {
        const SDL_Scancode key = SDL_GetScancodeFromKey(std::tolower(letter));
        Desk::key(key, true);
        Desk::send({.text = {SDL_TEXTINPUT, 0, 0, {letter}}});
        Desk::key(key, false);
    }
    desk.wait(0.025);
}

/// Plays in the campaign's worlds, but on levels that the first serve clears.
inline void startQuickCampaign(Desk& desk, game::LevelSpan span) {
    const storage::SharedSet real = desk.context().levels;
    storage::NamedSet campaign = *real;
    for (game::Level& level : campaign.set.levels) {
        level = {.title = level.title, .goldSeconds = 10};
        level.bricks.setRow(0, "d");
    }
    screens::startGame(desk.context(),
                       {game::kBreakout, std::make_shared<const storage::NamedSet>(campaign), span});
    desk.context().levels = real;
    desk.wait(0.025);
}

/// As if the campaign's first levels had been cleared with these medals.
inline void grantMedals(Desk& desk, const std::vector<game::Medal>& medals) {
    storage::Record record{.levelsReached = static_cast<int>(medals.size()) + 1};
    for (int level = 0; level < std::ssize(medals); ++level) {
        record.bestTimes[storage::placeKey(level)] = {60, medals[level], level};
    }
    desk.context().records.note({game::kBreakout, storage::kCampaignId, "normal"}, record);
}

inline void holdRewind(Desk& desk, double seconds) {
    Desk::key(SDL_SCANCODE_R, true);
    desk.wait(seconds, 20);
    Desk::key(SDL_SCANCODE_R, false);
    desk.wait(0.025);
}

/// Saves a settings file as an editor would, and waits until the game has seen it.
inline void edit(Desk& desk, const Scratch& folder, const std::string& text) {
    std::filesystem::rename(folder.write("editor's copy", text), folder / "init.json");
    desk.wait(0.4, 10);
}

/// What "check --json" says of the folder.
inline nlohmann::json kept(const Scratch& folder) {
    Problems problems;
    nlohmann::json report = nlohmann::json::parse(storage::reportOn(folder.folder(), problems).json);
    CHECK(messagesOf(problems) == "");
    return report;
}

} // namespace minipong::test
