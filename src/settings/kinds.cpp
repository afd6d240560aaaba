#include "minipong/settings/kinds.hpp"

#include "minipong/base/strings.hpp"
#include "minipong/base/text.hpp"
#include "minipong/base/utf8.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace minipong::settings {
namespace {

std::optional<double> numberIn(const Json& json, game::Range limits) {
    std::optional<double> value;
    if (json.is_number()) {
        value = json.get<double>();
    } else if (json.is_string()) {
        value = parseNumber(json.get_ref<const std::string&>());
    }
    return value && *value >= limits.min && *value <= limits.max ? value : std::nullopt;
}

/// Whole numbers are written without a point, as people type them.
Json numberJson(double value) {
    return value == std::floor(value) ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

/// A word that may have been typed with quotes or without.
std::string wordOf(const Json& json) {
    return json.is_structured()
               ? ""
               : lowerCase(trimmed(json.is_string() ? json.get<std::string>() : toText(json)));
}

Json objectSchema(const Json& properties) {
    return {{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
}

Json eitherSchema(const Json& first, const Json& second) {
    return {{"anyOf", Json::array({first, second})}};
}

} // namespace

Text BadValue::describe(const Text& source, const Text& key) const {
    return tr("{file}: {key} is {value}, but must be {allowed}", source, key + within, found, allowed);
}

Kind<double> number(game::Range limits, std::string_view unit) {
    const std::string suffix = unit.empty() ? "" : " " + std::string(unit);
    return {tr("a number from {min} to {max}", grouped(limits.min), grouped(limits.max) + suffix),
            {{"type", "number"}, {"minimum", numberJson(limits.min)}, {"maximum", numberJson(limits.max)}},
            [limits](const Json& json) { return numberIn(json, limits); },
            numberJson};
}

Kind<int> wholeNumber(int min, int max) {
    const auto parse = [min, max](const Json& json) {
        const std::optional<double> value =
            numberIn(json, {static_cast<double>(min), static_cast<double>(max)});
        return value && *value == std::floor(*value) ? std::optional(static_cast<int>(*value)) : std::nullopt;
    };
    return {tr("a whole number from {min} to {max}", grouped(min), grouped(max)),
            {{"type", "integer"}, {"minimum", min}, {"maximum", max}},
            parse,
            [](int value) { return Json(value); }};
}

Kind<bool> flag() {
    const auto parse = [](const Json& json) {
        const std::string word = wordOf(json);
        return word == "true" || word == "false" ? std::optional(word == "true") : std::nullopt;
    };
    return {tr("true or false"), {{"type", "boolean"}}, parse, [](bool value) { return Json(value); }};
}

Kind<std::string> freeText() {
    constexpr std::size_t kMaxBytes = 1000;
    const auto parse = [](const Json& json) -> std::optional<std::string> {
        if (!json.is_string() && !json.is_number()) {
            return std::nullopt;
        }
        const std::string value = json.is_string() ? json.get<std::string>() : toText(json);
        return value.size() <= kMaxBytes ? std::optional(asUtf8(value)) : std::nullopt;
    };
    return {tr("a text of up to {limit} bytes", grouped(kMaxBytes)),
            {{"type", "string"}},
            parse,
            [](const std::string& value) { return Json(value); }};
}

Kind<std::size_t> oneOf(std::span<const std::string_view> names) {
    const std::vector<std::string> words(names.begin(), names.end());
    const auto parse = [words](const Json& json) {
        const auto found = std::ranges::find(words, wordOf(json), lowerCase);
        return found == words.end() ? std::nullopt : std::optional<std::size_t>(found - words.begin());
    };
    return {tr("one of {choices}", fmt::to_string(fmt::join(words, ", "))),
            {{"enum", words}},
            parse,
            [words](std::size_t index) { return Json(words[index]); }};
}

Kind<game::Mode> modeKind() {
    std::array<std::string_view, game::kModes.size()> ids;
    std::ranges::transform(game::kModes, ids.begin(), &game::ModeType::id);
    return converted<game::Mode>(
        oneOf(ids), [](std::size_t index) { return game::Mode(*game::kModes[index]); },
        [](game::Mode mode) { return mode.index(); });
}

Kind<game::Range> numberOrRange(game::Range limits, std::string_view unit) {
    const Kind<double> single = number(limits, unit);
    const auto parse = [single](const Json& json) -> std::optional<game::Range> {
        if (!json.is_object()) {
            const std::optional<double> value = single.parse(json);
            return value ? std::optional(game::Range{*value, *value}) : std::nullopt;
        }
        const std::optional<double> min = single.readMember(json, "min");
        const std::optional<double> max = single.readMember(json, "max");
        return json.size() == 2 && min && max && *min <= *max ? std::optional(game::Range{*min, *max})
                                                              : std::nullopt;
    };
    const auto write = [](const game::Range& range) {
        return range.min == range.max ? numberJson(range.min)
                                      : Json{{"min", numberJson(range.min)}, {"max", numberJson(range.max)}};
    };
    return {tr("{number}, or {{min, max}} with min not above max", single.allowed),
            eitherSchema(single.schema, objectSchema({{"min", single.schema}, {"max", single.schema}})),
            parse, write};
}

Kind<game::VelocityComponent> velocityComponent() {
    const Kind<game::Range> size = numberOrRange({-game::kMaxSpeed, game::kMaxSpeed}, "px/s");
    const auto parse = [size](const Json& json) {
        return std::optional(game::VelocityComponent{size.read(json), json.is_object()});
    };
    const auto write = [](const game::VelocityComponent& component) {
        const Json min = numberJson(component.size.min);
        return component.randomSign ? Json{{"min", min}, {"max", numberJson(component.size.max)}} : min;
    };
    return {size.allowed, size.schema, parse, write};
}

Kind<physics::Vec2> paddleRate(double max, std::string_view unit) {
    const Kind<double> single = number({0, max}, unit);
    const Text allowed = tr("{number}, or {{x, y}}", single.allowed);
    const auto parse = [single, allowed](const Json& json) {
        if (!json.is_object()) {
            return std::optional(physics::Vec2{single.read(json), 0});
        }
        requireOnly(json, {"x", "y"}, allowed);
        return std::optional(physics::Vec2{single.readMember(json, "x").value_or(0),
                                           single.readMember(json, "y").value_or(0)});
    };
    return {allowed, eitherSchema(single.schema, objectSchema({{"x", single.schema}, {"y", single.schema}})),
            parse,
            [](physics::Vec2 rate) { return Json{{"x", numberJson(rate.x)}, {"y", numberJson(rate.y)}}; }};
}

Kind<physics::Rect> rectangle() {
    const Kind<double> place = number({-8192, 8192}, "px");
    const Kind<double> extent = number({0.1, 16384}, "px");
    const auto parse = [place, extent](const Json& json) -> std::optional<physics::Rect> {
        const std::optional<double> x = place.readMember(json, "x");
        const std::optional<double> y = place.readMember(json, "y");
        const std::optional<double> width = extent.readMember(json, "width");
        const std::optional<double> height = extent.readMember(json, "height");
        const bool complete = json.size() == 4 && x && y && width && height;
        return complete ? std::optional(physics::Rect{*x, *y, *width, *height}) : std::nullopt;
    };
    const auto write = [](const physics::Rect& rect) {
        return Json{{"x", numberJson(rect.x)},
                    {"y", numberJson(rect.y)},
                    {"width", numberJson(rect.width)},
                    {"height", numberJson(rect.height)}};
    };
    return {
        tr("{{x, y, width, height}}"),
        objectSchema(
            {{"x", place.schema}, {"y", place.schema}, {"width", extent.schema}, {"height", extent.schema}}),
        parse, write};
}

void requireOnly(const Json& object, std::initializer_list<std::string_view> known, const Text& allowed) {
    const auto isPresent = [&](std::string_view name) { return memberOf(object, name) != nullptr; };
    if (!object.is_object() ||
        static_cast<std::size_t>(std::ranges::count_if(known, isPresent)) != object.size()) {
        throw BadValue(object, allowed);
    }
}

Json listSchema(const Json& item, int maxItems) {
    return {{"type", "array"}, {"items", item}, {"maxItems", maxItems}};
}

Text listDescription(const Text& item, int maxItems) {
    return tr("a list of up to {limit} items, each {item}", grouped(maxItems), item);
}

} // namespace minipong::settings
