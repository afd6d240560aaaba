#pragma once

#include "minipong/settings/kinds.hpp"

/// The entries of a perk file, each declared once for reading, writing and the schema.
namespace minipong::settings {

Kind<game::Family> familyKind();
Kind<game::Perk> perkKind(game::Perk::Role role);
Kind<game::Feat> featKind();

/// What may stand for a perk, a family, a feat or an icon. It can be part of a file's name.
Kind<std::string> plainName();

/// Names of perks, each with a level.
Kind<std::map<std::string, int>> perkLevels();

} // namespace minipong::settings
