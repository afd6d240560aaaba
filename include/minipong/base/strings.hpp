#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace minipong {

/// ASCII letters only, so the result does not depend on the locale.
std::string lowerCase(std::string_view text);

std::string_view trimmed(std::string_view text);

/// Whether `typed` is `name`, but for the case of ASCII letters and spaces around it.
bool isNamed(std::string_view typed, std::string_view name);

bool isDigit(char byte);

/// A tab, a line break, or anything else that is not printed.
bool isControl(char byte);

/// Empty pieces are kept.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// The whole of `text` as a finite number, spaces around it aside.
std::optional<double> parseNumber(std::string_view text);

/// Sixteen hexadecimal digits that stand for `text` in a file's name, the same in every build.
std::string fingerprint(std::string_view text);

/// The candidate that the fewest typing slips lead to, whatever the letter case; nothing unless it is close.
std::optional<std::string> nearestOf(std::string_view word, const std::vector<std::string>& candidates);

/// Whether a dotted path is `section`, or lies below it.
bool isWithin(std::string_view path, std::string_view section);
std::string_view lastKeyOf(std::string_view path);

} // namespace minipong
