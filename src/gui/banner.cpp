#include "minipong/gui/banner.hpp"

#include "minipong/base/strings.hpp"
#include "minipong/base/text.hpp"

namespace minipong::gui {
namespace {

// Its own colours, since the settings that it complains of may be the page's.
constexpr TextStyle kWords{15, render::Weight::medium, render::kWhite, settings::TextAlign::left, 1160};
constexpr TextStyle kQuotation{15, render::Weight::semiBold, settings::rgb(0x9fe8ff),
                               settings::TextAlign::left, 1160};

struct Line {
    std::string text;
    TextStyle style;
};

/// The cause alone, without the folders of the file that it starts with.
Line briefOf(const std::string& message) {
    const std::string cause = message.substr(0, message.find('\n'));
    const std::size_t placeEnd = cause.find(": ");
    return {placeEnd == std::string::npos ? cause : cause.substr(cause.find_last_of("/\\", placeEnd) + 1),
            kWords};
}

/// As many whole messages as leave most of the field free.
std::vector<Line> linesOf(const Page& page, const std::vector<Problem>& problems) {
    constexpr std::size_t kMaxShown = 4;
    constexpr std::size_t kEnoughLines = 7;
    std::vector<Line> lines;
    std::size_t shown = 0;
    for (; shown < std::min(problems.size(), kMaxShown) && lines.size() < kEnoughLines; ++shown) {
        const std::vector<std::string_view> parts = split(problems[shown].message, "\n");
        for (const std::string& words : page.wrapped(std::string(parts.front()), kWords)) {
            lines.push_back({words, kWords});
        }
        for (auto quoted = parts.begin() + 1; quoted != parts.end(); ++quoted) {
            lines.push_back({std::string(*quoted), kQuotation});
        }
    }
    if (shown < problems.size()) {
        lines.push_back({fmt::format(text::kMoreProblems, problems.size() - shown), kWords});
    }
    return lines;
}

} // namespace

void drawNotices(const Page& page, const std::vector<Problem>& problems, bool brief) {
    constexpr double kPitch = 23;
    if (problems.empty()) {
        return;
    }
    const bool grave = std::ranges::count(problems, Severity::error, &Problem::severity) > 0;
    const std::vector<Line> lines =
        brief ? std::vector{briefOf(problems.front().message)} : linesOf(page, problems);
    double width = 0;
    for (const Line& line : lines) {
        width = std::clamp(page.widthOf(line.text, line.style), width, line.style.maxWidth);
    }
    const Rect banner{(kPageSize.x - width) / 2 - 16, page.layout().window().y + 3, width + 32,
                      kPitch * static_cast<double>(lines.size()) + (brief ? 6 : 16)};
    page.box(banner, 8,
             {render::faded(settings::rgb(grave ? 0x3a0d1c : 0x33280a), 0.94), 1.5,
              settings::rgb(grave ? 0xff5f82 : 0xffd257)});
    double y = banner.centre().y - kPitch * static_cast<double>(lines.size() - 1) / 2;
    for (const Line& line : lines) {
        page.text({banner.x + 16, y}, line.text, line.style);
        y += kPitch;
    }
}

} // namespace minipong::gui
