#pragma once

#include "minipong/base/problems.hpp"
#include "minipong/game/input.hpp"
#include "minipong/game/world.hpp"

#include <istream>

namespace minipong::cli {

/// The input of another program that plays, a line at a time.
class InputFeed {
public:
    explicit InputFeed(std::istream& lines) : lines_(&lines) {}

    /// Waits for the next line that is not blank. Returns false if there are no more, and throws
    /// data::FileError for a bad one.
    bool advance(const game::World& world);

    const game::Input& input() const { return input_; }

private:
    std::istream* lines_;
    std::int64_t lineNumber_ = 0;
    game::Input input_;
    Problems warnings_; ///< Each is printed once.
};

} // namespace minipong::cli
