#include "minipong/settings/keys.hpp"

#include "minipong/base/strings.hpp"
#include "minipong/base/utf8.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace minipong::settings {
namespace {

struct Place {
    int usage;
    std::string names; ///< Separated by '|'. The first is the browser's code.
    char character = 0;
};

std::vector<Place> allPlaces() {
    // clang-format off
    std::vector<Place> places{
        {40, "Enter|Return"}, {41, "Escape|Esc"}, {42, "Backspace"}, {43, "Tab"}, {44, "Space|Spacebar"},
        {45, "Minus", '-'}, {46, "Equal|Equals", '='}, {47, "BracketLeft", '['}, {48, "BracketRight", ']'},
        {49, "Backslash", '\\'}, {51, "Semicolon", ';'}, {52, "Quote", '\''}, {53, "Backquote", '`'},
        {54, "Comma", ','}, {55, "Period", '.'}, {56, "Slash", '/'}, {57, "CapsLock"}, {70, "PrintScreen"},
        {71, "ScrollLock"}, {72, "Pause"}, {73, "Insert"}, {74, "Home"}, {75, "PageUp"}, {76, "Delete|Del"},
        {77, "End"}, {78, "PageDown"}, {79, "ArrowRight|Right|RightArrow"}, {80, "ArrowLeft|Left|LeftArrow"},
        {81, "ArrowDown|Down|DownArrow"}, {82, "ArrowUp|Up|UpArrow"}, {83, "NumLock"},
        {84, "NumpadDivide|Keypad/"}, {85, "NumpadMultiply|Keypad*"}, {86, "NumpadSubtract|Keypad-"},
        {87, "NumpadAdd|Keypad+"}, {88, "NumpadEnter|KeypadEnter"}, {99, "NumpadDecimal|Keypad."},
        {100, "IntlBackslash"}, {101, "ContextMenu|Application"},
        {224, "ControlLeft|LeftCtrl|Control|Ctrl"}, {225, "ShiftLeft|LeftShift|Shift"},
        {226, "AltLeft|LeftAlt|Alt"}, {227, "MetaLeft|LeftGUI|Meta"}, {228, "ControlRight|RightCtrl"},
        {229, "ShiftRight|RightShift"}, {230, "AltRight|RightAlt|AltGraph"}, {231, "MetaRight|RightGUI"},
    };
    // clang-format on
    for (int letter = 0; letter < 26; ++letter) {
        places.push_back({4 + letter, fmt::format("Key{:c}", 'A' + letter), static_cast<char>('a' + letter)});
    }
    for (int index = 0; index < 10; ++index) {
        const int digit = (index + 1) % 10;
        places.push_back({30 + index, fmt::format("Digit{}", digit), static_cast<char>('0' + digit)});
        places.push_back({89 + index, fmt::format("Numpad{0}|Keypad{0}", digit)});
    }
    for (int index = 0; index < 12; ++index) {
        places.push_back({58 + index, fmt::format("F{}", index + 1)});
    }
    return places;
}

const std::vector<Place>& places() {
    static const std::vector<Place> kPlaces = allPlaces();
    return kPlaces;
}

/// The character, in lower case, if `name` is one printable character of one or two UTF-8 bytes. That
/// covers the Latin, Greek and Cyrillic letters.
std::optional<char32_t> singleCharacter(std::string_view name) {
    constexpr char32_t kEndOfTwoBytes = 0x800;
    const std::u32string characters = decode(name);
    if (characters.size() != 1 || characters[0] <= U' ' || characters[0] == U'\x7F' ||
        characters[0] >= kEndOfTwoBytes) {
        return std::nullopt;
    }
    const char32_t character = characters[0];
    const bool isCapital = (character >= U'À' && character <= U'Þ') ||
                           (character >= U'Α' && character <= U'Ω') ||
                           (character >= U'А' && character <= U'Я');
    return isCapital ? character + 0x20 : character;
}

} // namespace

std::optional<Key> parseKey(std::string_view name) {
    std::string wanted = lowerCase(name == " " ? "space" : name);
    std::erase(wanted, ' ');
    const std::optional<char32_t> character = singleCharacter(wanted);
    for (const Place& place : places()) {
        if (character ? static_cast<char32_t>(place.character) == *character
                      : std::ranges::contains(split(lowerCase(place.names), "|"), wanted)) {
            return Key{place.usage, character.value_or(0)};
        }
    }
    return character ? std::optional(Key{0, *character}) : std::nullopt;
}

std::string keyName(Key key) {
    if (key.character != 0) {
        return encode({&key.character, 1});
    }
    const auto found = std::ranges::find(places(), key.place, &Place::usage);
    return found == places().end() ? std::string() : std::string(split(found->names, "|").front());
}

} // namespace minipong::settings
