#pragma once

#include <string>

/// The files that are generated from the declaration of the settings.
namespace minipong::settings {

/// config/init.schema.json
std::string settingsSchema();

/// docs/settings-reference.md
std::string settingsReference();

} // namespace minipong::settings
