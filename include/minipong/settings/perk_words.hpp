#pragma once

#include "minipong/base/text.hpp"
#include "minipong/game/perk.hpp"

/// What perks and feats say of themselves, with the figures of their data.
namespace minipong::settings {

Text titleOf(const game::Perk& perk);
Text titleOf(const game::Family& family);

/// The perks that make a fusion; empty for any other perk.
Text recipeOf(const game::PerkBook& book, const game::Perk& perk);

/// `words` are the perk's text or its price. Figures that were others at the level `before` show both.
Text sentenceOf(const game::Perk& perk, std::string_view words, int level, int before = 0);
Text sentenceOf(const game::Feat& feat);

/// The first place in `words` that none of the perk's figures fills.
std::optional<std::string> placeWithoutFigure(const game::Perk& perk, std::string_view words);

/// The message for a `name` under `key` that is none of `known`.
Text unknownName(const std::string& key, const std::string& name, const std::vector<std::string>& known);

} // namespace minipong::settings
