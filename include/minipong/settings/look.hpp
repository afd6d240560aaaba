#pragma once

#include "minipong/base/enum_array.hpp"
#include "minipong/game/brick.hpp"
#include "minipong/physics/rect.hpp"
#include "minipong/settings/colour.hpp"

#include <cstdint>
#include <map>

/// How the game is drawn. The defaults are the theme "neon".
namespace minipong::settings {

enum class Theme : std::uint8_t { neon, retro, contrast };

enum class BallStyle : std::uint8_t { flat, shaded, image };

enum class HudStyle : std::uint8_t { panels, captions };

enum class TextAlign : std::uint8_t { left, centre, right };

enum class TextBaseline : std::uint8_t { alphabetic, top, middle, bottom };

} // namespace minipong::settings

namespace minipong {

template <>
inline constexpr auto kNames<settings::Theme> = std::to_array<std::string_view>({"neon", "1972", "contrast"});
template <>
inline constexpr auto kNames<settings::BallStyle> =
    std::to_array<std::string_view>({"flat", "shaded", "image"});
template <>
inline constexpr auto kNames<settings::HudStyle> = std::to_array<std::string_view>({"panels", "captions"});
template <>
inline constexpr auto kNames<settings::TextAlign> =
    std::to_array<std::string_view>({"left", "center", "right"});
template <>
inline constexpr auto kNames<settings::TextBaseline> =
    std::to_array<std::string_view>({"alphabetic", "top", "middle", "bottom"});

} // namespace minipong

namespace minipong::settings {

using Palette = std::array<Colour, game::kBrickColours>;

inline constexpr Palette kDefaultPalette{rgb(0xf25c7f), rgb(0xf7954f), rgb(0xf5cd56), rgb(0x55d79a),
                                         rgb(0x45b3f0), rgb(0x9a7cf7), rgb(0xee72d6), rgb(0x42dcd6)};

struct Fill {
    Colour colour{};
    double borderWidth = 0;
    Colour borderColour{};

    bool operator==(const Fill&) const = default;
};

/// What matters of a CSS font: the family is always the game's own.
struct Font {
    double size = 20;
    bool bold = false;

    bool operator==(const Font&) const = default;
};

/// A text on the field itself, as the tutorial draws it.
struct Caption {
    physics::Vec2 position{};
    std::string pattern = "$1";
    Colour colour = rgb(0x000000);
    Font font{};
    TextAlign align = TextAlign::left;
    TextBaseline baseline = TextBaseline::alphabetic;

    bool operator==(const Caption&) const = default;
};

/// Replacements for the game's own words; empty for none.
struct CustomTexts {
    std::string welcome{};
    std::string ballLost{};
    std::string victory{};
    std::string pause{};
    std::string startGame{};
    std::string stopGame{};
    std::string pauseGame{}; ///< Without it there is no pause button.
    std::string continueGame{};

    bool operator==(const CustomTexts&) const = default;
};

struct Look {
    Theme theme = Theme::neon;
    Colour page = rgb(0x0a0b1e);
    Colour pageTop = rgb(0x33206e);
    Colour pageBottom = rgb(0x0a2a4e);
    Colour text = rgb(0xeef1ff);
    Colour dimText = rgb(0x99a2cc);
    Colour accent = rgb(0x45dcff);
    Colour good = rgb(0x52e8a0);
    Colour bad = rgb(0xff5f82);
    Colour gold = rgb(0xffd257);
    Fill field{rgb(0x09091b), 2, rgb(0x4d5cb8)};
    Fill ball{rgb(0xffffff)};
    Fill paddle{rgb(0xe8eefc)};
    Fill obstacle{rgb(0x666e8f)};
    std::optional<Palette> bricks{}; ///< Without it, each world has its own.

    BallStyle ballStyle = BallStyle::shaded;
    std::string ballImage{};
    std::map<std::string, std::string> images{};
    bool rainbowBalls = false;

    bool glossy = true;
    bool effects = true;
    bool tiled = false;
    bool reducedMotion = false;
    bool largeText = false;

    HudStyle hud = HudStyle::panels;
    Caption info{.position = {10, 130}, .font = {25, true}, .align = TextAlign::centre};
    Caption score{.position = {5, 3}, .font = {20, true}, .baseline = TextBaseline::top};
    physics::Rect infoPanel{};
    Fill infoPanelFill{rgb(0xaaaaaa)};
    CustomTexts texts{};

    bool operator==(const Look&) const = default;
};

} // namespace minipong::settings
