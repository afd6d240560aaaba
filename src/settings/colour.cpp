#include "minipong/settings/colour.hpp"

#include "minipong/base/strings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace minipong::settings {
namespace {

using Fractions = std::array<double, 4>;

Colour fromFractions(const Fractions& channels) {
    const auto byte = [](double share) {
        return static_cast<std::uint8_t>(std::lround(std::clamp(share, 0.0, 1.0) * 255));
    };
    return {byte(channels[0]), byte(channels[1]), byte(channels[2]), byte(channels[3])};
}

std::optional<Colour> parseHex(std::string_view digits) {
    const std::size_t width = digits.size() > 4 ? 2 : 1;
    if (digits.size() != 3 * width && digits.size() != 4 * width) {
        return std::nullopt;
    }
    Fractions channels{0, 0, 0, 1};
    for (std::size_t channel = 0; channel * width < digits.size(); ++channel) {
        const char* first = digits.data() + channel * width;
        unsigned value = 0;
        if (std::from_chars(first, first + width, value, 16).ptr != first + width) {
            return std::nullopt;
        }
        channels[channel] = value / (width == 1 ? 15.0 : 255.0);
    }
    return fromFractions(channels);
}

/// The three or four arguments of a colour function, each divided by its `full` value or by 100%.
std::optional<Fractions> parseArguments(std::string_view list, const Fractions& full) {
    std::vector<std::string_view> words = split(list, ", /");
    std::erase(words, "");
    if (words.size() != 3 && words.size() != 4) {
        return std::nullopt;
    }
    Fractions fractions{0, 0, 0, 1};
    for (std::size_t index = 0; index < words.size(); ++index) {
        std::string_view word = words[index];
        const bool percent = word.ends_with('%');
        word.remove_suffix(percent ? 1 : 0);
        word.remove_suffix(word.ends_with("deg") ? 3 : 0);
        const std::optional<double> number = parseNumber(word);
        if (!number) {
            return std::nullopt;
        }
        fractions[index] = *number / (percent ? 100 : full[index]);
    }
    return fractions;
}

Fractions hslToRgb(const Fractions& hsl) {
    const double lightness = std::clamp(hsl[2], 0.0, 1.0);
    const double reach = std::clamp(hsl[1], 0.0, 1.0) * std::min(lightness, 1 - lightness);
    // A channel is at its brightest within a sixth of a turn of its own hue, and darkest beyond a third.
    const auto channel = [&](double ownHue) {
        const double turnsAway = std::abs(std::remainder(hsl[0] - ownHue, 1.0));
        return lightness + reach * std::clamp(3 - 12 * turnsAway, -1.0, 1.0);
    };
    return {channel(0), channel(1.0 / 3), channel(2.0 / 3), hsl[3]};
}

} // namespace

std::optional<Colour> parseColour(std::string_view css) {
    const std::string lower = lowerCase(trimmed(css));
    const std::string_view text = lower;
    if (text.starts_with('#')) {
        return parseHex(text.substr(1));
    }
    const std::size_t open = text.find('(');
    if (open == std::string_view::npos || !text.ends_with(')')) {
        return colourNamed(text);
    }
    const std::string_view function = trimmed(text.substr(0, open));
    const bool isHsl = function == "hsl" || function == "hsla";
    const std::optional<Fractions> arguments =
        parseArguments(text.substr(open + 1, text.size() - open - 2),
                       isHsl ? Fractions{360, 100, 100, 1} : Fractions{255, 255, 255, 1});
    if (!arguments || !(isHsl || function == "rgb" || function == "rgba")) {
        return std::nullopt;
    }
    return fromFractions(isHsl ? hslToRgb(*arguments) : *arguments);
}

std::string toCss(Colour colour) {
    const std::string opaque = fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
    return colour.alpha == 255 ? opaque : fmt::format("{}{:02x}", opaque, colour.alpha);
}

} // namespace minipong::settings
