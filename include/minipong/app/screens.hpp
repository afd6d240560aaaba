#pragma once

#include "minipong/app/context.hpp"
#include "minipong/app/rule_follower.hpp"
#include "minipong/storage/replay_file.hpp"

/// The game's screens, which know each other only through these functions.
namespace minipong::app {

std::unique_ptr<Screen> titleScreen(Context& context);
std::unique_ptr<Screen> playScreen(Context& context, const GameChoice& choice);
std::unique_ptr<Screen> playScreen(Context& context, storage::ResumedGame resumed);
std::unique_ptr<Screen> replayScreen(Context& context, storage::Replay replay);
std::unique_ptr<Screen> savedGamesScreen(Context& context);
std::unique_ptr<Screen> recordsScreen(Context& context);
std::unique_ptr<Screen> levelSetsScreen(Context& context);
std::unique_ptr<Screen> levelsScreen(Context& context, SharedSet levels);
/// Over a paused `game`, it shows and changes the rules that that has.
std::unique_ptr<Screen> optionsScreen(Context& context, RuleFollower* game = nullptr);
std::unique_ptr<Screen> controlsScreen(Context& context);
std::unique_ptr<Screen> helpScreen(Context& context);

/// Lets the player choose a set to edit, or start a new one.
std::unique_ptr<Screen> editorStartScreen(Context& context);
std::unique_ptr<Screen> editorScreen(Context& context, const data::Path& file);

/// Opens the window on the screen that the command line asks for.
std::unique_ptr<Context> openGame(const Arguments& arguments);

/// Leaves all menus, and plays.
void startGame(Context& context, const GameChoice& choice);

/// Likewise with a saved game.
void resumeGame(Context& context, storage::ResumedGame resumed);

/// The same by its id. Returns false if it is gone or cannot be used.
bool resumeGame(Context& context, const std::string& id);

/// Goes where the settings file says to open, if an edit has changed that. Returns true if it did.
bool followStartMode(Context& context, std::optional<game::Mode> beingPlayed);

} // namespace minipong::app
