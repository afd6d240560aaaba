#include "minipong/play/play_picture.hpp"
#include "minipong/render/place_picture.hpp"
#include "minipong/render/stage.hpp"

#include "support/catch.hpp"
#include "support/scene.hpp"

#include <set>

using namespace minipong;
using namespace minipong::test;
using render::Colour;
using render::Image;
using settings::Place;

namespace {

/// A game of one level in a place, drawn without its panels.
struct Outing {
    explicit Outing(Place place, Vec2 size = {1280, 720})
        : surface(SDL_CreateRGBSurfaceWithFormat(0, static_cast<int>(size.x), static_cast<int>(size.y), 32,
                                                 SDL_PIXELFORMAT_RGB888)) {
        set.chapters = {{.place = place}};
    }

    render::Painter painter() { return render::painterInPlace(canvas, look, set, world); }
    render::Camera camera() const {
        return play::playCamera(gui::PageLayout(canvas.size()), world, look).turnedTo(degrees);
    }

    Image after(double seconds) {
        visuals.advance(seconds);
        canvas.beginFrame();
        field.draw(painter(), {world, visuals, 1}, camera());
        canvas.endFrame();
        return Image(*surface);
    }

    platform::Surface surface;
    platform::Renderer renderer{SDL_CreateSoftwareRenderer(surface.get())};
    render::Canvas canvas{renderer.get(), platform::findResources()};
    render::FieldView field;
    render::VisualEffects visuals;
    settings::Look look;
    content::LevelSet set;
    World world = createWorld(Rules{}, 1, std::vector{levelOf({"dddddd"})});
    double degrees = 0;
};

/// As WCAG defines it, near enough.
double luminanceOf(Colour colour) {
    const auto linear = [](double channel) { return std::pow(channel / 255, 2.2); };
    return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) + 0.0722 * linear(colour.blue);
}

double contrastOf(Colour light, Colour dark) {
    return (luminanceOf(light) + 0.05) / (luminanceOf(dark) + 0.05);
}

/// Of the pixels in `area`, the share for which `holds(x, y)`.
template <typename Condition>
double shareOf(const Rect& area, Condition holds) {
    int count = 0;
    for (int y = static_cast<int>(area.y); y < area.bottom(); ++y) {
        for (int x = static_cast<int>(area.x); x < area.right(); ++x) {
            count += holds(x, y) ? 1 : 0;
        }
    }
    return count / (area.width * area.height);
}

bool areAlike(Colour a, Colour b) {
    return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)}) <= 3;
}

Place anyPlace() {
    return GENERATE(from_range(allOf<Place>()));
}

/// In a window of 1280 by 720, between the bricks and the paddle.
constexpr Rect kOpenField{230, 200, 820, 320};

} // namespace

TEST_CASE("A chapter has its own place or borrows the next, and so does each run of eight other levels") {
    content::LevelSet set;
    CHECK(set.placeOf(7) == Place::daybreak);
    CHECK(set.placeOf(8) == Place::wildwood);
    CHECK(set.placeOf(39) == Place::orbit);
    CHECK(set.placeOf(40) == Place::daybreak);

    set.chapters = {{.firstLevel = 0}, {.firstLevel = 20, .place = Place::orbit}, {.firstLevel = 22}};
    CHECK(set.placeOf(19) == Place::daybreak);
    CHECK(set.placeOf(21) == Place::orbit);
    CHECK(set.placeOf(22) == Place::deepBlue);
}

TEST_CASE("Every mode with players is set in a place") {
    Outing outing(Place::wildwood, {64, 36});
    for (const Mode mode : allModes()) {
        outing.world = createWorld(defaultRulesOf(mode), 1, std::vector{levelOf({"d"})});
        const std::optional<Place> place = outing.painter().place;
        CHECK(place.has_value() == mode->hasPlayers());
        CHECK((place ? nameOf(*place) : "") == (mode->hasBricks ? "wildwood" : mode->place));
    }
}

