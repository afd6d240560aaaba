#pragma once

#include "minipong/app/game_choice.hpp"
#include "minipong/cli/command_line.hpp"
#include "minipong/settings/settings_stack.hpp"
#include "minipong/storage/replay_file.hpp"
#include "minipong/storage/saves.hpp"

namespace minipong::cli {

/// What the command line comes to, once its files have been read.
struct Setup {
    platform::Resources resources;
    settings::SettingsStack settings;
    app::GameChoice choice{}; ///< It has levels only if the command line names some.
    bool skipsTitle = false;
    std::optional<storage::Replay> replay{};
};

/// Reports what is wrong with the files, and goes on with whatever can be used. Throws only if the
/// game's own files are missing, or --record would overwrite something else.
Setup loadSetup(const Arguments& arguments, Problems& problems);

/// Those of the command line, or else the campaign, which takes a moment to read.
app::SharedSet levelsToPlay(const Setup& setup, Problems& problems);

std::optional<Path> dataFolderFor(const Arguments& arguments);

/// For --resume: the game that was saved last, though a person in the window gets one that a person has
/// played if there is any. Throws data::FileError if there is no usable save.
storage::ResumedGame loadLastSave(const Arguments& arguments, Problems& problems);

} // namespace minipong::cli
