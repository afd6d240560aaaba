#include "minipong/base/text.hpp"

#include "minipong/base/language.hpp"

#include <fmt/format.h>

#include <array>

namespace minipong {

Text::Text(Node node) : node_(std::make_shared<const Node>(std::move(node))) {}

Text::Text(const Phrase& phrase) : Text(Node{.phrase = phrase}) {}

Text::Text(std::string verbatim) {
    if (!verbatim.empty()) {
        *this = Text(Node{.verbatim = std::move(verbatim)});
    }
}

Text::Text(const Phrase& phrase, std::initializer_list<Text> values, std::int64_t count)
    : Text(Node{.phrase = phrase, .count = count, .parts = values}) {}

std::string Text::english() const {
    return Language().say(*this);
}

bool operator==(const Text& first, const Text& second) {
    return first.node_ == second.node_ || first.english() == second.english();
}

Text operator+(const Text& first, const Text& second) {
    return join(std::array{first, second}, {});
}

Text join(std::span<const Text> parts, const Text& separator) {
    Text::Node list;
    for (const Text& part : parts) {
        if (!part.empty()) {
            list.parts.push_back(list.parts.empty() ? Text() : separator);
            list.parts.push_back(part);
        }
    }
    return list.parts.empty() ? Text() : Text(std::move(list));
}

Text plainNumber(double number) {
    return fmt::format("{}", number);
}

Text grouped(double number) {
    return Text(Text::Node{.verbatim = fmt::format("{}", number), .isNumber = true});
}

Text decimal(double number, int places) {
    return Text(Text::Node{.verbatim = fmt::format("{:.{}f}", number, places), .isNumber = true});
}

Text clockTime(double seconds) {
    const auto whole = static_cast<std::int64_t>(seconds);
    return tr("{minutes}:{seconds}", whole / 60, fmt::format("{:02}", whole % 60));
}

Text orElse(const std::string& custom, const Text& usual) {
    return custom.empty() ? usual : Text(custom);
}

} // namespace minipong
