#pragma once

#include "minipong/base/json.hpp"
#include "minipong/game/rules.hpp"
#include "minipong/settings/controls.hpp"
#include "minipong/settings/look.hpp"

#include <nlohmann/json.hpp>

#include <functional>
#include <span>

/// The kinds of value that settings and level files hold. Each knows how to read, write and describe itself.
namespace minipong::settings {

/// A value that its kind does not allow.
struct BadValue : std::exception {
    BadValue(const Json& value, Text whatIsAllowed, std::string place = {})
        : found(excerptOf(value)), allowed(std::move(whatIsAllowed)), within(std::move(place)) {}

    /// The message for the value of `key` in the file or option `source`.
    Text describe(const Text& source, const Text& key) const;

    std::string found;
    Text allowed;
    std::string within; ///< The way from the key to the value, such as "[2].width".
};

template <typename Value>
struct Kind {
    Text allowed; ///< Completes "it must be …".
    Json schema;
    std::function<std::optional<Value>(const Json&)> parse;
    std::function<Json(const Value&)> write;

    /// Throws BadValue.
    Value read(const Json& json) const {
        std::optional<Value> value = parse(json);
        if (!value) {
            throw BadValue(json, allowed);
        }
        return *std::move(value);
    }

    /// Reads a part of a larger value, so that a message leads to it.
    Value readAt(const Json& json, const std::string& place) const {
        try {
            return read(json);
        } catch (BadValue& bad) {
            bad.within.insert(0, place);
            throw;
        }
    }

    /// Nothing if `object` has no such member.
    std::optional<Value> readMember(const Json& object, const std::string& name) const {
        const Json* member = memberOf(object, name);
        return member == nullptr ? std::nullopt : std::optional(readAt(*member, "." + name));
    }
};

Kind<double> number(game::Range limits, std::string_view unit = {});
Kind<int> wholeNumber(int min, int max);
Kind<bool> flag();
Kind<std::string> freeText();
/// An index into `names`.
Kind<std::size_t> oneOf(std::span<const std::string_view> names);

Kind<game::Mode> modeKind();

/// A number, or {min, max} to draw from.
Kind<game::Range> numberOrRange(game::Range limits, std::string_view unit);
/// A number as it stands, or {min, max} to draw a size from, with a random sign.
Kind<game::VelocityComponent> velocityComponent();
/// {x, y}, or a number for x alone.
Kind<physics::Vec2> paddleRate(double max, std::string_view unit);
Kind<physics::Rect> rectangle();

Kind<Colour> colour();
/// One colour or several, repeated to fill the palette.
Kind<Palette> palette();
Kind<Font> cssFont();
Kind<Keys> keys();
Kind<std::map<std::string, std::string>> namedFiles();

/// Raises BadValue for an object that has other members than `known`, or is no object.
void requireOnly(const Json& object, std::initializer_list<std::string_view> known, const Text& allowed);

Json listSchema(const Json& item, int maxItems);
Text listDescription(const Text& item, int maxItems);

/// The same kind, but quick to copy.
template <typename Value>
Kind<Value> shared(Kind<Value> kind) {
    const auto one = std::make_shared<const Kind<Value>>(std::move(kind));
    return {one->allowed, one->schema, [one](const Json& json) { return one->parse(json); },
            [one](const Value& value) { return one->write(value); }};
}

/// The same kind seen as another type.
template <typename To, typename From, typename Convert, typename Revert>
Kind<To> converted(const Kind<From>& kind, const Convert& convert, const Revert& revert) {
    return {kind.allowed, kind.schema,
            [=](const Json& json) { return std::optional<To>(convert(kind.read(json))); },
            [=](const To& value) { return kind.write(revert(value)); }};
}

/// The first `count` values of a named enumeration.
template <typename Enum>
Kind<Enum> choice(std::size_t count = kNames<Enum>.size()) {
    return converted<Enum>(
        oneOf(std::span(kNames<Enum>).first(count)),
        [](std::size_t index) { return static_cast<Enum>(index); },
        [](Enum value) { return static_cast<std::size_t>(value); });
}

template <typename Item>
Kind<std::vector<Item>> listOf(const Kind<Item>& item, int maxItems) {
    const auto parse = [=](const Json& json) -> std::optional<std::vector<Item>> {
        if (!json.is_array() || json.size() > static_cast<std::size_t>(maxItems)) {
            return std::nullopt;
        }
        std::vector<Item> items;
        for (const Json& element : json) {
            items.push_back(item.readAt(element, "[" + std::to_string(items.size()) + "]"));
        }
        return items;
    };
    const auto write = [=](const std::vector<Item>& items) {
        Json json = Json::array();
        for (const Item& element : items) {
            json.push_back(item.write(element));
        }
        return json;
    };
    return {listDescription(item.allowed, maxItems), listSchema(item.schema, maxItems), parse, write};
}

/// One item stands for a list of it alone.
template <typename Item>
Kind<std::vector<Item>> oneOrMore(const Kind<Item>& item, int maxItems) {
    const Kind<std::vector<Item>> list = listOf(item, maxItems);
    return {
        tr("{item}, or a list of up to {limit}", item.allowed, maxItems),
        {{"anyOf", Json::array({item.schema, list.schema})}},
        [=](const Json& json) { return json.is_array() ? list.parse(json) : std::vector{item.read(json)}; },
        [=](const std::vector<Item>& items) {
            return items.size() == 1 ? item.write(items[0]) : list.write(items);
        }};
}

} // namespace minipong::settings
