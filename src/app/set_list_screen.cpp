#include "minipong/app/set_list_screen.hpp"

#include "minipong/base/strings.hpp"
#include "minipong/base/text.hpp"
#include "minipong/gui/widgets.hpp"

namespace minipong::app {
namespace {

constexpr physics::Rect kList{kPageMargin - 18, 112, 400, 520};
constexpr double kRowPitch = 40;
constexpr physics::Rect kFirstPreview{530, 204, 208, 122};
constexpr physics::Vec2 kPreviewPitch{228, 148};
constexpr double kDetailsWidth = 660;
constexpr int kPreviewsASide = 3;

} // namespace

void SetListScreen::onSignal(const platform::Signal& signal) {
    if (signal.command == platform::Command::left || signal.command == platform::Command::right) {
        const int page = static_cast<int>(kList.height / kRowPitch);
        menu().select(menu().selected() + (signal.command == platform::Command::left ? -page : page));
        context().sound(gui::Feedback::moved);
    } else {
        MenuScreen::onSignal(signal);
    }
}

void SetListScreen::setRows(std::vector<gui::MenuItem> rows) {
    menu().scrollWithin(kList);
    menu().setItems(inLine(std::move(rows), {kList.x, kList.y, kList.width, kRowPitch}, kRowPitch));
}

void SetListScreen::drawList(const gui::Page& page, const std::string& heading, const char* verb) {
    const Hints hints = context().hints();
    drawFrame(page, heading, {Hints::choose(), {Hints::change().keys, text::kTurnPage}, hints.accept(verb)});
    drawMenu(page, menu(), page.item());
}

void SetListScreen::drawSet(const gui::Page& page, const std::string& name, const std::string& blurb,
                            const content::LevelSet* set) {
    page.text({kFirstPreview.x, 134}, name, page.heading().within(kDetailsWidth));
    const gui::TextStyle style =
        page.note().in(set != nullptr ? page.look().dimText : page.look().bad).within(kDetailsWidth);
    physics::Vec2 pen{kFirstPreview.x, 170};
    for (const std::string_view paragraph : split(blurb, "\n")) {
        for (const std::string& line : page.wrapped(std::string(paragraph), style)) {
            page.text(pen, line, style);
            pen.y += 24;
        }
    }
    const int shown =
        set == nullptr ? 0 : std::min(kPreviewsASide * kPreviewsASide, static_cast<int>(set->levels.size()));
    for (int index = 0; index < shown; ++index) {
        const int row = index / kPreviewsASide;
        const physics::Vec2 offset{kPreviewPitch.x * (index % kPreviewsASide), kPreviewPitch.y * row};
        drawThumbnail(page, set->levels[index], set->paletteOf(index), kFirstPreview.moved(offset));
    }
}

} // namespace minipong::app