TEST_CASE("Each prop has a picture of its shape, and each picture is used") {
    const Place place = anyPlace();
    const Path folder = platform::findResources().places();
    std::set<std::string> used{"sky"};
    for (const std::span<const render::Prop> props :
         {render::artOf(place).scenery, render::artOf(place).life}) {
        for (const render::Prop& prop : props) {
            INFO(prop.art);
            const Image image =
                render::paintFigure(folder, place, prop.art, {.size = prop.size, .height = prop.size.y});
            CHECK(length(image.size() - prop.size) < 1.5);
            CHECK(std::ranges::any_of(image.pixels(), [](Colour colour) { return colour.alpha > 0; }));
            used.emplace(prop.art);
        }
    }
    for (const auto& file : std::filesystem::directory_iterator(folder / nameOf(place))) {
        INFO(file.path());
        CHECK(used.contains(file.path().stem().string()));
    }
}

TEST_CASE("A place fills a picture of any shape") {
    const Place place = anyPlace();
    const Vec2 size = GENERATE(Vec2{1, 1}, Vec2{200, 113}, Vec2{90, 700}, Vec2{900, 40});
    const Image picture = render::paintPlace(Outing(place, {8, 8}).canvas, place, size);
    CHECK(picture.size() == size);
    CHECK(std::ranges::all_of(picture.pixels(),
                              [](Colour colour) { return colour.alpha == 255 && colour != render::kBlack; }));
}

TEST_CASE("A prop that repeats leaves no gap across the window") {
    const Vec2 window = GENERATE(Vec2{1280, 720}, Vec2{720, 1280}, Vec2{3440, 1440}, Vec2{5001, 333});
    std::vector<render::Figure> tiles = render::Stage(window).figuresOf(
        {.art = "hills", .size = {300, 100}, .anchor = {0.4, 1}, .repeats = true}, 0);
    std::ranges::sort(tiles, {}, [](const render::Figure& tile) { return tile.centre.x; });
    double covered = 0;
    for (const render::Figure& tile : tiles) {
        CHECK(tile.centre.x - tile.size.x / 2 <= covered);
        covered = tile.centre.x + tile.size.x / 2;
    }
    CHECK(covered >= window.x);
}

TEST_CASE("Life is slow, never flashes, and jumps only while out of sight") {
    constexpr double kSeconds = 0.1;
    const Rect window{0, 0, 1280, 720};
    const render::Stage stage(window.size());
    for (const render::Prop& prop : render::artOf(anyPlace()).life) {
        double fastest = 0;
        double quickestFade = 0;
        std::vector<render::Figure> before = stage.figuresOf(prop, 0);
        for (int moment = 1; moment < 3000; ++moment) {
            const std::vector<render::Figure> now = stage.figuresOf(prop, moment * kSeconds);
            for (std::size_t copy = 0; copy < now.size(); ++copy) {
                const double reach = 2 * length(prop.motion.orbit) + 5;
                if (window.grown(-reach).intersects(Rect::around(now[copy].centre, now[copy].size))) {
                    fastest = std::max(fastest, length(now[copy].centre - before[copy].centre));
                }
                quickestFade = std::max(quickestFade, std::abs(now[copy].opacity - before[copy].opacity));
            }
            before = now;
        }
        INFO(prop.art);
        CHECK(fastest / kSeconds < 40);
        CHECK(quickestFade / kSeconds < 1);
    }
}

TEST_CASE("Life moves with time alone, and reduced motion stills it") {
    Outing outing(anyPlace(), {640, 360});
    outing.world.balls.clear();
    outing.look.reducedMotion = GENERATE(false, true);
    const Image first = outing.after(0);
    CHECK((outing.after(0).pixels() == first.pixels()));
    CHECK((outing.after(3).pixels() == first.pixels()) == outing.look.reducedMotion);
}

TEST_CASE("A place is dark behind the panels' text, and darker behind the field") {
    Outing outing(anyPlace());
    outing.world.balls.clear();
    for (const double seconds : {0, 11, 23}) {
        const Image picture = outing.after(seconds);
        const auto standsOut = [&](Colour colour, double contrast) {
            return [&picture, colour, contrast](int x, int y) {
                return contrastOf(colour, picture.at(x, y)) >= contrast;
            };
        };
        for (const Rect& text :
             {Rect{30, 42, 150, 310}, Rect{1094, 42, 156, 150}, Rect{1094, 580, 130, 106}}) {
            INFO(nameOf(outing.set.placeOf(0)) << " at " << text.x << ", " << text.y);
            CHECK(shareOf(text, standsOut(outing.look.dimText, 4.5)) > 0.98);
        }
        CHECK(shareOf(kOpenField, standsOut(outing.look.ball.colour, 9)) == 1);
    }
}

