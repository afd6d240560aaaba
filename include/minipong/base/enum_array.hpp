#pragma once

#include <array>
#include <string_view>

namespace minipong {

/// The names that an enumeration's values have in files, in their order. Specialise it for each.
template <typename Enum>
inline constexpr std::nullptr_t kNames = nullptr;

template <typename Enum>
constexpr std::string_view nameOf(Enum value) {
    return kNames<Enum>[static_cast<std::size_t>(value)];
}

template <typename Enum>
constexpr auto allOf() {
    std::array<Enum, kNames<Enum>.size()> values{};
    for (std::size_t index = 0; index < values.size(); ++index) {
        values[index] = static_cast<Enum>(index);
    }
    return values;
}

/// One value for each value of a named enumeration.
template <typename Enum, typename Value>
struct EnumArray {
    std::array<Value, kNames<Enum>.size()> values{};

    constexpr Value& operator[](Enum key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Enum key) const { return values[static_cast<std::size_t>(key)]; }
    bool operator==(const EnumArray&) const = default;
};

} // namespace minipong
