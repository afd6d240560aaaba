#include "minipong/base/language.hpp"

#include <algorithm>

namespace minipong {

std::string Language::say(const Text& text) const {
    std::string words;
    append(text, words);
    return words;
}

void Language::append(const Text& text, std::string& out) const {
    const Text::Node* node = text.node();
    if (node == nullptr) {
        return;
    }
    if (node->phrase) {
        appendPhrase(*node, *node->phrase, out);
    } else if (node->isNumber) {
        appendNumber(node->verbatim, out);
    } else {
        out += node->verbatim;
        for (const Text& part : node->parts) {
            append(part, out);
        }
    }
}

void Language::appendPhrase(const Text::Node& node, const Phrase& phrase, std::string& out) const {
    const std::optional<std::string> translated =
        translator_ ? translator_(phrase, node.count) : std::nullopt;
    const char* english = node.count == 1 || phrase.plural == nullptr ? phrase.english : phrase.plural;
    std::string_view rest = translated ? std::string_view(*translated) : english;
    for (std::size_t brace = rest.find_first_of("{}"); brace != std::string_view::npos;
         brace = rest.find_first_of("{}")) {
        out += rest.substr(0, brace);
        rest.remove_prefix(brace);
        const bool isDoubled = rest.size() > 1 && rest[1] == rest[0];
        std::string_view after = rest;
        const std::size_t value =
            isDoubled || rest[0] == '}' ? node.parts.size() : placesBefore(phrase.english, takePlace(after));
        // A place that English does not have stays as the translation wrote it.
        if (value < node.parts.size()) {
            append(node.parts[value], out);
            rest = after;
        } else {
            out += rest[0];
            rest.remove_prefix(isDoubled ? 2 : 1);
        }
    }
    out += rest;
}

void Language::appendNumber(std::string_view number, std::string& out) const {
    const std::size_t point = std::min(number.find('.'), number.size());
    for (std::size_t at = 0; at < point; ++at) {
        out += number[at];
        if (const std::size_t left = point - at - 1; left > 0 && left % 3 == 0 && number[at] != '-') {
            append(Phrase("between thousands", ","), out);
        }
    }
    if (point < number.size()) {
        append(Phrase("decimal point", "."), out);
        out += number.substr(point + 1);
    }
}

} // namespace minipong
