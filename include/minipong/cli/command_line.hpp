#pragma once

#include "minipong/base/files.hpp"
#include "minipong/game/person.hpp"
#include "minipong/game/rules.hpp"

#include <cstdint>
#include <variant>

namespace minipong::cli {

enum class ExitStatus : std::uint8_t { fine = 0, badInput = 1, badUsage = 2 };

enum class Verb : std::uint8_t { play, check, simulate };

struct Arguments {
    Verb verb = Verb::play;
    Path file{}; ///< Of any kind.
    Path config{};
    std::string preset{};
    std::vector<std::string> assignments{};
    std::optional<std::string> mode{};
    Path levels{};
    std::optional<int> level{};
    std::optional<std::uint64_t> seed{};
    bool autoplay = false;
    std::optional<game::Skill> skill{};
    Path record{};
    Path replay{};
    bool resume = false;
    Path dataFolder{};
    Path edit{};

    bool json = false;

    std::optional<double> seconds{};
    std::optional<int> every{};
    bool inputs = false;
    bool full = false;
    Path screenshot{};
};

/// Gives an exit status if all has been said: help, the version, or what is wrong with the usage.
std::variant<Arguments, ExitStatus> parseCommandLine(int argc, const char* const* argv);

} // namespace minipong::cli
