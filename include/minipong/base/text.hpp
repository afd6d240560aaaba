#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Words stand in the code that shows them. xgettext finds them all with the keywords
/// tr, trn:1,2, Phrase:1,1t and Phrase:1c,2,2t.
namespace minipong {

/// English words that a translation may replace. It has no default, so a table that lacks one does not
/// compile.
struct Phrase {
    explicit constexpr Phrase(const char* words) noexcept : english(words) {}
    /// `meaning` tells apart words that are alike only in English.
    constexpr Phrase(const char* meaning, const char* words) noexcept : context(meaning), english(words) {}

    const char* context = "";
    const char* english;
    const char* plural = nullptr;
};

/// Something for a player to read. It is put into a language only when it is shown, so it can be made before
/// the language is known, and on any thread.
class Text {
public:
    /// See Language for what its members mean.
    struct Node;

    Text() = default;
    Text(const Phrase& phrase);
    /// These are shown as they are: neither translated, nor searched for places.
    Text(std::string verbatim);
    Text(std::string_view verbatim) : Text(std::string(verbatim)) {}
    Text(const char* verbatim) : Text(std::string(verbatim)) {}

    /// `values` fill the places in the order in which those first come in English.
    Text(const Phrase& phrase, std::initializer_list<Text> values, std::int64_t count = 1);
    explicit Text(Node node);

    bool empty() const { return node_ == nullptr; }
    /// Null if it is empty.
    const Node* node() const { return node_.get(); }
    std::string english() const;

    friend bool operator==(const Text& first, const Text& second);

private:
    std::shared_ptr<const Node> node_;
};

Text operator+(const Text& first, const Text& second);
/// Empty parts are left out.
Text join(std::span<const Text> parts, const Text& separator);
/// Stands between the facts of one line.
inline constexpr const char* kSeparator = "  ·  ";

/// As in a file: with a point, and no marks between thousands.
Text plainNumber(double number);
/// These have the language's own marks.
Text grouped(double number);
Text decimal(double number, int places);
Text grouped(std::integral auto number) {
    return grouped(static_cast<double>(number));
}

/// Minutes and seconds.
Text clockTime(double seconds);
/// A player's own wording if there is one, or else the game's.
Text orElse(const std::string& custom, const Text& usual);

/// The name of the first place in `words`, which then start after it; empty if there is none.
constexpr std::string_view takePlace(std::string_view& words) {
    std::size_t open = words.find('{');
    while (open != std::string_view::npos && words.substr(open).starts_with("{{")) {
        open = words.find('{', open + 2);
    }
    const std::size_t close = words.find('}', open);
    if (close == std::string_view::npos) {
        return {};
    }
    const std::string_view name = words.substr(open + 1, close - open - 1);
    words.remove_prefix(close + 1);
    return name;
}

/// Counts the different places before the first that is called `name`: all of them, if none is.
constexpr std::size_t placesBefore(std::string_view words, std::string_view name) {
    std::size_t count = 0;
    std::string_view rest = words;
    for (auto place = takePlace(rest); !place.empty() && place != name; place = takePlace(rest)) {
        std::string_view again = words;
        std::string_view first = takePlace(again);
        while (first != place) {
            first = takePlace(again);
        }
        count += first.data() == place.data() ? 1 : 0;
    }
    return count;
}

/// English words, which compile only if they have so many different places.
template <std::size_t Places>
struct Pattern {
    consteval Pattern(const char* words) : english(words) {
        if (placesBefore(words, {}) != Places) {
            wrongNumberOfValues();
        }
    }

    static void wrongNumberOfValues();

    const char* english;
};

template <typename Value>
Text toValue(const Value& value) {
    if constexpr (std::same_as<Value, char>) {
        return std::string(1, value);
    } else if constexpr (std::is_arithmetic_v<Value>) {
        return plainNumber(static_cast<double>(value));
    } else {
        return value;
    }
}

/// tr("Level {number} of {total}", 3, 40). A brace of its own is written twice.
template <typename... Values>
Text tr(Pattern<sizeof...(Values)> words, const Values&... values) {
    return Text(Phrase(words.english), {toValue(values)...});
}

/// trn("{count} level", "{count} levels", 40). The first value chooses the form.
template <std::integral Count, typename... Values>
Text trn(Pattern<1 + sizeof...(Values)> one, Pattern<1 + sizeof...(Values)> many, Count count,
         const Values&... values) {
    Phrase phrase(one.english);
    phrase.plural = many.english;
    return Text(phrase, {grouped(count), toValue(values)...}, static_cast<std::int64_t>(count));
}

} // namespace minipong