TEST_CASE("A place is dark behind the text of tall, square and very wide windows") {
    using Areas = std::pair<Vec2, std::vector<Rect>>;
    const auto [window, texts] =
        GENERATE(Areas{{720, 1280}, {{26, 245, 420, 80}, {26, 885, 150, 100}, {26, 1218, 350, 28}}},
                 Areas{{800, 800}, {{22, 640, 120, 80}, {22, 748, 290, 24}}},
                 Areas{{1720, 720}, {{250, 42, 150, 310}, {1314, 42, 156, 150}, {1314, 590, 130, 96}}});
    Outing outing(anyPlace(), window);
    const Image picture = outing.after(0);
    for (const Rect& text : texts) {
        INFO(nameOf(outing.set.placeOf(0)) << " at " << text.x << ", " << text.y);
        CHECK(shareOf(text, [&](int x, int y) {
                  return contrastOf(outing.look.dimText, picture.at(x, y)) >= 4;
              }) > 0.98);
    }
}

TEST_CASE("A huge window shows the same place as one of half the size, up to its last pixel") {
    const Image huge = Outing(Place::daybreak, {3839, 2159}).after(0);
    const Image half = Outing(Place::daybreak, {1920, 1080}).after(0);
    for (const Rect& corner : {Rect{0, 0, 200, 400}, Rect{1720, 900, 200, 180}}) {
        CHECK(shareOf(corner, [&](int x, int y) { return huge.at(2 * x, 2 * y) == half.at(x, y); }) == 1);
    }
}

TEST_CASE("A place shows through a turning field as through an upright one") {
    Outing outing(anyPlace());
    outing.world.balls.clear();
    const Image upright = outing.after(0);
    outing.degrees = 0.01;
    const Image turning = outing.after(0);
    CHECK(shareOf(kOpenField, [&](int x, int y) { return areAlike(upright.at(x, y), turning.at(x, y)); }) >
          0.999);
    CHECK(shareOf(kOpenField, [&](int x, int y) { return turning.at(x, y) == turning.at(640, 360); }) < 0.5);
}

TEST_CASE("The kept backdrop follows a change of place") {
    Outing outing(Place::daybreak, {640, 360});
    Outing fresh(Place::funfair, {640, 360});
    outing.degrees = fresh.degrees = GENERATE(0, 20);
    outing.after(0);
    outing.set = fresh.set;
    CHECK((outing.after(0).pixels() == fresh.after(0).pixels()));
}

TEST_CASE("Themes, and the colours that a player names, win over a place") {
    constexpr Colour kNamed = settings::rgb(0x654321);
    Outing outing(Place::deepBlue);
    outing.world.balls.clear();
    CHECK(outing.painter().field.borderColour == render::artOf(Place::deepBlue).border);

    SECTION("The field and its border") {
        outing.look.field = {kNamed, 2, render::kWhite};
        const Image picture = outing.after(5);
        CHECK(shareOf(kOpenField, [&](int x, int y) { return picture.at(x, y) == kNamed; }) == 1);
        CHECK(outing.painter().field == outing.look.field);
        CHECK(outing.painter().place);
    }
    SECTION("The page") {
        outing.look.*GENERATE(&settings::Look::page, &settings::Look::pageTop, &settings::Look::pageBottom) =
            kNamed;
        CHECK(!outing.painter().place);
        CHECK(outing.painter().field == outing.look.field);
    }
    SECTION("A theme") {
        outing.look.theme = GENERATE(settings::Theme::retro, settings::Theme::contrast);
        CHECK(!outing.painter().place);
    }
    SECTION("The tutorial's captions") {
        outing.look.hud = settings::HudStyle::captions;
        CHECK(!outing.painter().place);
    }
}
