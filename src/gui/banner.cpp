#include "minipong/gui/banner.hpp"

#include "minipong/base/strings.hpp"
#include "minipong/gui/widgets.hpp"

#include <algorithm>

namespace minipong::gui {
namespace {

// Its own colours, since the settings that it complains of may be the page's.
constexpr TextStyle kBannerWords{15, Weight::medium, render::kWhite};
constexpr TextStyle kQuotation{15, Weight::semiBold, settings::rgb(0x9fe8ff)};
constexpr Vec2 kBannerPadding{16, 6};

/// The cause alone, without the folders of the file that it starts with.
std::string briefOf(const std::string& message) {
    const std::string cause = message.substr(0, message.find('\n'));
    const std::size_t placeEnd = cause.find(": ");
    return placeEnd == std::string::npos ? cause : cause.substr(cause.find_last_of("/\\", placeEnd) + 1);
}

Widget messagesOf(const Page& page, const std::vector<Problem>& problems) {
    constexpr std::size_t kMaxShown = 4;
    constexpr double kEnoughOfThePage = 0.2;
    const double width = page.area().width - 2 * kBannerPadding.x;
    Widgets lines;
    std::size_t shown = 0;
    for (; shown < std::min(problems.size(), kMaxShown) &&
           column(lines).measure(width).y < kEnoughOfThePage * page.area().height;
         ++shown) {
        const std::string message = page.say(problems[shown].message);
        const std::vector<std::string_view> parts = split(message, "\n");
        lines.push_back(paragraph(page, parts.front(), kBannerWords));
        for (auto quoted = parts.begin() + 1; quoted != parts.end(); ++quoted) {
            lines.push_back(label(page, *quoted, kQuotation));
        }
    }
    if (shown < problems.size()) {
        lines.push_back(label(page, tr("… and {others} more", problems.size() - shown), kBannerWords));
    }
    return column(std::move(lines));
}

} // namespace

Widget banner(const Page& page, const std::vector<Problem>& problems, bool brief) {
    if (problems.empty()) {
        return {};
    }
    const bool grave = std::ranges::contains(problems, Severity::error, &Problem::severity);
    const Widget words = brief ? label(page, briefOf(page.say(problems.front().message)), kBannerWords)
                               : messagesOf(page, problems);
    return backed(padded(aligned(words, {0.5, 0}), kBannerPadding), [&page, grave](const Rect& rect) {
        page.canvas().fill(page.layout().toPixels(rect), settings::rgb(grave ? 0x3a0d1c : 0x33280a));
        page.canvas().fill(page.layout().toPixels(Rect{rect.x, rect.bottom() - 2, rect.width, 2}),
                           settings::rgb(grave ? 0xff5f82 : 0xffd257));
    });
}

} // namespace minipong::gui
