#pragma once

#include "minipong/base/json.hpp"
#include "minipong/timeline/recording.hpp"

/// The part that saves and replays share. Reading throws a standard exception for what makes no sense.
namespace minipong::storage {

Json recordingToJson(const timeline::Recording& recording);
timeline::Recording recordingFromJson(const Json& json, const game::Levels& levels);

// A journal is a recording that can be added to at a fixed cost: its first line is a whole recording, and
// each further line a passage to splice in.
std::string journalStart(const timeline::Recording& recording);
std::string journalLine(const timeline::Segment& segment);
timeline::Recording recordingFromJournal(std::string_view journal, const game::Levels& levels);

} // namespace minipong::storage
