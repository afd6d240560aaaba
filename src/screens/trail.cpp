#include "minipong/screens/trail.hpp"

#include "minipong/gui/pictures.hpp"
#include "minipong/gui/widgets.hpp"
#include "minipong/render/place_art.hpp"

namespace minipong::screens {
namespace {

using gui::Rect;
using gui::Vec2;

/// A boss's stop is so much larger than a level's.
constexpr double kBossScale = 1.65;
constexpr double kDotSpacing = 9;

struct TrailLayout {
    double diameter;
    std::vector<Vec2> centres{};
};

TrailLayout layOutTrail(const std::vector<Stop>& stops, const Rect& room, bool climbs) {
    // A path that climbs has no room to spare, so its bonus round stands beside the last level.
    const bool branches = climbs && stops.back().kind == Stop::Kind::bonus;
    const std::size_t inLine = stops.size() - (branches ? 1 : 0);
    const auto lengthOf = [&](std::size_t index) {
        return stops[index].kind == Stop::Kind::boss ? kBossScale : 1;
    };
    double steps = 0;
    for (std::size_t index = 0; index < inLine; ++index) {
        steps += lengthOf(index);
    }
    const double step = (climbs ? room.height : room.width) / steps;
    const double breadth = climbs ? room.width : room.height;
    TrailLayout layout{std::round(std::clamp(std::min(step * 0.78, breadth * 0.36), 8.0, 54.0))};

    // `side` is from -1 to 1.
    const auto pointAt = [&](double along, double side) {
        const double across = side * std::max(0.0, breadth - layout.diameter * 1.5) / 2;
        return climbs ? Vec2{room.centre().x + across, room.bottom() - along}
                      : Vec2{room.x + along, room.centre().y + across};
    };
    // Each world has bends of its own: so many radians from stop to stop.
    const double turn = 1.05 + 0.9 * std::fmod(0.3 * stops.front().number, 1.0);
    constexpr double kSwing = 0.85;
    constexpr double kLastPhase = 2.55;
    double along = 0;
    for (std::size_t index = 0; index < inLine; along += step * lengthOf(index++)) {
        // It winds back from the last stop, which leaves room for the bonus round in every world.
        const double side = -kSwing * std::sin(turn * static_cast<double>(inLine - 1 - index) + kLastPhase);
        layout.centres.push_back(pointAt(along + step * lengthOf(index) / 2, side));
    }
    if (branches) {
        layout.centres.push_back(pointAt(along - step * 0.5, 0.8));
    }
    return layout;
}

/// On the smooth curve through all of `points`, `share` of the way from that one to the next.
Vec2 onCurve(const std::vector<Vec2>& points, std::size_t index, double share) {
    const Vec2 from = points[index];
    const Vec2 to = points[index + 1];
    const Vec2 leaving = from + (to - points[index == 0 ? 0 : index - 1]) / 6;
    const Vec2 arriving = to - (points[std::min(index + 2, points.size() - 1)] - from) / 6;
    const Vec2 middle = lerp(leaving, arriving, share);
    return lerp(lerp(lerp(from, leaving, share), middle, share),
                lerp(middle, lerp(arriving, to, share), share), share);
}

void drawPath(const gui::Page& page, const std::vector<Stop>& stops, const std::vector<Vec2>& centres) {
    for (std::size_t index = 0; index + 1 < stops.size(); ++index) {
        const bool isWalked = stops[index + 1].result.isOpen;
        render::Sprite& dot = dotSprite(page.canvas(), (isWalked ? 2.2 : 1.6) * page.layout().unit,
                                        render::faded(page.look().text, isWalked ? 0.9 : 0.35));
        const int dots = static_cast<int>(length(centres[index + 1] - centres[index]) / kDotSpacing);
        for (int step = 1; step < dots; ++step) {
            page.sprite(dot, onCurve(centres, index, static_cast<double>(step) / dots));
        }
    }
}

void drawHalo(const gui::Page& page, const Rect& disc, double brightness) {
    const Rect pixels = page.layout().toPixels(disc.grown(5));
    page.canvas().draw(
        glowSprite(page.canvas(), pixels.size(), pixels.width, pixels.width * 0.6, page.look().accent),
        pixels.centre(), 0, brightness);
    page.box(disc.grown(6), disc.width, {page.look().field.colour, 3, page.look().text});
}

/// One that is cleared has its world's colour, one that waits to be played is bright, and one that is closed
/// is hollow.
settings::Fill fillOf(const settings::Look& look, const Stop& stop) {
    const gui::Colour ground = render::over(look.field.colour, look.page);
    const gui::Colour colour = look.theme == settings::Theme::neon ? stop.colour : look.dimText;
    if (!stop.result.isOpen) {
        return {render::faded(ground, 0.8), 1.5, render::faded(look.dimText, 0.5)};
    }
    return stop.result.isCleared ? settings::Fill{render::lit(colour, 0.12), 2, render::lit(colour, 0.55)}
                                 : settings::Fill{render::lit(colour, 0.92), 2.5, colour};
}

void drawStop(const gui::Page& page, const Stop& stop, const Rect& room) {
    const settings::Look& look = page.look();
    const storage::LevelResult& result = stop.result;
    const double size = std::round(room.width * stop.scale * (result.isOpen || stop.halo > 0 ? 1 : 0.86));
    const Rect disc = Rect::around(room.centre(), {size, size});
    const settings::Fill fill = fillOf(look, stop);
    const gui::Colour ink = result.isOpen ? render::inkOn(fill.colour) : look.dimText;
    if (stop.halo > 0) {
        drawHalo(page, disc, stop.halo);
    }
    page.box(disc, size, fill);
    if (stop.kind == Stop::Kind::level) {
        page.write(disc, page.say(plainNumber(stop.number)),
                   gui::TextStyle{std::round(size * 0.43), gui::Weight::bold, ink}.centred());
    } else {
        page.icon(stop.kind == Stop::Kind::boss ? "crown" : "star", disc.centre(), std::round(size * 0.56),
                  ink);
    }

    if (stop.kind != Stop::Kind::bonus) {
        const double height = std::round(std::min(size * 0.8, 36.0));
        const Vec2 pinnedAt = disc.centre() + Vec2{size * 0.42 + height * 0.2, size * 0.22};
        award(page, result, height).draw(Rect::around(pinnedAt, {height, height}));
    } else if (!result.isOpen && stop.number > 0) {
        const gui::Widget icon = gui::drawing({12, 15}, [&page](const Rect& rect) {
            page.icon("medal", rect.centre(), rect.height, page.look().gold);
        });
        centred(
            gui::row({icon, label(page, tr("{count} more", stop.number), page.caption().in(look.text))}, 3))
            .draw(Rect::around({disc.centre().x, room.bottom() + 13}, {84, 20}));
    }
}

} // namespace

std::vector<Stop> stopsOf(const content::LevelSet& set, game::LevelSpan world,
                          const storage::Progress& progress, bool hasBonus) {
    const settings::Colour colour = render::artOf(set.placeOf(world.first)).border;
    std::vector<Stop> stops;
    for (int level = world.first; level <= world.last; ++level) {
        stops.push_back({level == world.last || set.levels[level].boss ? Stop::Kind::boss : Stop::Kind::level,
                         level + 1, progress[level], colour});
    }
    if (hasBonus) {
        const int needed = progress.medalsToBonus(world);
        stops.push_back({Stop::Kind::bonus,
                         progress[world.first].isOpen ? needed : 0,
                         {.isOpen = needed == 0},
                         settings::Look().gold});
    }
    return stops;
}

gui::Widget trail(const gui::Page& page, std::vector<Stop> stops, bool climbs, const StopWrapper& wrap) {
    const auto place = [&page, stops = std::move(stops), climbs, wrap](const Rect& rect,
                                                                       gui::DrawList& list) {
        const TrailLayout layout = layOutTrail(stops, rect, climbs);
        list.strokes.emplace_back([&page, stops, layout] { drawPath(page, stops, layout.centres); });
        for (int index = 0; const Stop& stop : stops) {
            const double size = layout.diameter * (stop.kind == Stop::Kind::boss ? kBossScale : 1);
            const gui::Widget picture =
                gui::drawing({size, size}, [&page, stop](const Rect& room) { drawStop(page, stop, room); });
            (wrap ? wrap(index, picture) : picture)
                .place(Rect::around(layout.centres[index], {size, size}).grown(6), list);
            ++index;
        }
    };
    return {[](double /*maxWidth*/) { return Vec2{}; }, place};
}

gui::Widget award(const gui::Page& page, const storage::LevelResult& result, double height) {
    // A dark rim sets a medal off from whatever it is pinned to.
    const auto rim = [&page, height](const Rect& rect) {
        page.sprite(dotSprite(page.canvas(), height * 0.36 * page.layout().unit, page.look().page),
                    rect.centre() + Vec2{0, height * 0.16});
    };
    if (result.medal() != game::Medal::none) {
        return backed(medal(page, result.medal(), height), rim);
    }
    if (result.custom && result.custom->medal != game::Medal::none) {
        return backed(medal(page, result.custom->medal, height, 0.5), rim);
    }
    const auto tick = [&page](const Rect& rect) {
        page.box(rect, rect.width, {page.look().good, 1.5, page.look().field.colour});
        page.icon("tick", rect.centre(), std::round(rect.height * 0.7), render::inkOn(page.look().good));
    };
    return result.isCleared ? gui::drawing(Vec2{height, height} * 0.7, tick) : gui::Widget();
}

} // namespace minipong::screens
