#pragma once

#include "minipong/base/problems.hpp"
#include "minipong/game/rules.hpp"

namespace minipong::settings {

/// One setting that is not as it was.
struct RuleEdit {
    std::string path;
    std::string before; ///< JSON text, cut short; empty if it had no value.
    std::string after;
};

std::vector<RuleEdit> editsBetween(const game::Rules& before, const game::Rules& after);

/// `rules` with the edited settings, and only those, taken from `source`. If the mixture cannot work, that is
/// reported and `rules` stay as they are.
game::Rules withEdits(const game::Rules& rules, const std::vector<RuleEdit>& edits, const game::Rules& source,
                      Problems& problems);

} // namespace minipong::settings
