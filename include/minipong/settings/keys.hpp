#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace minipong::settings {

/// A key, by its place on the keyboard or by the character that it types.
struct Key {
    /// The place, as a USB usage number, which is also SDL's scancode. For a key that is named by its
    /// character it is the place on a US keyboard (0 if none), for layouts that lack the character.
    int place = 0;
    char32_t character = 0; ///< 0 for a key that is named by its place.

    auto operator<=>(const Key&) const = default;
};

/// Reads a browser's name ("ArrowLeft", "KeyA", "a", " ") or SDL's ("Left", "Keypad 4"), in any case.
std::optional<Key> parseKey(std::string_view name);

/// A name that parseKey() reads back; empty for a place that has none.
std::string keyName(Key key);

} // namespace minipong::settings
