#pragma once

#include "minipong/app/context.hpp"
#include "minipong/cli/command_line.hpp"

namespace minipong::cli {

ExitStatus play(const Arguments& arguments);
ExitStatus check(const Arguments& arguments);
/// For a data folder.
ExitStatus checkFolder(const Arguments& arguments);
ExitStatus simulate(const Arguments& arguments);

/// Opens the window on the screen that the command line asks for.
std::unique_ptr<app::Context> openGame(const Arguments& arguments);

} // namespace minipong::cli
