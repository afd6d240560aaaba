#include "minipong/gui/widgets.hpp"

#include "minipong/base/text.hpp"

namespace minipong::gui {
namespace {

constexpr double kItemPadding = 18;

void drawValue(const Page& page, const MenuItem& item, const Rect& place, bool selected) {
    const Rect area = valueArea(place);
    const TextStyle style = page.note().in(selected ? page.look().accent : page.look().dimText);
    if (!item.adjust) {
        page.text({place.right() - kItemPadding, place.centre().y}, item.value,
                  style.rightAligned().within(area.width - kItemPadding));
        return;
    }
    page.text(area.centre(), item.value, style.centred().within(area.width - 56));
    if (selected) {
        render::Sprite& arrow =
            render::arrowSprite(page.canvas(), 10 * page.layout().unit, page.look().accent);
        page.canvas().draw(arrow, page.layout().toPixels(Vec2{area.x + kItemPadding, area.centre().y}), -90);
        page.canvas().draw(arrow, page.layout().toPixels(Vec2{area.right() - kItemPadding, area.centre().y}),
                           90);
    }
}

} // namespace

void drawSelection(const Page& page, const Rect& bounds) {
    page.box(bounds, 10, {render::faded(page.look().accent, 0.14), 2, page.look().accent});
}

void drawMenuItem(const Page& page, const MenuItem& item, const Rect& place, bool selected, TextStyle style) {
    if (selected) {
        drawSelection(page, place);
    }
    style.colour = selected ? page.look().text : render::mixed(style.colour, page.look().dimText, 0.6);
    style.maxWidth = place.width - 2 * kItemPadding -
                     (item.value.empty() ? 0 : valueArea(place).width * (item.adjust ? 0.85 : 0.5));
    const double x = style.align == settings::TextAlign::centre ? place.centre().x : place.x + kItemPadding;
    page.text({x, place.centre().y}, item.label, style);
    if (!item.value.empty()) {
        drawValue(page, item, place, selected);
    }
}

void drawMenu(const Page& page, const Menu& menu, const TextStyle& style) {
    for (int index = 0; index < menu.size(); ++index) {
        if (const std::optional<Rect> place = menu.placeOf(index)) {
            drawMenuItem(page, menu.items()[index], *place, index == menu.selected(), style);
        }
    }
    drawScrollBar(page, menu);
}

void drawScrollBar(const Page& page, const Menu& menu) {
    if (const std::optional<Rect> bar = menu.scrollBar()) {
        page.box(*bar, 2, {render::faded(page.look().dimText, 0.6)});
    }
}

void drawDialog(const Page& page, const Dialog& dialog, bool takesFire) {
    const double middle = dialog.box.centre().x;
    const double width = dialog.box.width - 40;
    page.panel(dialog.box);
    drawMedal(page, dialog.medal, {middle, dialog.titleY - 66}, 72);
    page.text({middle, dialog.titleY}, dialog.title, page.figure().centred().within(width));
    double y = dialog.linesY;
    for (const std::string& line : dialog.lines) {
        const TextStyle style = y == dialog.linesY ? page.item().in(page.look().gold) : page.note();
        page.text({middle, y}, line, style.centred().within(width));
        y += kDialogLinePitch;
    }
    if (takesFire) {
        drawMenu(page, dialog.menu, page.item().centred());
        return;
    }
    for (int index = 0; index < dialog.menu.size(); ++index) {
        const MenuItem& item = dialog.menu.items()[index];
        if (index == dialog.menu.selected()) {
            page.box(item.bounds, 10, {render::faded(page.look().dimText, 0.12)});
        }
        drawMenuItem(page, item, item.bounds, false, page.item().centred());
    }
}

void drawMedal(const Page& page, game::Medal medal, Vec2 centre, double height, double opacity) {
    if (medal == game::Medal::none) {
        return;
    }
    const std::array colours{settings::rgb(0xdc9460), settings::rgb(0xd0d8ea), page.look().gold};
    const int rank = static_cast<int>(game::Medal::gold) - static_cast<int>(medal) + 1;
    const render::Colour metal = page.look().theme == settings::Theme::retro
                                     ? page.look().text
                                     : colours.at(static_cast<std::size_t>(medal) - 1);
    const render::Colour colour = render::mixed(page.look().field.colour, metal, opacity);
    const Vec2 disc = centre + Vec2{0, height * 0.16};
    page.icon("medal", centre, height, colour);
    page.sprite(render::dotSprite(page.canvas(), height * 0.3 * page.layout().unit, colour), disc);
    page.text(disc, std::to_string(rank),
              TextStyle{height * 0.42, render::Weight::black, render::inkOn(colour)}.centred());
}

void drawCountdown(const Page& page, int beat) {
    page.text(kPageSize / 2, std::to_string(beat),
              TextStyle{120, render::Weight::black, render::faded(page.look().text, 0.7)}.centred());
}

void drawStatus(const Page& page, const std::string& words) {
    const TextStyle style = page.item().in(page.look().accent).centred();
    const Rect plate = Rect::around({kPageSize.x / 2, page.layout().window().bottom() - 18},
                                    {page.widthOf(words, style) + 40, 32});
    page.panel(plate);
    page.text(plate.centre(), words, style);
}

void drawLogo(const Page& page, Vec2 left) {
    const settings::Look& look = page.look();
    const TextStyle style{74, render::Weight::black, look.text};
    const std::string whole = std::string(text::kLogoFirst) + text::kLogoSecond;
    if (look.glossy) {
        const render::Typeface face = page.faceOf(style);
        const render::Colour colour = render::faded(look.field.borderColour, 0.9);
        const auto paint = [&] {
            return page.canvas().fonts().render(whole, face, colour).glow(face.pixels / 3, colour);
        };
        page.sprite(page.canvas().sprite(render::SpriteKey("logo", face.pixels, colour), paint),
                    left + Vec2{page.widthOf(whole, style) / 2, 0});
    }
    left.x += page.text(left, text::kLogoFirst, style);
    page.text(left, text::kLogoSecond, style.in(look.accent));
}

void drawThumbnail(const Page& page, const game::Level& level,
                   const std::optional<settings::Palette>& palette, const Rect& place) {
    const render::Painter painter(page.canvas(), page.look(), palette);
    const Vec2 size = place.size() * page.layout().unit;
    const auto paint = [&] {
        // The picture shows the top of the field, where the bricks are.
        const game::BrickGrid grid = buildBricks(level, {.field = {size.x, size.y * 1.2}});
        const Vec2 joint = grid.pitch.y >= 3 ? Vec2{1, 1} : Vec2{};
        render::Image image(size);
        image.paint([&](Vec2 fromCentre) {
            const Vec2 point = fromCentre + size / 2;
            const auto column = std::min(grid.columns - 1, static_cast<int>(point.x / grid.pitch.x));
            const int cell = static_cast<int>(point.y / grid.pitch.y) * grid.columns + column;
            if (cell >= grid.size() || !grid.cells[cell].stands() ||
                !grid.boundsOf(cell).contains(point + joint)) {
                return render::Colour{0, 0, 0, 0};
            }
            return render::faded(render::brickColour(painter, grid.cells[cell].symbol),
                                 grid.cells[cell].isHidden() ? 0.25 : 1);
        });
        return image;
    };
    page.box(place.grown(3), 6,
             {page.look().field.colour, 1, render::faded(page.look().field.borderColour, 0.7)});
    const render::SpriteKey key("thumbnail", fmt::to_string(fmt::join(level.bricks.rows(), "/")),
                                level.columns, level.rows, size, painter.palette[0], painter.palette[1],
                                page.look().theme);
    page.sprite(page.canvas().sprite(key, paint), place.centre());
}

} // namespace minipong::gui
