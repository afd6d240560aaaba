#include "minipong/base/citation.hpp"

#include "minipong/base/json.hpp"
#include "minipong/base/json_search.hpp"
#include "minipong/base/strings.hpp"
#include "minipong/base/text.hpp"
#include "minipong/base/utf8.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace minipong {
namespace {

struct Line {
    std::ptrdiff_t number;
    std::string_view start; ///< Up to the place in question.
    std::string quotation;
};

/// Cuts a long line to what stands around the character `at`.
std::string excerptAround(std::u32string_view line, std::size_t at) {
    constexpr std::size_t kMaxLength = 100;
    const std::size_t begin =
        line.size() <= kMaxLength ? 0 : std::min(at - std::min(at, kMaxLength / 2), line.size() - kMaxLength);
    return fmt::format("{}{}{}", begin > 0 ? "…" : "",
                       trimmed(printable(encode(line.substr(begin, kMaxLength)))),
                       begin + kMaxLength < line.size() ? "…" : "");
}

Line lineAt(std::string_view bytes, std::size_t offset) {
    // Far more than is quoted, and still little of a file that is all one line.
    constexpr std::size_t kMaxBytesAround = 4096;
    const std::string_view before = bytes.substr(0, offset);
    const std::string_view start = before.substr(before.rfind('\n') + 1);
    const std::string_view after = bytes.substr(before.size(), kMaxBytesAround);
    const std::size_t farBytes = start.size() - std::min(start.size(), kMaxBytesAround);
    const std::u32string left = decode(start.substr(farBytes));
    const std::u32string right = decode(after.substr(0, after.find('\n')));
    const std::ptrdiff_t number = std::ranges::count(before, '\n') + 1;
    return {number, start, fmt::format("\n{:>5} | {}", number, excerptAround(left + right, left.size()))};
}

void addLine(Citation& citation, const Source& source, const Line& line) {
    if (citation.lines.empty()) {
        citation.place = fmt::format("{}:{}", source.name, line.number);
    }
    if (!citation.lines.contains(line.quotation)) {
        citation.lines += line.quotation;
    }
}

} // namespace

Text Citation::message(const Text& cause) const {
    return place.empty() ? cause : place + ": " + cause + lines;
}

Citation citeOffset(const Source& source, std::size_t offset) {
    const Line line = lineAt(source.bytes, offset);
    return {fmt::format("{}:{}:{}", source.name, line.number, decode(line.start).size() + 1), line.quotation};
}

Citation citeKeys(const Source& source, const std::vector<std::string>& paths) {
    Citation citation{source.name};
    for (const std::string& path : paths) {
        if (const std::optional<Occurrences> found = findInJson(source.bytes, path)) {
            addLine(citation, source, lineAt(source.bytes, found->last));
        }
    }
    return citation;
}

std::optional<Repetition> repetitionOf(const Source& source, const std::string& path) {
    const std::optional<Occurrences> found = findInJson(source.bytes, path);
    if (!found || found->first == found->last) {
        return std::nullopt;
    }
    const Line first = lineAt(source.bytes, found->first);
    const Line last = lineAt(source.bytes, found->last);
    Citation citation;
    addLine(citation, source, first);
    addLine(citation, source, last);
    const Text cause =
        first.number == last.number
            ? tr("the key {key} is given twice in this line; the last one counts", excerptOf(path))
            : tr("the key {key} is given twice, in lines {first} and {last}; line {last} counts",
                 excerptOf(path), first.number, last.number);
    return Repetition{citation.message(cause), found->lastValue};
}

} // namespace minipong
