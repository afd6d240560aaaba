#pragma once

#include "minipong/data/json.hpp"
#include "minipong/timeline/recording.hpp"

/// The part that saves and replays share.
namespace minipong::storage {

/// The format version of both.
inline constexpr int kGameFormat = 2;

/// A replay from another version of the simulation, which would not play as it did.
class OtherSimulation : public data::FileError {
public:
    using data::FileError::FileError;
};

data::Json recordingToJson(const timeline::Recording& recording);

/// Throws a standard exception if it makes no sense.
timeline::Recording recordingFromJson(const data::Json& json, const std::vector<game::Level>& levels);

} // namespace minipong::storage
