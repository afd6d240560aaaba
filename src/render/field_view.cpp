#include "minipong/render/field_view.hpp"

#include "minipong/base/text.hpp"
#include "minipong/game/turning.hpp"
#include "minipong/render/boss_view.hpp"
#include "minipong/render/gadget_view.hpp"
#include "minipong/render/part_view.hpp"
#include "minipong/render/perk_view.hpp"
#include "minipong/render/place_art.hpp"
#include "minipong/render/place_life.hpp"

#include <utility>

namespace minipong::render {
namespace {

/// With reduced motion a turning field sways no further than this, and does not zoom.
constexpr double kGentleDegrees = 8;

} // namespace

Camera cameraFor(const game::World& world, const settings::Look& look, const Rect& area, double fraction) {
    const game::Turning& turning = world.rules.turning;
    const double degrees = world.tick == 0 ? 0 : rotationOf(world, (1 - fraction) * world.stepSeconds());
    if (!look.reducedMotion || !turning.turns()) {
        return Camera::zoomedAt(world.rules.field, area, degrees);
    }
    const double widest = turning.swing > 0 ? std::min(turning.swing, kGentleDegrees) : kGentleDegrees;
    const double share = turning.swing > 0 ? degrees / turning.swing : physics::direction(degrees).y;
    return Camera::fitting(world.rules.field, area, widest).turnedTo(widest * share);
}

void FieldView::configure(const settings::Settings& settings, Problems& problems) {
    const bool wanted = settings.look.ballStyle == settings::BallStyle::image;
    const std::optional<Path> file = wanted ? findFile(settings, ballImageFile(settings.look)) : std::nullopt;
    if (file == std::exchange(pictureFile_, file)) {
        return;
    }
    ballPicture_.reset();
    if (!file) {
        return;
    }
    try {
        ballPicture_ = loadPicture(*file);
    } catch (const std::runtime_error& error) {
        problems.warn(tr("view.ball.image: cannot read \"{file}\" ({cause}), so the ball keeps its colour",
                         ballImageFile(settings.look), messageOf(error)));
    }
}

void FieldView::draw(const Painter& painter, const Frame& frame, const Camera& camera) {
    const game::World& world = frame.world;
    const settings::Look& look = painter.look;
    const bool lively = look.effects && !look.reducedMotion;
    const Vec2 jolt =
        lively ? rotated(frame.visuals.shake(), camera.turn) * (camera.field.y * camera.scale) : Vec2{};
    const Vec2 shake{std::round(jolt.x), std::round(jolt.y)};
    const double arrival = lively ? frame.visuals.arrival() : 1;
    const double lifeSeconds = look.reducedMotion ? 0 : frame.visuals.time();

    if (camera.degrees == 0 && !look.tiled) {
        background_.drawField(painter, world, camera, arrival == 1, shake);
        drawLife(painter, camera, lifeSeconds);
        if (arrival < 1) {
            drawMovingBricks(painter, world, camera.movedBy(shake), arrival);
        }
        drawActors(painter, frame, camera.movedBy(shake));
        return;
    }

    background_.drawPage(painter);
    Painter onPage = painter;
    onPage.pageThroughField = painter.place ? background_.pageThroughField(painter) : nullptr;
    std::vector<Vec2> tiles{{0, 0}};
    if (look.tiled) {
        tiles.insert(tiles.begin(), {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}});
    }
    const Vec2 pitch = (camera.field + Vec2{1, 1} * (camera.field.y / 16)) * camera.scale;
    for (const Vec2 tile : tiles) {
        const Camera copy =
            camera.movedBy(shake + rotated({tile.x * pitch.x, tile.y * pitch.y}, camera.turn));
        drawGround(onPage, world, copy);
        if (!look.tiled) {
            drawLife(painter, camera, lifeSeconds);
        }
        drawMovingBricks(painter, world, copy, arrival);
        drawActors(painter, frame, copy);
    }
}

void FieldView::drawActors(const Painter& painter, const Frame& frame, const Camera& camera) const {
    const bool lively = painter.look.effects && !painter.look.reducedMotion;
    drawGadgets(painter, frame, camera);
    drawPulls(painter, frame, camera);
    drawParts(painter, frame, camera, lively ? frame.visuals.arrival() : 1);
    if (frame.world.hasBoss() && !frame.world.progress.cleared) {
        drawBoss(painter, frame, camera);
    }
    drawGuides(painter, frame, camera);
    if (painter.look.effects) {
        frame.visuals.draw(painter, frame.world, camera);
    }
    drawPerks(painter, frame, camera);
    drawPickupsAndShots(painter, frame, camera);
    drawPaddles(painter, frame, camera);
    drawBalls(painter, frame, camera, ballPicture_);
}

Painter painterFor(Canvas& canvas, const settings::Look& look, const content::LevelSet& set,
                   const game::World& world) {
    return {canvas, look, world.level() != nullptr ? set.paletteOf(world.levelIndex) : std::nullopt};
}

bool leavesRoomForPlaces(const settings::Look& look) {
    const settings::Look usual;
    return look.theme == usual.theme && look.glossy && look.hud == usual.hud && look.page == usual.page &&
           look.pageTop == usual.pageTop && look.pageBottom == usual.pageBottom;
}

Painter painterInPlace(Canvas& canvas, const settings::Look& look, const content::LevelSet& set,
                       const game::World& world) {
    Painter painter = painterFor(canvas, look, set, world);
    painter.place = leavesRoomForPlaces(look) ? placeOf(set, world) : std::nullopt;
    if (painter.place) {
        const settings::Fill usual = settings::Look().field;
        const PlaceArt& art = artOf(*painter.place);
        settings::Fill& field = painter.field;
        field.colour = field.colour == usual.colour ? art.shade : field.colour;
        field.borderColour = field.borderColour == usual.borderColour ? art.border : field.borderColour;
    }
    return painter;
}

} // namespace minipong::render
