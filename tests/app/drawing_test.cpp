#include "minipong/game/bricks.hpp"
#include "minipong/game/step.hpp"
#include "minipong/play/play_picture.hpp"

#include "support/catch.hpp"
#include "support/scene.hpp"

#include <set>

using namespace minipong;
using namespace minipong::test;

namespace {

/// Draws on a surface.
struct Surface {
    /// A fingerprint of all pixels.
    std::size_t draw(const World& world) {
        canvas.beginFrame();
        field.draw({canvas, look}, {world, visuals, 1},
                   play::playCamera(gui::PageLayout(canvas.size()), world, look));
        changed = 0;
        for (const SDL_Rect& area : canvas.endFrame()) {
            changed += area.w * area.h;
        }
        return pixelsOf(*surface);
    }

    static std::size_t pixelsOf(const SDL_Surface& picture) {
        return std::hash<std::string_view>{}(
            {static_cast<const char*>(picture.pixels), static_cast<std::size_t>(picture.pitch) * picture.h});
    }

    platform::Surface surface{SDL_CreateRGBSurfaceWithFormat(0, 640, 360, 32, SDL_PIXELFORMAT_RGB888)};
    platform::Renderer renderer{SDL_CreateSoftwareRenderer(surface.get())};
    render::Canvas canvas{renderer.get(), platform::findResources()};
    render::FieldView field;
    render::VisualEffects visuals;
    settings::Look look;
    int changed = 0; ///< Pixels that the last frame drew.
};

} // namespace

TEST_CASE("A strong brick's picture changes with each hit, and the kept layer matches a fresh drawing") {
    Scene scene(Rules{}, {levelOf({"dddddd", "ddvddd"})});
    Surface target;
    std::set<std::size_t> pictures{target.draw(scene.world)};
    for (int hit = 0; hit < 4; ++hit) {
        strikeBrick(scene.world, {.cell = 8}, Strike::ordinary, scene.events);
        // Once it is gone, it looks as it did while it was invisible.
        CHECK(pictures.insert(target.draw(scene.world)).second == (hit < 3));
        CHECK(target.draw(scene.world) == Surface().draw(scene.world));
    }
}

TEST_CASE("Drawing only what has changed gives the same picture as drawing everything") {
    Level level = levelOf({"dd*ddd", "d*vd*d", "ddddgg"});
    level.parts.push_back({.at = {400, 260}});
    level.parts[0].bricks.setRow(0, "dd*dd");
    level.parts[0].columns = 5;
    level.parts[0].rows = 1;
    level.parts[0].motion.push_back({.spin = 30});
    Rules rules;
    rules.turning.rate = GENERATE(0.0, 10.0);
    World world = createWorld(rules, 1, {level});
    Surface partly;
    Surface whole;
    int partialFrames = 0;
    for (int frame = 0; frame < 100; ++frame) {
        Events events;
        for (int tick = 0; tick < 12; ++tick) {
            step(world, {.autoplay = true}, events);
        }
        partly.visuals.observe(world, events);
        partly.visuals.advance(0.05);
        whole.visuals = partly.visuals;
        whole.canvas.invalidate();
        REQUIRE(partly.draw(world) == whole.draw(world));
        partialFrames += partly.changed < whole.changed ? 1 : 0;
    }
    CHECK(world.bricks.required < world.bricks.requiredAtStart);
    CHECK(partialFrames > 20);
}

TEST_CASE("A frame that is like the last draws nothing") {
    const Scene scene(Rules{}, {levelOf({"dd"})});
    Surface target;
    target.draw(scene.world);
    CHECK(target.changed == 640 * 360);
    target.draw(scene.world);
    CHECK(target.changed == 0);
}

TEST_CASE("The page and the field are painted in their own colours") {
    Surface target;
    target.look.glossy = false;
    target.look.page = target.look.pageTop = target.look.pageBottom = settings::rgb(0x123456);
    target.look.field.colour = settings::rgb(0x654321);
    target.draw(Scene(Rules{}, {levelOf({"d"})}).world);
    const render::Image picture(*target.surface);
    CHECK(picture.at(2, 2) == target.look.page);
    CHECK(picture.at(320, 180) == target.look.field.colour);
}

TEST_CASE("Darkness hides the bricks") {
    Scene lit(Rules{}, {levelOf({"......"})});
    Scene dark(Rules{}, {levelOf({"dcz*#E"})});
    lit.world.progress.finale = false;
    dark.world.players[0].effects.set(pickupNamed("darkness"), 100);
    CHECK(Surface().draw(dark.world) == Surface().draw(lit.world));
}

TEST_CASE("Every pickup and every kind of brick has a picture of its own, without colour too") {
    Surface target;
    target.look.theme = settings::Theme::retro;
    target.look.good = target.look.bad = target.look.gold = render::kWhite;
    const render::Painter painter(target.canvas, target.look);
    std::set<std::size_t> pictures;
    for (const PickupType& type : pickupTypes()) {
        CHECK(pictures
                  .insert(Surface::pixelsOf(*pickupSprite(painter, pickupOf(type), {57, 26}).image.surface()))
                  .second);
    }
    for (const char symbol : std::string_view("dabcxyz*!#@E")) {
        CHECK(pictures
                  .insert(Surface::pixelsOf(
                      *brickSprite(painter, symbol, brickTypeOf(symbol).hits, {57, 26}).image.surface()))
                  .second);
    }
}

TEST_CASE("A turning field fits its area at every angle, and the pointer maps back onto it") {
    const double widest = GENERATE(0.0, 12.0, 180.0);
    const Rect area = GENERATE(Rect{10, 20, 864, 648}, Rect{0, 0, 300, 900});
    const render::Camera upright = render::Camera::fitting({800, 600}, area, widest);
    for (double share = -1; share <= 1; share += 1.0 / 64) {
        const render::Camera camera = upright.turnedTo(widest * share);
        for (const Vec2 corner : {Vec2{0, 0}, Vec2{800, 0}, Vec2{800, 600}, Vec2{0, 600}}) {
            CHECK(area.grown(1e-6).contains(camera.toScreen(corner)));
            CHECK(length(camera.toField(camera.toScreen(corner)) - corner) < 1e-9);
        }
    }
}

TEST_CASE("A turning field is as large as its angle allows, and zooms without a jump") {
    const Rect area = GENERATE(Rect{10, 20, 864, 648}, Rect{0, 0, 700, 900});
    double before = render::Camera::fitting({800, 600}, area, 0).scale;
    for (int tenths = 0; tenths <= 3600; ++tenths) {
        const render::Camera camera = render::Camera::zoomedAt({800, 600}, area, tenths / 10.0);
        Rect covered = Rect::around(camera.centre, {});
        for (const Vec2 corner : {Vec2{0, 0}, Vec2{800, 0}, Vec2{800, 600}, Vec2{0, 600}}) {
            covered = covered.united(Rect::around(camera.toScreen(corner), {}));
        }
        const double filled = std::max(covered.width / area.width, covered.height / area.height);
        REQUIRE(filled < 1 + 1e-9);
        // It never grows beyond its upright size.
        REQUIRE(std::max(filled, camera.scale / render::Camera::fitting({800, 600}, area, 0).scale) >
                1 - 1e-9);
        REQUIRE(std::abs(camera.scale / std::exchange(before, camera.scale) - 1) < 0.003);
    }
}
