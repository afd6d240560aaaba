#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace minipong::settings {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    constexpr auto operator<=>(const Colour&) const = default;
};

/// From 0xRRGGBB.
constexpr Colour rgb(std::uint32_t bits) {
    return {static_cast<std::uint8_t>(bits >> 16U), static_cast<std::uint8_t>(bits >> 8U),
            static_cast<std::uint8_t>(bits)};
}

/// Reads a CSS colour: #rgb, #rgba, #rrggbb, #rrggbbaa, rgb(), rgba(), hsl(), hsla() or a name.
std::optional<Colour> parseColour(std::string_view css);

std::optional<Colour> colourNamed(std::string_view lowerCaseName);

/// As #rrggbb, or #rrggbbaa if it is translucent.
std::string toCss(Colour colour);

} // namespace minipong::settings
