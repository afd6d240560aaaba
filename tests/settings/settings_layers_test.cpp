#include "minipong/settings/declaration.hpp"
#include "minipong/settings/perk_file.hpp"
#include "minipong/settings/settings_docs.hpp"

#include "support/catch.hpp"
#include "support/loaded.hpp"

#include <set>

using namespace minipong;
using game::Mode;
using test::Loaded;

TEST_CASE("Layers go from the mode's defaults through the file and its modes to the command line") {
    constexpr std::string_view kFile =
        R"({"model": {"ball": {"count": 2}}, "modes": {"pong": {"model": {"ball": {"count": 3}}}}})";
    const auto countIn = [](Loaded&& loaded, Mode mode) { return loaded.of(mode).rules.ball.count; };
    CHECK(countIn(Loaded("{}"), game::kSandbox) == 12);
    CHECK(countIn(Loaded(kFile), game::kSandbox) == 2);
    CHECK(countIn(Loaded(kFile), game::kPong) == 3);
    CHECK(countIn(Loaded(kFile, {"model.ball.count=9", "model.ball.count=4"}), game::kPong) == 4);
}

TEST_CASE("A value on the command line is JSON, or else a string") {
    const Loaded loaded("{}", {"view.ball.color=#00ff00", R"(model.ball.pos={"x":5})", "model.ball.pos.y=6",
                               "game.victory=a=b"});
    CHECK(loaded.messages().empty());
    CHECK(loaded.settings.look.ball.colour == settings::rgb(0x00ff00));
    CHECK(loaded.settings.rules.ball.start.x == game::Range{5, 5});
    CHECK(loaded.settings.rules.ball.start.y == game::Range{6, 6});
    CHECK(loaded.settings.look.texts.victory == "a=b");
}

TEST_CASE("vel displaces speed and angle from lower layers, and the reverse") {
    const Json byVelocity =
        toJson(Loaded(R"({"model": {"ball": {"speed": 9, "angle": 9}}})", {"model.ball.vel.x=5"}).settings);
    CHECK(byVelocity["model"]["ball"].contains("vel"));
    CHECK_FALSE(
        (byVelocity["model"]["ball"].contains("speed") || byVelocity["model"]["ball"].contains("angle")));

    const Loaded bySpeed(R"({"model": {"ball": {"vel": {"x": 1, "y": 2}}}})", {"model.ball.speed=7"});
    CHECK_FALSE(bySpeed.settings.rules.ball.start.hasVelocity());
}

TEST_CASE("A listed ball takes from model.ball what it leaves out") {
    const Loaded loaded(
        R"({"model": {"ball": {"r": 5, "vel": {"x": 1}}, "balls": [{"r": 9}, {"speed": 50, "pos": {"x": 7}}]}})");
    const std::vector<game::BallStart>& list = loaded.settings.rules.ball.list;
    REQUIRE(list.size() == 2);
    CHECK(list[0].radius == 9);
    CHECK(list[0].hasVelocity());
    CHECK(list[1].radius == 5);
    CHECK_FALSE(list[1].hasVelocity());
    CHECK(list[1].x == game::Range{7, 7});
}

TEST_CASE("A theme supplies only the colours that no layer names") {
    const Loaded loaded(R"({"view": {"theme": 1972, "paddle": {"color": "lime"}}})");
    CHECK(loaded.messages().empty());
    CHECK(loaded.settings.look.page == settings::rgb(0));
    CHECK(loaded.settings.look.paddle.colour == settings::rgb(0x00ff00));
}

TEST_CASE("A tutorial file opens straight in its scene, with the tutorial's look and rules") {
    const Loaded box(R"({"canvas": {"width": 320, "height": 200, "element": "c"}, "automaton": {"a": 1},
        "model": {"ball": {"pos": {"x": {"min": 0, "max": 9}, "y": 5}, "vel": {"x": {"min": 5, "max": 5}, "y": 1}}}})");
    CHECK(box.messages().empty());
    CHECK(box.settings.startMode == game::kSandbox);
    CHECK(box.settings.rules.ball.count == 1);
    CHECK(box.settings.rules.ball.start.vx->randomSign);
    CHECK(box.settings.look.field == settings::Fill{settings::rgb(0xcccccc), 2, settings::rgb(0x777777)});

    Loaded game(
        R"({"canvas": {"width": 320}, "images": {"globe": "img/globe.png"}, "game": {"welcome": "Grüß dich", "pause": "Halt"},
        "model": {"buttonStart": {}, "ball": {"pos": {"x": 5, "y": 5}}, "paddle": {"vel": {"x": 90, "y": 0}, "friction": 0.5},
                  "score": {"template": "$1 Tore", "value": 2}, "infoPanel": {"pos": {"x": 0, "y": 0}, "width": 320, "height": 20}},
        "view": {"ball": {"image": "globe"}, "score": {"font": "italic 700 15pt/2 Serif", "elementID": "s"}},
        "control": {"player": {"left": {"key": "a", "keyCode": 65}}}})");
    game.scratch.write("img/globe.png", "");
    game.problems = {};
    const settings::Settings settings = game.of(game::kMiniPong);
    CHECK(game.messages().empty());
    CHECK(settings.startMode == game::kMiniPong);
    CHECK(settings.rules.lives == 1);
    CHECK(settings.rules.ball.minAngle == 0);
    CHECK(settings.rules.paddle.bounce == game::Bounce::flip);
    CHECK(
        (settings.look.texts.welcome == "Grüß dich" && settings.look.score.font == settings::Font{20, true}));
    CHECK(settings.look.ballStyle == settings::BallStyle::image);
}

TEST_CASE(
    "The shipped settings, presets and themes are clean, and the shipped settings are the standard game") {
    for (const auto& entry : std::filesystem::recursive_directory_iterator("config")) {
        if (!entry.is_regular_file() || entry.path().filename() == "init.schema.json" ||
            entry.path().filename().string().starts_with("perks.")) {
            continue;
        }
        Loaded loaded(readFile(entry.path()).bytes);
        for (const Mode mode : game::allModes()) {
            settings::Settings settings = loaded.of(mode);
            CHECK(std::exchange(settings.rules.perkBook, {}).isEmpty() == !mode->isRun);
            CHECK((entry.path().filename() != "init.json" ||
                   settings.rules == settings::defaultsFor(mode).rules));
        }
        CHECK(loaded.messages() == "");
    }
}

TEST_CASE("The effective settings, written out, read back as they were") {
    const std::string preset = GENERATE("tutorial", "racket", "classic-breakout", "tilt", "twenty-balls");
    const Loaded original(readFile("config/presets/" + preset + ".json").bytes);
    const Loaded copy(toJson(original.settings).dump());
    CHECK(copy.messages() == "");
    CHECK(copy.settings == original.settings);
}

TEST_CASE("The generated files are up to date; scripts/update-generated rewrites them", "[generated]") {
    for (const auto& [file, content] : {std::pair{"config/init.schema.json", settings::settingsSchema()},
                                        {"config/perks.schema.json", settings::perkSchema()},
                                        {"docs/settings-reference.md", settings::settingsReference()}}) {
        if (std::getenv("MINIPONG_UPDATE_GENERATED") != nullptr) {
            writeFileSafely(file, content);
        }
        CAPTURE(file);
        CHECK((readFile(file).bytes == content));
    }
}
