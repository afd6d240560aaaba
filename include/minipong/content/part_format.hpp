#pragma once

#include "minipong/base/json.hpp"
#include "minipong/game/level.hpp"

namespace minipong::content {

/// Parts and bosses in the game's own level format. The readers throw FileError with a message that starts
/// with `where`, or BadValue.

std::vector<game::PartPlan> readParts(const Json& level, const Text& where, Problems& problems);

/// `level` has its bricks and parts.
std::optional<game::BossPlan> readBoss(const Json& json, const game::Level& level, const Text& where,
                                       Problems& problems);

/// Keys with their values as JSON text, in the order that they are best read in.
using Members = std::vector<std::pair<std::string, std::string>>;

/// What is not as usual about a part, but for its rows.
Members membersOf(const game::PartPlan& part, const std::vector<game::PartPlan>& all);

Members membersOf(const game::BossPhase& phase);

/// On one line.
std::string sectionOf(const Members& members);

} // namespace minipong::content
