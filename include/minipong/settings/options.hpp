#pragma once

#include "minipong/settings/settings.hpp"

#include <span>

/// The settings that the menus offer. Their kinds and limits come from the declaration.
namespace minipong::settings {

struct Option {
    const char* label;
    const char* path;
    std::span<const char* const> valueLabels{}; ///< For a choice, in the order of its values.
};

std::span<const Option> optionRows();
Option difficultyOption();
Option opponentOption();

/// Whether it has a say in how a game goes.
bool isRule(const Option& option);

/// The option's value as players read it.
std::string describe(const Option& option, Settings settings);

/// The value one step up or down, as JSON text. Choices go round; numbers stop at their limits.
std::string stepped(const Option& option, Settings settings, int direction);

} // namespace minipong::settings
