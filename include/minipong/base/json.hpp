#pragma once

#include "minipong/base/files.hpp"
#include "minipong/base/problems.hpp"

#include <nlohmann/json_fwd.hpp>

namespace minipong {

using Json = nlohmann::json;

inline constexpr int kMaxNesting = 32;
inline constexpr int kMaxListSize = 100'000;
/// The message about a list that is too long names this limit too, since obstacles are the likely cause.
inline constexpr int kMaxObstacleListSize = 10'000;

/// Parses JSON that may have comments and a BOM. Throws FileError with the place and the cause of a syntax
/// error. Two objects under one key, in any letter case, are merged; of any other two values the later
/// counts, with a warning.
Json parseJson(const Source& source, Problems& problems);

/// For what the game wrote itself, whose lists may have any length and whose keys come once.
Json parseGameJson(const Source& source);

/// Likewise, but keeps only the outermost keys, which takes next to no memory.
Json outlineOf(const Source& source);

/// JSON text, on one line unless it is indented, with U+FFFD for each byte that is not UTF-8. Only this
/// folder parses and prints JSON, since the library's code for that is slow to compile.
std::string toText(const Json& value, int indent = -1);

/// The member with that name in any letter case; null if there is none, or `object` is no object.
const Json* memberOf(const Json& object, std::string_view name);

/// Warns of each member of `object` that is not among `known`. Messages start with `where`.
void warnOfUnknownKeys(const Json& object, const std::vector<std::string>& known, const Text& where,
                       Problems& problems);

/// The value as JSON text, cut short to fit a message.
std::string excerptOf(const Json& value);

} // namespace minipong
