// Times whole frames of the real game in a real window: events, steps, drawing and presenting. Run it
// through "scripts/benchmark frames"; an argument keeps only the scenes with that word in their name.

#include "minipong/content/level_writer.hpp"

#include "measuring.hpp"
#include "support/desk.hpp"

#include <fmt/core.h>

namespace {

using namespace minipong;
using namespace minipong::benchmark;

constexpr int kFramesASecond = 60;

/// Forty small balls, each of which brings blasts and lightning, on the toughest step.
constexpr const char* kWildBuild =
    R"(game={"gauntlet": {"step": 10}, "perks": {"hatchery": 3, "escort": 3, "queenBee": 3,
    "trampoline": 2, "mitosis": 2, "clusterBomb": 1, "chainReaction": 3, "bigBang": 3, "kindling": 3, "ballLightning": 1,
    "fork": 3, "echo": 3, "thunderclap": 1, "static": 3}})";

struct Scene {
    const char* name;
    cli::Arguments arguments;
    int seconds = 60;
};

/// Levels on which every brick explodes and drops a pickup, with splits and blast balls among them.
std::string fireworks() {
    game::Level level{.columns = 14, .rows = 18};
    for (int row = 0; row < level.rows; ++row) {
        level.bricks.setRow(row, "**************");
        level.pickups.setRow(row, "t*2b1gt*2b1gt*");
    }
    return content::writeJsonSet({.title = "Fireworks", .levels = std::vector(40, level)});
}

std::vector<Scene> scenes(const test::Scratch& folder) {
    const std::string explosives = folder.write("fireworks.json", fireworks());
    const std::string turning = "game.turning.rate=40";
    const std::vector<std::string> fullHd{"window.width=1920", "window.height=1080"};
    return {
        {"Title", {}},
        {"Breakout, the whole campaign", {.mode = "breakout"}, 1800},
        {"Breakout, 252 explosives a level", {.levels = explosives}},
        {"Breakout, the same on a turning field", {.assignments = {turning}, .levels = explosives}},
        {"Breakout, boss 1", {.level = 8}, 40},
        {"Breakout, boss 2", {.level = 16}, 40},
        {"Breakout, boss 3", {.level = 24}, 40},
        {"Breakout, boss 4", {.level = 32}, 40},
        {"Breakout, boss 5", {.level = 40}, 40},
        {"Breakout, 1920×1080", {.assignments = fullHd, .mode = "breakout"}},
        {"Gauntlet, a whole run", {.mode = "gauntlet", .seed = 3}, 400},
        {"Gauntlet, 14 full perks of Swarm, Blast and Storm",
         {.assignments = {kWildBuild}, .mode = "gauntlet"},
         90},
        {"MiniPong", {.mode = "minipong"}},
        {"Pong", {.mode = "pong"}},
        {"PsychoPong", {.assignments = {turning}, .mode = "psychopong"}},
        {"PsychoPong, nine tiles", {.assignments = {turning, "view.tiled=true"}, .mode = "psychopong"}},
        {"PsychoPong, 1920×1080", {.assignments = {turning, fullHd[0], fullHd[1]}, .mode = "psychopong"}},
        {"Sandbox", {.mode = "sandbox"}},
        {"Sandbox, 20,000 balls of radius 5",
         {.assignments = {"model.ball.count=20000", "model.ball.r=5"}, .mode = "sandbox"}},
    };
}

void measure(Scene scene) {
    const test::Scratch data;
    std::vector<std::string>& assignments = scene.arguments.assignments;
    assignments.insert(assignments.begin(), {"window.width=1280", "window.height=720", "game.lives=0"});
    scene.arguments.autoplay = true;
    test::Desk desk(data.folder(), scene.arguments, "x11");
    std::vector<double> frames;
    while (std::ssize(frames) < std::ptrdiff_t{scene.seconds} * kFramesASecond &&
           (desk.world() == nullptr || desk.world()->outcome == game::Outcome::playing)) {
        frames.push_back(millisecondsOf([&] { desk.wait(1.0 / kFramesASecond, kFramesASecond); }));
    }
    fmt::print("| {} | {:.1f} | {:.1f} | {:.1f} |\n", scene.name, percentile(frames, 0.5),
               percentile(frames, 0.99), percentile(frames, 1));
}

} // namespace

int main(int argc, char** argv) try {
    const test::Scratch folder;
    fmt::print("| Scene | Median, ms | 99% under | Worst |\n| --- | --- | --- | --- |\n");
    for (const Scene& scene : scenes(folder)) {
        if (argc < 2 || std::string_view(scene.name).contains(argv[1])) {
            measure(scene);
        }
    }
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
