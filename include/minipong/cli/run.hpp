#pragma once

namespace minipong::cli {

/// The whole program. Gives its exit status.
int run(int argc, const char* const* argv);

} // namespace minipong::cli
