#pragma once

#include "minipong/base/json.hpp"

/// Turns a stored document of any released format into today's, which is all that the readers know. One of
/// today's comes out as it is. Each throws a standard exception if the document makes no sense.
namespace minipong::storage {

/// Of saves and replays.
inline constexpr int kGameFormat = 3;
inline constexpr int kRecordsFormat = 3;

/// It comes out with its levels and its recording inside it. `name` is its file's, without the extension.
Json upgradeSave(Json save, const std::string& name);

Json upgradeReplay(Json replay);
Json upgradeRecords(Json records);

} // namespace minipong::storage
