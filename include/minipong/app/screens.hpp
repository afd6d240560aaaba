#pragma once

#include "minipong/app/context.hpp"

/// The game's screens, which know each other only through these functions.
namespace minipong::app {

std::unique_ptr<Screen> titleScreen(Context& context);
std::unique_ptr<Screen> replayScreen(Context& context, storage::Replay replay);
std::unique_ptr<Screen> recordsScreen(Context& context);
std::unique_ptr<Screen> levelSetsScreen(Context& context);
std::unique_ptr<Screen> levelsScreen(Context& context, SharedSet levels);
std::unique_ptr<Screen> optionsScreen(Context& context);
std::unique_ptr<Screen> controlsScreen(Context& context);
std::unique_ptr<Screen> helpScreen(Context& context);

/// Lets the player choose a set to edit, or start a new one.
std::unique_ptr<Screen> editorStartScreen(Context& context);
std::unique_ptr<Screen> editorScreen(Context& context, const data::Path& file);

/// Opens the window on the screen that the command line asks for.
std::unique_ptr<Context> openGame(const Arguments& arguments);

/// Leaves all menus, and plays.
void startGame(Context& context, GameChoice choice);

/// Likewise, but a game of Breakout in progress that the new one would replace is offered first.
void offerGame(Context& context, GameChoice choice);

/// Likewise with a saved game.
void resumeGame(Context& context, storage::SavedGame saved);

} // namespace minipong::app
