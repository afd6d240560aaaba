#include "minipong/base/json.hpp"
#include "minipong/base/json_mistakes.hpp"
#include "minipong/base/strings.hpp"
#include "minipong/base/text.hpp"
#include "minipong/base/utf8.hpp"

#include <nlohmann/json.hpp>

namespace minipong {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

/// The first backslash that starts no escape.
std::size_t strayBackslashIn(std::string_view string) {
    constexpr std::size_t kHexDigits = 4;
    for (std::size_t at = string.find('\\'); at != kNone; at = string.find('\\', at + 2)) {
        const std::string_view rest = string.substr(at + 1, 1 + kHexDigits);
        const bool isCode = rest.starts_with('u') && rest.size() > kHexDigits &&
                            rest.find_first_not_of("0123456789abcdefABCDEF", 1) == kNone;
        if (!isCode && rest.find_first_of("\"\\/bfnrt") != 0) {
            return at;
        }
    }
    return kNone;
}

std::optional<Mistake> mistakeInString(const Token& string) {
    const bool isUnclosed = string.kind == Token::Kind::unclosedString;
    // A path that ends in a backslash hides its closing quote.
    const std::size_t backslash =
        std::min(strayBackslashIn(string.text), isUnclosed ? string.text.rfind("\\\"") : kNone);
    if (backslash != kNone) {
        return Mistake{
            string.offset + backslash,
            tr("a backslash (\\) has a special meaning between quotes; in a path, write / in its place")};
    }
    if (isUnclosed) {
        const bool endsCurly = string.text.find("”") != kNone || string.text.find("“") != kNone;
        return Mistake{string.offset, endsCurly ? tr("an unexpected character; use plain spaces, and "
                                                     "straight double quotes (\") around words")
                                                : tr("a closing quote (\") is missing")};
    }
    const std::size_t tab = string.text.find('\t');
    return tab == kNone ? std::nullopt
                        : std::optional(Mistake{string.offset + tab,
                                                tr("a tab cannot stand between quotes; write a space")});
}

Text causeInWord(std::string_view word) {
    const std::string shown = shortened(word);
    const std::string lower = lowerCase(word);
    if (lower == "true" || lower == "false" || lower == "null") {
        return tr("write {right} in small letters, not {typed}", lower, shown);
    }
    if (const std::optional<double> number = parseNumber(word)) {
        return tr("write the number {typed} as {right}", shown, *number);
    }
    const std::size_t digitsEnd = std::min(word.find_first_not_of("+-.0123456789"), word.size());
    const std::optional<double> number = parseNumber(word.substr(0, digitsEnd));
    if (number && word.find_first_of("0123456789", digitsEnd) == kNone) {
        return tr("a number takes no unit: write {right}, not {typed}", *number, shown);
    }
    if (digitsEnd > 0 || lower == "nan" || lower == "infinity") {
        return tr("{typed} is not a number such as 20 or 0.5; if it is text, put it in double quotes", shown);
    }
    return startsLikeText(word) ? tr("{word} is text, which needs double quotes around it: \"{word}\"", shown)
                                : tr("an unexpected character; use plain spaces, and straight double quotes "
                                     "(\") around words");
}

} // namespace

bool startsLikeText(std::string_view word) {
    // Typographic quotes, dashes and spaces all start with one of these bytes in UTF-8.
    return word.find_first_of("'`\xC2\xE2\xE3\xEF") != 0 && !isControl(word.front());
}

std::optional<Mistake> misspellingOf(const Token& token) {
    if (token.kind != Token::Kind::word) {
        return mistakeInString(token);
    }
    // The library names a number that is too large itself.
    const bool overflows = token.text.find_first_not_of("+-.0123456789eE") == kNone &&
                           token.text.find_first_of("eE") != kNone && isDigit(token.text.front());
    return overflows || Json::accept(token.text)
               ? std::nullopt
               : std::optional(Mistake{token.offset, causeInWord(token.text)});
}

} // namespace minipong
