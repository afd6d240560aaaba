#pragma once

#include "minipong/base/problems.hpp"
#include "minipong/gui/page.hpp"
#include "minipong/gui/widget.hpp"

namespace minipong::app {

/// Tells the player of problems, on standard error and in the window, since someone who double-clicked
/// has no terminal.
class Notices {
public:
    /// Problems that are shown for a while.
    void add(const Problems& problems);

    /// What is wrong with the settings right now. Errors among them stay in view until they are mended.
    void setStanding(const Problems& problems);

    /// Returns true if the picture has changed.
    bool advance(double seconds);

    gui::Widget banner(const gui::Page& page) const;

private:
    void announce(const Problem& problem);

    std::vector<Problem> standing_;
    std::vector<Problem> fresh_;
    double freshFor_ = 0;
    bool changed_ = false;
};

} // namespace minipong::app
