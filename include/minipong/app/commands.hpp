#pragma once

#include "minipong/app/command_line.hpp"

namespace minipong::app {

ExitStatus play(const Arguments& arguments);
ExitStatus check(const Arguments& arguments);
/// For a data folder.
ExitStatus checkFolder(const Arguments& arguments);
ExitStatus simulate(const Arguments& arguments);

/// The whole program.
ExitStatus run(int argc, const char* const* argv);

} // namespace minipong::app
