#pragma once

#include "minipong/app/command_line.hpp"
#include "minipong/data/level_set.hpp"
#include "minipong/data/saves.hpp"
#include "minipong/data/settings_stack.hpp"
#include "minipong/game/world.hpp"
#include "minipong/platform/folders.hpp"

#include <memory>

namespace minipong::app {

/// The name that the campaign's records are kept under. No file can have it.
inline constexpr const char* kCampaignId = "/campaign";

/// A level set with the name that its records are kept under.
struct NamedSet {
    std::string id;
    data::LevelSet set;

    bool isCampaign() const { return id == kCampaignId; }
};

using SharedSet = std::shared_ptr<const NamedSet>;

/// Throws data::FileError.
SharedSet loadSet(const data::Source& source, const platform::Resources& resources, data::Problems& problems);

/// All that it takes to start a game, and to start it again.
struct GameChoice {
    game::Mode mode = game::Mode::breakout;
    SharedSet levels{};
    game::LevelSpan span{};
};

game::World createWorld(const GameChoice& choice, const game::Rules& rules, std::uint64_t seed);

/// What the command line comes to, once its files have been read.
struct Setup {
    platform::Resources resources;
    data::SettingsStack settings;
    GameChoice choice{};
    bool skipsTitle = false;
    std::optional<data::Replay> replay{};
};

/// Reports what is wrong with the files, and goes on with whatever can be used. Throws only if the
/// game's own files are missing, or --record would overwrite something else.
Setup loadSetup(const Arguments& arguments, data::Problems& problems);

std::optional<data::Path> dataFolderFor(const Arguments& arguments);

/// For --resume. Throws data::FileError if there is no usable save.
data::SavedGame loadLastSave(const Arguments& arguments, data::Problems& problems,
                             data::StoredFile::Care care);

} // namespace minipong::app
