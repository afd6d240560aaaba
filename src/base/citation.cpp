#include "minipong/base/citation.hpp"

#include "minipong/base/json.hpp"
#include "minipong/base/json_search.hpp"
#include "minipong/base/settings_text.hpp"
#include "minipong/base/strings.hpp"

#include <nlohmann/json.hpp>

namespace minipong {
namespace {

struct Line {
    std::ptrdiff_t number;
    std::ptrdiff_t column;
    std::string quotation;
};

/// Cuts a long line to what stands around `at`.
std::string excerptAround(std::string_view line, std::size_t at) {
    constexpr std::size_t kMaxBytes = 100;
    std::size_t begin =
        line.size() <= kMaxBytes ? 0 : std::min(at - std::min(at, kMaxBytes / 2), line.size() - kMaxBytes);
    std::size_t end = std::min(begin + kMaxBytes, line.size());
    while (begin > 0 && begin < end && !startsCharacter(line[begin])) {
        ++begin;
    }
    while (end > begin && end < line.size() && !startsCharacter(line[end])) {
        --end;
    }
    std::string shown = asUtf8(line.substr(begin, end - begin));
    std::ranges::replace_if(shown, isControl, ' ');
    return fmt::format("{}{}{}", begin > 0 ? "…" : "", trimmed(shown), end < line.size() ? "…" : "");
}

Line lineAt(std::string_view bytes, std::size_t offset) {
    const std::string_view before = bytes.substr(0, offset);
    const std::size_t begin = before.rfind('\n') + 1;
    const std::string_view line = bytes.substr(begin, bytes.find('\n', before.size()) - begin);
    const std::ptrdiff_t number = std::ranges::count(before, '\n') + 1;
    return {number, std::ranges::count_if(before.substr(begin), startsCharacter) + 1,
            fmt::format(text::kQuotedLine, number, excerptAround(line, before.size() - begin))};
}

void addLine(Citation& citation, const Source& source, const Line& line) {
    if (citation.lines.empty()) {
        citation.place = fmt::format("{}:{}", source.name, line.number);
    }
    if (citation.lines.find(line.quotation) == std::string::npos) {
        citation.lines += line.quotation;
    }
}

} // namespace

std::string Citation::message(std::string_view cause) const {
    return place.empty() ? std::string(cause) : fmt::format("{}: {}{}", place, cause, lines);
}

Citation citeOffset(const Source& source, std::size_t offset) {
    const Line line = lineAt(source.bytes, offset);
    return {fmt::format("{}:{}:{}", source.name, line.number, line.column), line.quotation};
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
    const std::string cause =
        first.number == last.number
            ? fmt::format(text::kTwiceInOneLine, excerptOf(path))
            : fmt::format(text::kTwiceInTwoLines, excerptOf(path), first.number, last.number);
    return Repetition{citation.message(cause), found->lastValue};
}

} // namespace minipong
