#include "minipong/app/commands.hpp"
#include "minipong/app/screenshot.hpp"
#include "minipong/app/setup.hpp"
#include "minipong/data/reports.hpp"
#include "minipong/game/computer.hpp"
#include "minipong/game/serve.hpp"
#include "minipong/game/step.hpp"

#include <fmt/core.h>

namespace minipong::app {
namespace {

constexpr std::uint64_t kUsualSeed = 1;

/// Without --seconds, a mode that cannot be won stops after a minute, and any other after a day.
double timeLimit(const Arguments& arguments, game::Mode mode) {
    constexpr double kMinute = 60;
    constexpr double kDay = 24 * 60 * kMinute;
    const bool endless = mode == game::Mode::sandbox || mode == game::Mode::minipong;
    return arguments.seconds.value_or(endless ? kMinute : kDay);
}

game::Input idleInput(const game::World& world) {
    game::Input input;
    input.players[0].serve = canServe(world);
    return input;
}

} // namespace

ExitStatus simulate(const Arguments& arguments) {
    data::Problems problems;
    const Setup setup = loadSetup(arguments, problems);
    const data::Settings settings = setup.settings.resolve(setup.choice.mode, problems);
    if (!report(problems)) {
        return ExitStatus::badInput;
    }

    game::World world = createWorld(setup.choice, settings.rules, arguments.seed.value_or(kUsualSeed));
    const double lastTick =
        std::round(timeLimit(arguments, settings.rules.mode) * settings.rules.stepsPerSecond);
    view::Effects effects;
    game::Events events;
    while (world.outcome == game::Outcome::playing && static_cast<double>(world.tick) < lastTick) {
        if (arguments.every && world.tick % *arguments.every == 0) {
            fmt::print("{}\n", data::stateReport(world));
        }
        events.clear();
        step(world, arguments.autoplay ? autoplayInput(world) : idleInput(world), events);
        if (!arguments.screenshot.empty()) {
            effects.advance(world.stepSeconds());
            effects.observe(world, events);
        }
    }
    fmt::print("{}\n", data::stateReport(world));

    if (!arguments.screenshot.empty()) {
        saveScreenshot(arguments.screenshot, {world, effects, 1}, *setup.choice.levels, settings,
                       setup.resources);
    }
    return ExitStatus::fine;
}

} // namespace minipong::app
