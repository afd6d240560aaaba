#pragma once

#include "minipong/data/files.hpp"
#include "minipong/game/rules.hpp"

#include <variant>

namespace minipong::app {

enum class ExitStatus { fine = 0, badInput = 1, badUsage = 2 };

enum class Verb { play, check, simulate };

struct Arguments {
    Verb verb = Verb::play;
    std::string file{}; ///< Of any kind.
    std::string config{};
    std::string preset{};
    std::vector<std::string> assignments{};
    std::optional<std::string> mode{};
    std::string levels{};
    std::optional<int> level{};
    std::optional<std::uint64_t> seed{};
    bool autoplay = false;
    std::string record{};
    std::string replay{};
    bool resume = false;
    std::string dataFolder{};
    std::string edit{};

    bool json = false;

    std::optional<double> seconds{};
    std::optional<int> every{};
    std::string screenshot{};
};

/// Gives an exit status if all has been said: help, the version, or what is wrong with the usage.
std::variant<Arguments, ExitStatus> parseCommandLine(int argc, const char* const* argv);

} // namespace minipong::app
