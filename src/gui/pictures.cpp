#include "minipong/gui/pictures.hpp"

#include "minipong/game/parts.hpp"
#include "minipong/gui/widgets.hpp"
#include "minipong/render/field_view.hpp"
#include "minipong/render/place_art.hpp"
#include "minipong/render/place_picture.hpp"

#include <fmt/ranges.h>

namespace minipong::gui {
namespace {

void paintBricks(render::Image& image, const render::Painter& painter, const game::World& world,
                 const game::BrickGrid& grid, const physics::Pose& pose, bool round) {
    const Vec2 joint = grid.pitch.y >= 3 ? Vec2{1, 1} : Vec2{};
    const Rect whole =
        Rect::between(grid.origin, grid.origin + scaled(grid.pitch, {1.0 * grid.columns, 1.0 * grid.rows}));
    const double reach = length(whole.size()) / 2;
    const Rect area = Rect::around(pose.toOuter(whole.centre()), {2 * reach, 2 * reach});
    const Rect pixels = Rect::between({}, image.size());
    const Vec2 from = pixels.nearestTo(area.topLeft());
    const Vec2 to = pixels.nearestTo(area.topLeft() + area.size());
    for (int y = static_cast<int>(from.y); y < to.y; ++y) {
        for (int x = static_cast<int>(from.x); x < to.x; ++x) {
            const Vec2 point = pose.toInner({x + 0.5, y + 0.5});
            if (!whole.contains(point)) {
                continue;
            }
            const int column =
                std::min(grid.columns - 1, static_cast<int>((point.x - whole.x) / grid.pitch.x));
            const int row = std::min(grid.rows - 1, static_cast<int>((point.y - whole.y) / grid.pitch.y));
            const int cell = grid.first + row * grid.columns + column;
            const game::Brick& brick = world.bricks.cells[cell];
            const Rect bounds = grid.boundsOf(cell);
            if (brick.stands() && (round ? length(point - bounds.centre()) < bounds.width / 2
                                         : bounds.contains(point + joint))) {
                image.at(x, y) =
                    render::faded(render::brickColour(painter, brick.symbol), brick.isHidden() ? 0.25 : 1);
            }
        }
    }
}

} // namespace

namespace {

void drawMedal(const Page& page, game::Medal medal, Vec2 centre, double height, double opacity) {
    const std::array colours{settings::rgb(0xdc9460), settings::rgb(0xd0d8ea), page.look().gold};
    const int rank = static_cast<int>(game::Medal::gold) - static_cast<int>(medal) + 1;
    const Colour metal = page.look().theme == settings::Theme::retro
                             ? page.look().text
                             : colours.at(static_cast<std::size_t>(medal) - 1);
    const Colour colour = render::mixed(page.look().field.colour, metal, opacity);
    const Vec2 disc = centre + Vec2{0, height * 0.16};
    page.icon("medal", centre, height, colour);
    page.sprite(render::dotSprite(page.canvas(), height * 0.3 * page.layout().unit, colour), disc);
    page.write(Rect::around(disc, {height, height}), std::to_string(rank),
               TextStyle{height * 0.42, Weight::black, render::inkOn(colour)}.centred());
}

/// Rounds its corners, and draws a line along its edge.
void frameImage(render::Image& image, double radius, Colour colour) {
    const auto shape = [&](Vec2 point) { return render::roundedBox(point, image.size(), radius); };
    image.outline(shape, std::max(1.0, radius / 9), colour);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            image.at(x, y).alpha =
                render::toByte(255 * render::coverage(shape(Vec2{x + 0.5, y + 0.5} - image.size() / 2)));
        }
    }
}

void drawThumbnail(const Page& page, const game::Level& level,
                   const std::optional<settings::Palette>& palette, const Rect& place) {
    const render::Painter painter(page.canvas(), page.look(), palette);
    const Vec2 size = place.size() * page.layout().unit;
    const auto paint = [&] {
        // The picture shows the top of the field, where the bricks are.
        const game::World world = stillOf(level, {size.x, size.y * 1.2});
        render::Image image(size);
        paintBricks(image, painter, world, world.bricks.wall, {}, false);
        for (std::size_t part = 0; part < world.parts.size(); ++part) {
            paintBricks(image, painter, world, world.parts[part].grid, world.partStates[part].pose,
                        world.parts[part].plan->round);
        }
        return image;
    };
    page.box(place.grown(3), 6,
             {page.look().field.colour, 1, render::faded(page.look().field.borderColour, 0.7)});
    std::string rows;
    for (const std::string& line : level.bricks.rows()) {
        rows += line + "/";
    }
    for (const game::PartPlan& part : level.parts) {
        rows += fmt::format("{} {} {}", part.at.x, part.at.y, fmt::join(part.bricks.rows(), "/"));
    }
    const render::SpriteKey key("thumbnail", rows, level.columns, level.rows, size, painter.palette[0],
                                painter.palette[1], page.look().theme);
    page.sprite(page.canvas().sprite(key, paint), place.centre());
}

