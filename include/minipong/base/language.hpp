#pragma once

#include "minipong/base/text.hpp"

#include <functional>
#include <optional>

namespace minipong {

struct Text::Node {
    std::optional<Phrase> phrase{};
    std::int64_t count = 1;    ///< Chooses the phrase's form.
    std::vector<Text> parts{}; ///< The values for its places. With no phrase, they follow each other.
    std::string verbatim{};
    bool isNumber = false; ///< Then `verbatim` has digits, and perhaps a sign and a point.
};

/// Puts texts into words.
class Language {
public:
    /// Gives the form of a phrase for that count, with the same places in any order; nothing to leave it
    /// English.
    using Translator = std::function<std::optional<std::string>(const Phrase& phrase, std::int64_t count)>;

    /// English.
    Language() = default;
    explicit Language(Translator translator) : translator_(std::move(translator)) {}

    std::string say(const Text& text) const;

private:
    void append(const Text& text, std::string& out) const;
    void appendPhrase(const Text::Node& node, const Phrase& phrase, std::string& out) const;
    void appendNumber(std::string_view number, std::string& out) const;

    Translator translator_;
};

} // namespace minipong
