#pragma once

#include "minipong/data/problems.hpp"
#include "minipong/game/input.hpp"
#include "minipong/game/world.hpp"

#include <istream>

namespace minipong::app {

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
    data::Problems warnings_; ///< Each is printed once.
};

} // namespace minipong::app
