#pragma once

#include "minipong/base/text.hpp"
#include "minipong/settings/controls.hpp"
#include "minipong/settings/look.hpp"
#include "minipong/settings/rule_names.hpp"

/// What players see of the values of enumerations. Lists are in the order of the values.
namespace minipong::settings {

std::span<const Phrase> difficultyLabels();
std::span<const Phrase> opponentLabels();
std::span<const Phrase> themeLabels();
std::span<const Phrase> keyFrameLabels();

Text labelOf(game::Opponent opponent);
Text labelOf(game::Medal medal);
Text labelOf(Action action);
Text labelOf(PadButton button);

/// How it plays, and how to beat it.
Text descriptionOf(game::Opponent opponent);

} // namespace minipong::settings
