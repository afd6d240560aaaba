#include "minipong/view/banner.hpp"

#include "minipong/data/text.hpp"

namespace minipong::view {

void drawNotices(const Page& page, const std::vector<data::Problem>& problems, bool brief) {
    constexpr std::size_t kMaxShown = 4;
    constexpr double kPitch = 23;
    // Its own colours, since the settings that it complains of may be the page's.
    const TextStyle style = TextStyle{15, Weight::medium, kWhite}.within(1160);
    const bool grave = std::ranges::count(problems, data::Severity::error, &data::Problem::severity) > 0;

    std::vector<std::string> lines;
    for (std::size_t index = 0; index < std::min(problems.size(), brief ? 1 : kMaxShown); ++index) {
        const std::string& message = problems[index].message;
        std::ranges::copy(brief ? std::vector{message} : page.wrapped(message, style),
                          std::back_inserter(lines));
    }
    if (!brief && problems.size() > kMaxShown) {
        lines.push_back(fmt::format(text::kMoreProblems, problems.size() - kMaxShown));
    }
    if (lines.empty()) {
        return;
    }
    double width = 0;
    for (const std::string& line : lines) {
        width = std::clamp(page.widthOf(line, style), width, style.maxWidth);
    }
    const Rect banner{(ui::kPageSize.x - width) / 2 - 16, page.layout().window().y + 3, width + 32,
                      kPitch * static_cast<double>(lines.size()) + (brief ? 6 : 16)};
    page.box(
        banner, 8,
        {faded(data::rgb(grave ? 0x3a0d1c : 0x33280a), 0.82), 1.5, data::rgb(grave ? 0xff5f82 : 0xffd257)});
    double y = banner.centre().y - kPitch * static_cast<double>(lines.size() - 1) / 2;
    for (const std::string& line : lines) {
        page.text({banner.x + 16, y}, line, style);
        y += kPitch;
    }
}

} // namespace minipong::view
