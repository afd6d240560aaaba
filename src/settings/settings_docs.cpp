#include "minipong/settings/settings_docs.hpp"

#include "minipong/base/strings.hpp"
#include "minipong/settings/declaration.hpp"

#include <fmt/format.h>

namespace minipong::settings {
namespace {

/// The first mode's default, then that of each mode that differs.
std::string describeDefaults(const std::string& path, const game::PerMode<Json>& defaults) {
    const auto valueIn = [&](game::Mode mode) { return defaults[mode].value(pointerTo(path), Json()); };
    const Json usual = valueIn({});
    const bool isUnset = usual.is_string() ? usual.get_ref<const std::string&>().empty() : usual.empty();
    std::string text = isUnset ? "none" : fmt::format("`{}`", toText(usual));
    for (const game::Mode mode : game::allModes()) {
        if (valueIn(mode) != usual) {
            text += fmt::format("; {} `{}`", mode->id, toText(valueIn(mode)));
        }
    }
    return text;
}

} // namespace

std::string settingsSchema() {
    Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "MiniPong settings"}};
    Settings settings;
    const Declaration declaration(settings);
    for (const Setting& setting : declaration.all()) {
        Json* node = &schema;
        for (const std::string_view key : split(setting.path, ".")) {
            (*node)["type"] = "object";
            (*node)["additionalProperties"] = false;
            node = &(*node)["properties"][std::string(key)];
        }
        *node = setting.schema;
        (*node)["description"] = setting.description;
    }
    schema["properties"]["$schema"] = {{"type", "string"}};
    Json& modes = schema["properties"]["modes"];
    modes = {{"type", "object"},
             {"description", "Any setting, for one mode only."},
             {"additionalProperties", false}};
    for (const game::Mode mode : game::allModes()) {
        modes["properties"][std::string(mode->id)] = {{"$ref", "#"}};
    }
    return toText(schema, 1) + "\n";
}

std::string settingsReference() {
    game::PerMode<Json> defaults;
    for (const game::Mode mode : game::allModes()) {
        defaults[mode] = toJson(defaultsFor(mode));
    }
    std::string page =
        "# Every setting\n\n"
        "[Settings](settings.md) explains the files. `scripts/update-generated` writes this page from the\n"
        "declaration in the code.\n\n"
        "| Key | Meaning | Allowed | Default |\n| --- | --- | --- | --- |\n";
    Settings settings;
    const Declaration declaration(settings);
    for (const Setting& setting : declaration.all()) {
        page += fmt::format("| `{}` | {} | {} | {} |\n", setting.path, setting.description,
                            setting.allowed.english(), describeDefaults(setting.path, defaults));
    }
    return page;
}

} // namespace minipong::settings
