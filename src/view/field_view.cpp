#include "minipong/view/field_view.hpp"

#include "minipong/data/system_text.hpp"
#include "minipong/game/turning.hpp"

#include <utility>

namespace minipong::view {
namespace {

/// With reduced motion a turning field sways no further than this.
constexpr double kGentleDegrees = 8;

double widestTurn(const game::Turning& turning, const data::Look& look) {
    if (!turning.turns()) {
        return 0;
    }
    const double widest = turning.swing > 0 ? turning.swing : 180;
    return look.reducedMotion ? std::min(widest, kGentleDegrees) : widest;
}

} // namespace

Camera cameraFor(const game::World& world, const data::Look& look, const Rect& area, double fraction) {
    const game::Turning& turning = world.rules.turning;
    const double widest = widestTurn(turning, look);
    double degrees = world.tick == 0 ? 0 : rotationOf(world, (1 - fraction) * world.stepSeconds());
    if (look.reducedMotion) {
        degrees = widest * (turning.swing > 0 ? degrees / turning.swing : physics::direction(degrees).y);
    }
    return Camera::fitting(world.rules.field, area, widest).turnedTo(degrees);
}

void FieldView::configure(const data::Settings& settings, data::Problems& problems) {
    const bool wanted = settings.look.ballStyle == data::BallStyle::image;
    const std::optional<data::Path> file =
        wanted ? findFile(settings, ballImageFile(settings.look)) : std::nullopt;
    if (file == std::exchange(pictureFile_, file)) {
        return;
    }
    ballPicture_.reset();
    try {
        ballPicture_ = file ? std::optional(loadPicture(*file)) : std::nullopt;
    } catch (const std::runtime_error& error) {
        problems.warn(fmt::format(text::kImageUnreadable, ballImageFile(settings.look), error.what()));
    }
}

void FieldView::draw(const Painter& painter, const Moment& moment, const Camera& camera) {
    const game::World& world = moment.world;
    const data::Look& look = painter.look;
    const bool lively = look.effects && !look.reducedMotion;
    const Vec2 jolt =
        lively ? rotated(moment.effects.shake(), camera.turn) * (camera.field.y * camera.scale) : Vec2{};
    const Vec2 shake{std::round(jolt.x), std::round(jolt.y)};
    const double arrival = lively ? moment.effects.arrival() : 1;

    if (!world.rules.turning.turns() && !look.tiled) {
        stage_.drawField(painter, world, camera, arrival == 1, shake);
        if (arrival < 1) {
            drawMovingBricks(painter, world, camera.movedBy(shake), arrival);
        }
        drawActors(painter, moment, camera.movedBy(shake));
        return;
    }

    stage_.drawPage(painter.canvas, look);
    std::vector<Vec2> tiles{{0, 0}};
    if (look.tiled) {
        tiles.insert(tiles.begin(), {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}});
    }
    const Vec2 pitch = (camera.field + Vec2{1, 1} * (camera.field.y / 16)) * camera.scale;
    for (const Vec2 tile : tiles) {
        const Camera copy =
            camera.movedBy(shake + rotated({tile.x * pitch.x, tile.y * pitch.y}, camera.turn));
        drawGround(painter, world, copy);
        drawMovingBricks(painter, world, copy, arrival);
        drawActors(painter, moment, copy);
    }
}

void FieldView::drawActors(const Painter& painter, const Moment& moment, const Camera& camera) const {
    drawGuides(painter, moment, camera);
    if (painter.look.effects) {
        moment.effects.draw(painter, moment.world, camera);
    }
    drawPickupsAndShots(painter, moment, camera);
    drawPaddles(painter, moment, camera);
    drawBalls(painter, moment, camera, ballPicture_);
}

} // namespace minipong::view
