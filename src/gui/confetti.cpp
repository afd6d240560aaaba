#include "minipong/gui/confetti.hpp"

#include "minipong/game/random.hpp"
#include "minipong/physics/trig.hpp"

namespace minipong::gui {

Widget confetti(const Page& page, const settings::Palette& colours, int count, double seconds) {
    if (page.look().reducedMotion || !page.look().effects) {
        return {};
    }
    return backed({}, [&page, colours, count, seconds](const Rect& rect) {
        // The same draws in each frame make a piece's place depend on nothing but the time.
        game::Random random;
        for (int piece = 0; piece < count; ++piece) {
            const double across = random.fraction();
            const double delay = random.within({-0.5, 5});
            const double heightsASecond = random.within({0.12, 0.26});
            const double degreesASecond = random.within({120, 300});
            const double fallen = (seconds - delay) * heightsASecond;
            const Vec2 turn = physics::direction(degreesASecond * (seconds - delay));
            const Vec2 centre{rect.x + across * rect.width + 14 * turn.y,
                              rect.y + std::fmod(fallen, 1.1) * rect.height};
            if (fallen > 0) {
                page.canvas().fill(
                    page.layout().toPixels(Rect::around(centre, {11, 2 + 5 * std::abs(turn.x)})),
                    colours.at(piece % colours.size()));
            }
        }
    });
}

} // namespace minipong::gui
