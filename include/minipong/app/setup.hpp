#pragma once

#include "minipong/app/command_line.hpp"
#include "minipong/app/game_choice.hpp"
#include "minipong/data/settings_stack.hpp"
#include "minipong/storage/saves.hpp"

namespace minipong::app {

/// What the command line comes to, once its files have been read.
struct Setup {
    platform::Resources resources;
    data::SettingsStack settings;
    GameChoice choice{};
    bool skipsTitle = false;
    std::optional<storage::Replay> replay{};
};

/// Reports what is wrong with the files, and goes on with whatever can be used. Throws only if the
/// game's own files are missing, or --record would overwrite something else.
Setup loadSetup(const Arguments& arguments, data::Problems& problems);

std::optional<data::Path> dataFolderFor(const Arguments& arguments);

/// For --resume. Throws data::FileError if there is no usable save.
storage::SavedGame loadLastSave(const Arguments& arguments, data::Problems& problems,
                                storage::StoredFile::Care care);

} // namespace minipong::app
