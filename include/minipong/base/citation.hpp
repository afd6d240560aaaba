#pragma once

#include "minipong/base/files.hpp"
#include "minipong/base/text.hpp"

#include <optional>

/// Points a message at the lines of a file that it is about. Each call reads through the text, so that
/// nothing needs to be kept for a file with no mistakes.
namespace minipong {

struct Citation {
    std::string place{}; ///< Such as "init.json:12"; the name alone if no line is known.
    std::string lines{}; ///< Each as a line break, its number and its text.

    /// The place, the cause and the lines.
    Text message(const Text& cause) const;
};

/// Names the line and the column.
Citation citeOffset(const Source& source, std::size_t offset);

/// Names the line of the first of `paths` that the file gives, and shows those of all. A path is like
/// "model.obstacles[2].x", in any letter case; `source` is valid JSON, or has no text.
Citation citeKeys(const Source& source, const std::vector<std::string>& paths);

/// A key that a file gives more than once.
struct Repetition {
    Text warning;
    std::string_view lastValue; ///< As JSON text, within the source.
};

std::optional<Repetition> repetitionOf(const Source& source, const std::string& path);

} // namespace minipong
