#pragma once

#include "minipong/base/text.hpp"
#include "minipong/settings/settings.hpp"

#include <span>
#include <vector>

/// The settings that the menus offer. Their kinds and limits come from the declaration.
namespace minipong::settings {

struct Option {
    Text label;
    const char* path;
    std::span<const Phrase> valueLabels{}; ///< For a choice, in the order of its values.
    Text description{};
};

struct OptionGroup {
    Text heading;
    std::vector<Option> options;
};

/// Those of the controls come last.
std::vector<OptionGroup> optionGroups();

/// What is chosen with a mode, on its row in the menu: the difficulty, or the opponent.
std::optional<Option> variantOptionOf(game::Mode mode);

/// Whether it has a say in how a game goes.
bool isRule(const Option& option);

/// The option's value as players read it.
Text describe(const Option& option, Settings settings);

/// The value one step up or down, as JSON text. Choices go round; numbers stop at their limits.
std::string stepped(const Option& option, Settings settings, int direction);

} // namespace minipong::settings
