#pragma once

#include "minipong/settings/settings.hpp"

namespace minipong::settings {

/// A key or a controller's button that two actions have.
struct Clash {
    std::string name;
    std::array<std::string, 2> paths; ///< Of the two settings.
};

/// Among the actions that the mode uses, for one or two players. A key that is named by its character is
/// taken to lie where a US keyboard has it.
std::vector<Clash> clashesIn(const Settings& settings, int keySets);

} // namespace minipong::settings