void drawPlacePicture(const Page& page, settings::Place place, const Rect& rect, double cornerRadius,
                      double light) {
    const Rect pixels = page.layout().toPixels(rect);
    const Vec2 size{std::max(1.0, std::round(pixels.width)), std::max(1.0, std::round(pixels.height))};
    const double radius = cornerRadius * page.layout().unit;
    const auto paint = [&] {
        render::Image image = render::paintPlace(page.canvas(), place, size);
        if (light < 1) {
            image.paint(
                [shade = render::faded(page.look().page, 1 - light)](Vec2 /*point*/) { return shade; });
        }
        if (radius > 0) {
            frameImage(image, radius, render::faded(render::artOf(place).border, 0.7 * light));
        }
        return image;
    };
    page.sprite(page.canvas().sprite(render::SpriteKey("placePicture", place, size, radius, light), paint),
                rect.centre());
}

} // namespace

Widget medal(const Page& page, game::Medal medal, double height, double opacity) {
    if (medal == game::Medal::none) {
        return {};
    }
    return drawing({height * 0.8, height},
                   [=, &page](const Rect& rect) { drawMedal(page, medal, rect.centre(), height, opacity); });
}

Widget medalCount(const Page& page, game::Medal rank, int count) {
    return row({medal(page, rank, 28, count > 0 ? 1 : 0.4), label(page, tr("×{number}", count), page.note())},
               2);
}

Widget logo(const Page& page) {
    const settings::Look& look = page.look();
    const TextStyle style{74, Weight::black, look.text};
    const Widget name = row({label(page, "Mini", style), label(page, "Pong", style.in(look.accent))});
    const auto glow = [&page, &look, style](const Rect& rect) {
        const render::Typeface face = page.faceOf(style);
        const Colour colour = render::faded(look.field.borderColour, 0.9);
        const auto paint = [&] {
            return page.canvas().fonts().render("MiniPong", face, colour).glow(face.pixels / 3, colour);
        };
        page.sprite(page.canvas().sprite(render::SpriteKey("logo", face.pixels, colour), paint),
                    rect.centre());
    };
    return aligned(look.glossy ? backed(name, glow) : name, {0, 0.5});
}

Widget thumbnail(const Page& page, const game::Level& level,
                 const std::optional<settings::Palette>& palette) {
    return backed({}, [&page, &level, palette](const Rect& rect) {
        if (std::min(rect.width, rect.height) > 8) {
            drawThumbnail(page, level, palette, rect.grown(-3));
        }
    });
}

Widget placePicture(const Page& page, settings::Place place, double cornerRadius, double light) {
    return backed({}, [=, &page](const Rect& rect) {
        if (render::leavesRoomForPlaces(page.look())) {
            drawPlacePicture(page, place, rect, cornerRadius, light);
        } else {
            page.box(rect, cornerRadius,
                     {render::over(page.look().field.colour, page.look().page), cornerRadius > 0 ? 2.0 : 0,
                      render::faded(page.look().field.borderColour, light)});
        }
    });
}

void drawBrick(const Page& page, const render::Painter& painter, char symbol, const Rect& place,
               double opacity) {
    const game::BrickType& type = game::brickTypeOf(symbol);
    const Rect pixels = page.layout().toPixels(place);
    page.canvas().draw(brickSprite(painter, symbol, type.hits, pixels.size()), pixels.centre(), 0,
                       opacity * (type.kind->isHidden ? 0.55 : 1));
}

void drawPickup(const Page& page, const render::Painter& painter, game::Pickup pickup, const Rect& place,
                double opacity) {
    constexpr double kAspect = 1.8;
    constexpr double kMinPixels = 4;
    const Rect pixels = page.layout().toPixels(place);
    const double height = std::max(kMinPixels, std::min(pixels.height * 0.92, pixels.width / kAspect));
    page.canvas().draw(pickupSprite(painter, pickup, {height * kAspect, height}), pixels.centre(), 0,
                       opacity);
}

} // namespace minipong::gui
