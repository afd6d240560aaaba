#pragma once

#include "minipong/app/context.hpp"
#include "minipong/play/rule_follower.hpp"
#include "minipong/storage/replay_file.hpp"

/// The game's screens, which know each other only through these functions.
namespace minipong::screens {

std::unique_ptr<app::Screen> titleScreen(app::Context& context);
std::unique_ptr<app::Screen> playScreen(app::Context& context, const app::GameChoice& choice);
std::unique_ptr<app::Screen> playScreen(app::Context& context, storage::ResumedGame resumed);
std::unique_ptr<app::Screen> replayScreen(app::Context& context, storage::Replay replay);
std::unique_ptr<app::Screen> classicsScreen(app::Context& context);
std::unique_ptr<app::Screen> savedGamesScreen(app::Context& context);
std::unique_ptr<app::Screen> recordsScreen(app::Context& context);
std::unique_ptr<app::Screen> levelSetsScreen(app::Context& context);
/// For the campaign, that is its map.
std::unique_ptr<app::Screen> levelsScreen(app::Context& context, storage::SharedSet levels);
std::unique_ptr<app::Screen> mapScreen(app::Context& context, storage::SharedSet campaign);
/// One level once more, for its time alone, over the game that has just cleared it. If the player then wants
/// the next level, it closes and calls `goOn`.
std::unique_ptr<app::Screen> retryScreen(app::Context& context, const app::GameChoice& level,
                                         storage::RuleSource rules, std::function<void()> goOn);
/// Over a paused `game`, it shows and changes the rules that that has.
std::unique_ptr<app::Screen> optionsScreen(app::Context& context, play::RuleFollower* game = nullptr);
std::unique_ptr<app::Screen> controlsScreen(app::Context& context);
std::unique_ptr<app::Screen> howToPlayScreen(app::Context& context);

/// Leaves all menus, and plays, under a preset if one is named.
void startGame(app::Context& context, const app::GameChoice& choice, const Path& preset = {});

/// Leaves all screens but the title, and opens the campaign's map.
void openMap(app::Context& context);

/// Like startGame() with a saved game, under the preset that it began with.
void resumeGame(app::Context& context, storage::ResumedGame resumed);

/// The same by its id. Returns false if it is gone or cannot be used.
bool resumeGame(app::Context& context, const std::string& id);

/// Goes where the settings file says to open, if an edit has changed that. Returns true if it did.
bool followStartMode(app::Context& context, std::optional<game::Mode> beingPlayed);

} // namespace minipong::screens
