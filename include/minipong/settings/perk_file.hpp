#pragma once

#include "minipong/base/json.hpp"
#include "minipong/game/perk.hpp"

#include <span>

namespace minipong::settings {

/// Each source adds to those before it, and replaces entries of the same name. A bad entry is reported and
/// left out, and so is a source that is no JSON.
game::PerkBook readPerks(std::span<const Source> sources, Problems& problems);

/// From a save or a replay. Throws a standard exception unless it is whole.
game::PerkBook storedPerks(const Json& document);

/// Whether it says what the game's own file says, however that has been edited since.
bool isStandard(const game::PerkBook& book);

std::string perkSchema();

/// Perk files, which are read when their perks are first needed.
class PerkFiles {
public:
    /// Only the first has to be there.
    explicit PerkFiles(std::vector<Path> paths) : paths_(std::move(paths)) {}

    const std::vector<Path>& paths() const { return paths_; }
    const game::PerkBook& book(Problems& problems);

    /// They are read again. If they then have errors, the perks stay as they were.
    void forget() { problems_.reset(); }

private:
    std::vector<Path> paths_;
    game::PerkBook book_;
    std::optional<Problems> problems_; ///< Once they have been read.
};

} // namespace minipong::settings
