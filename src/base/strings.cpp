#include "minipong/base/strings.hpp"

#include "minipong/base/hashing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

namespace minipong {
namespace {

/// How many letters must be added, dropped, replaced or swapped with a neighbour.
std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector costs(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
    std::ranges::iota(costs[0], 0);
    for (std::size_t row = 1; row <= from.size(); ++row) {
        costs[row][0] = row;
        for (std::size_t column = 1; column <= to.size(); ++column) {
            const std::size_t replaced =
                costs[row - 1][column - 1] + (from[row - 1] == to[column - 1] ? 0 : 1);
            const bool swapped =
                row > 1 && column > 1 && from[row - 1] == to[column - 2] && from[row - 2] == to[column - 1];
            costs[row][column] = std::min({replaced, costs[row - 1][column] + 1, costs[row][column - 1] + 1,
                                           swapped ? costs[row - 2][column - 2] + 1 : replaced});
        }
    }
    return costs.back().back();
}

char lowerLetter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

} // namespace

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lowerLetter);
    return lower;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kSpaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
    return text.substr(0, text.find_last_not_of(kSpaces) + 1);
}

bool isNamed(std::string_view typed, std::string_view name) {
    // Few names have spaces around them, and looking for those costs more than all else.
    const bool mayBePadded = typed.size() > name.size() && (typed.front() <= ' ' || typed.back() <= ' ');
    return std::ranges::equal(mayBePadded ? trimmed(typed) : typed, name, {}, lowerLetter, lowerLetter);
}

bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

bool isControl(char byte) {
    return static_cast<unsigned char>(byte) < ' ';
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (std::size_t end = text.find_first_of(separators); end != std::string_view::npos;
         end = text.find_first_of(separators)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::optional<double> parseNumber(std::string_view text) {
    text = trimmed(text);
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool whole = error == std::errc{} && end == text.data() + text.size();
    return whole && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::string fingerprint(std::string_view text) {
    std::uint64_t hash = 0;
    for (const char byte : text) {
        hash = combine(hash, static_cast<unsigned char>(byte));
    }
    return fmt::format("{:016x}", hash);
}

std::optional<std::string> nearestOf(std::string_view word, const std::vector<std::string>& candidates) {
    constexpr std::size_t kLongestWord = 100;
    constexpr std::size_t kLettersPerSlip = 3;
    constexpr std::size_t kMaxSlips = 2;
    const std::string wanted = lowerCase(word.substr(0, kLongestWord));
    const auto distance = [&](const std::string& candidate) {
        // People seldom slip on the first letter: "wall" is a word of its own, and no misspelt "ball".
        const std::string lower = lowerCase(candidate);
        return editDistance(wanted, lower) + (lower.starts_with(wanted.substr(0, 1)) ? 0 : 1);
    };
    const auto nearest = std::ranges::min_element(candidates, {}, distance);
    const bool isClose = nearest != candidates.end() &&
                         distance(*nearest) <= std::min(wanted.size() / kLettersPerSlip, kMaxSlips);
    return isClose ? std::optional(*nearest) : std::nullopt;
}

bool isWithin(std::string_view path, std::string_view section) {
    return path.starts_with(section) && (path.size() == section.size() || path[section.size()] == '.');
}

std::string_view lastKeyOf(std::string_view path) {
    return path.substr(path.rfind('.') + 1);
}

} // namespace minipong
