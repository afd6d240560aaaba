#include "minipong/gui/dialog.hpp"

namespace minipong::gui {

Dialog makeDialog(std::string title, std::vector<std::string> lines, std::vector<MenuItem> items,
                  game::Medal medal) {
    constexpr double kWidth = 420;
    constexpr double kPadding = 30;
    constexpr double kTitleHeight = 64;
    constexpr double kItemPitch = 46;
    const double medalHeight = medal == game::Medal::none ? 0 : 84;
    const double linesHeight = lines.empty() ? 0 : kDialogLinePitch * static_cast<double>(lines.size()) + 18;
    const double itemsHeight = kItemPitch * static_cast<double>(items.size());

    Dialog dialog{std::move(title), std::move(lines), medal};
    dialog.box = Rect::around(
        kPageSize / 2, {kWidth, 2 * kPadding + medalHeight + kTitleHeight + linesHeight + itemsHeight});
    const double top = dialog.box.y + kPadding + medalHeight;
    dialog.titleY = top + 22;
    dialog.linesY = top + kTitleHeight + 8;
    const Rect first{dialog.box.x + kPadding, top + kTitleHeight + linesHeight, kWidth - 2 * kPadding,
                     kItemPitch - 4};
    dialog.menu.setItems(inLine(std::move(items), first, kItemPitch));
    return dialog;
}

} // namespace minipong::gui
