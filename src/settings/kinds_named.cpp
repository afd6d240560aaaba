#include "minipong/base/strings.hpp"
#include "minipong/base/text.hpp"
#include "minipong/settings/kinds.hpp"

#include <fmt/format.h>

/// The kinds whose values are names or CSS.
namespace minipong::settings {
namespace {

std::optional<Font> parseFont(std::string_view css) {
    constexpr double kBoldWeight = 600;
    constexpr std::array<std::pair<std::string_view, double>, 4> kPixelsPerUnit{
        {{"px", 1}, {"pt", 4.0 / 3}, {"rem", 16}, {"em", 16}}};
    const std::string lower = lowerCase(css);
    bool bold = false;
    for (const std::string_view word : split(lower, " /")) {
        bold = bold || word.starts_with("bold") || parseNumber(word).value_or(0) >= kBoldWeight;
        for (const auto& [unit, pixels] : kPixelsPerUnit) {
            const double size =
                word.ends_with(unit)
                    ? parseNumber(word.substr(0, word.size() - unit.size())).value_or(0) * pixels
                    : 0;
            if (size >= 1 && size <= 500) {
                return Font{size, bold};
            }
        }
    }
    return std::nullopt;
}

} // namespace

Kind<Colour> colour() {
    return {tr("a CSS colour such as #f80, rgb(255, 128, 0), hsl(30, 100%, 50%) or orange"),
            {{"type", "string"}, {"format", "color"}},
            [](const Json& json) {
                return json.is_string() ? parseColour(json.get<std::string>()) : std::nullopt;
            },
            [](Colour value) { return Json(toCss(value)); }};
}

Kind<Palette> palette() {
    const Kind<std::vector<Colour>> colours = oneOrMore(colour(), game::kBrickColours);
    const auto parse = [colours](const Json& json) -> std::optional<Palette> {
        const std::vector<Colour> given = colours.read(json);
        if (given.empty()) {
            return std::nullopt;
        }
        Palette filled;
        for (std::size_t index = 0; index < filled.size(); ++index) {
            filled[index] = given[index % given.size()];
        }
        return filled;
    };
    return {colours.allowed, colours.schema, parse,
            [colours](const Palette& value) { return colours.write({value.begin(), value.end()}); }};
}

Kind<Font> cssFont() {
    return {
        tr("a CSS font such as bold 20px Inter"),
        {{"type", "string"}},
        [](const Json& json) { return json.is_string() ? parseFont(json.get<std::string>()) : std::nullopt; },
        [](Font font) { return Json(fmt::format("{}{}px Inter", font.bold ? "bold " : "", font.size)); }};
}

Kind<Keys> keys() {
    constexpr int kMaxKeys = 8;
    const auto parse = [](const Json& json) {
        // The tutorial wraps the name: {"key": "ArrowLeft", "keyCode": 37}.
        const Json* name = json.is_object() ? memberOf(json, "key") : &json;
        const std::optional<std::string> word = name == nullptr ? std::nullopt : freeText().parse(*name);
        return word ? parseKey(*word) : std::nullopt;
    };
    const Json schema{{"type", Json::array({"string", "object"})}};
    return oneOrMore(Kind<Key>{tr("a key such as ArrowLeft, Space or a"), schema, parse,
                               [](Key key) { return Json(keyName(key)); }},
                     kMaxKeys);
}

Kind<std::map<std::string, std::string>> namedFiles() {
    using Files = std::map<std::string, std::string>;
    const auto parse = [](const Json& json) -> std::optional<Files> {
        if (!json.is_object()) {
            return std::nullopt;
        }
        Files files;
        const Kind<std::string> file = freeText();
        for (auto member = json.begin(); member != json.end(); ++member) {
            files[member.key()] = file.readAt(member.value(), "." + member.key());
        }
        return files;
    };
    return {tr("an object of names and files"),
            {{"type", "object"}, {"additionalProperties", {{"type", "string"}}}},
            parse,
            [](const Files& files) { return Json(files); }};
}

} // namespace minipong::settings
