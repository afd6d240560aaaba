#include "minipong/app/report.hpp"
#include "minipong/base/text.hpp"
#include "minipong/cli/commands.hpp"
#include "minipong/cli/input_feed.hpp"
#include "minipong/cli/reports.hpp"
#include "minipong/cli/screenshot.hpp"
#include "minipong/cli/setup.hpp"
#include "minipong/game/run.hpp"
#include "minipong/game/serve.hpp"
#include "minipong/game/step.hpp"
#include "minipong/storage/run_ticket.hpp"
#include "minipong/timeline/playback.hpp"
#include "minipong/timeline/timeline.hpp"

#include <fmt/format.h>

#include <iostream>
#include <utility>

namespace minipong::cli {
namespace {

constexpr std::uint64_t kUsualSeed = 1;
constexpr double kMinute = 60;
constexpr double kDay = 24 * 60 * kMinute;

/// Steps a world for as long as the command line says, prints its states, and draws the last.
class Simulation {
public:
    Simulation(const Arguments& arguments, const Setup& setup, settings::Settings settings)
        : arguments_(&arguments), setup_(&setup), settings_(std::move(settings)) {}

    /// `advance(events)` steps `world`, or returns false if there is no more to play.
    template <typename Advance>
    void run(const game::World& world, const storage::NamedSet& levels, double usualSeconds,
             Advance advance) {
        const double lastTick =
            static_cast<double>(world.tick) +
            std::round(arguments_->seconds.value_or(usualSeconds) * world.rules.stepsPerSecond);
        render::VisualEffects visuals;
        game::Events events;
        std::optional<game::Tick> printed;
        const auto print = [&] {
            if (std::exchange(printed, world.tick) != world.tick) {
                fmt::print("{}\n", stateReport(world, arguments_->full));
            }
        };
        while (world.outcome == game::Outcome::playing && static_cast<double>(world.tick) < lastTick) {
            if (arguments_->every && (!printed || world.tick % *arguments_->every == 0)) {
                print();
                if (arguments_->inputs && !askForInput(world)) {
                    break;
                }
            }
            events.clear();
            if (!advance(events)) {
                break;
            }
            if (!arguments_->screenshot.empty()) {
                visuals.advance(world.stepSeconds());
                visuals.observe(world, events);
            }
        }
        print();
        if (!arguments_->screenshot.empty()) {
            saveScreenshot(arguments_->screenshot, {world, visuals, 1}, levels, settings_, setup_->resources);
        }
    }

    ExitStatus replay(const storage::Replay& replay) {
        timeline::Playback playback(replay.recording);
        run(playback.world(), *replay.levels, std::numeric_limits<double>::infinity(),
            [&](game::Events& events) {
                const bool goesOn = !playback.isOver();
                playback.step(events);
                return goesOn;
            });
        if (playback.divergedAt()) {
            app::printProblem(
                {Severity::error, storage::describeDivergence(replay.recording, *playback.divergedAt())});
        }
        return playback.divergedAt() ? ExitStatus::badInput : ExitStatus::fine;
    }

    void play(game::World world, storage::Replay past) {
        if (arguments_->skill) {
            people_.emplace(*arguments_->skill, world.seed);
        }
        const double usualSeconds = world.rules.mode->canBeWon ? kDay : kMinute;
        if (arguments_->record.empty()) {
            run(world, *past.levels, usualSeconds, [&](game::Events& events) {
                step(world, inputFor(world), events);
                return true;
            });
            return;
        }
        timeline::Timeline recorded(std::move(world), std::move(past.recording));
        run(recorded.world(), *past.levels, usualSeconds, [&](game::Events& events) {
            recorded.step(inputFor(recorded.world()), events);
            return true;
        });
        writeFileSafely(arguments_->record, storage::writeReplay({recorded.recording(), past.levels}));
    }

private:
    bool askForInput(const game::World& world) {
        static_cast<void>(std::fflush(stdout));
        hasNewLine_ = true;
        return feed_.advance(world);
    }

    game::Input inputFor(const game::World& world) {
        if (people_) {
            return people_->play(world);
        }
        game::Input input = feed_.input();
        input.autoplay = arguments_->autoplay;
        input.players[0].serve = !input.autoplay && canServe(world);
        // Another program gets to see the offers, and each of its lines chooses once.
        const bool hasAnswer = std::exchange(hasNewLine_, false);
        if (!world.run.awaitsChoice() || input.autoplay || (arguments_->inputs && !hasAnswer)) {
            input.choice = game::Choice::none;
        } else if (input.choice == game::Choice::none) {
            input.choice = game::Choice::first;
        }
        return input;
    }

    const Arguments* arguments_;
    const Setup* setup_;
    settings::Settings settings_;
    InputFeed feed_{std::cin};
    bool hasNewLine_ = false;
    std::optional<game::People> people_;
};

app::GameChoice choiceFor(const Setup& setup, const game::Rules& rules, std::uint64_t seed) {
    Problems problems;
    app::GameChoice choice = setup.choice;
    if (choice.mode->isRun) {
        const storage::RunTicket ticket{storage::runSeedOf(seed), rules.run};
        const app::SharedSet pool =
            app::loadSet(readFile(setup.resources.gauntlet()), setup.resources, problems);
        choice = {choice.mode, levelsOfRun(*pool, ticket), {}, ticket.seed};
    } else {
        choice.levels = choice.mode->hasBricks ? levelsToPlay(setup, problems) : storage::noSet();
    }
    app::report(problems);
    return choice;
}

} // namespace

ExitStatus simulate(const Arguments& arguments) {
    Problems problems;
    const Setup setup = loadSetup(arguments, problems);
    std::optional<storage::ResumedGame> resumed;
    if (arguments.resume) {
        resumed = loadLastSave(arguments, problems);
    }
    const game::Mode storedMode = setup.replay ? setup.replay->recording.start.rules.mode : setup.choice.mode;
    const settings::Settings settings =
        setup.settings.resolve(resumed ? resumed->saved.world.rules.mode : storedMode, problems);
    // A stored game carries its own rules, so a fault in the settings does not stop it.
    if (!app::report(problems) && !resumed && !setup.replay) {
        return ExitStatus::badInput;
    }

    Simulation simulation(arguments, setup, settings);
    if (setup.replay) {
        return simulation.replay(*setup.replay);
    }
    if (resumed) {
        simulation.play(std::move(resumed->saved.world),
                        {std::move(resumed->recording), resumed->saved.info.levels});
    } else {
        const std::uint64_t seed = arguments.seed.value_or(kUsualSeed);
        const app::GameChoice choice = choiceFor(setup, settings.rules, seed);
        const game::World start = app::createWorld(choice, settings.rules, seed);
        simulation.play(start, {timeline::Recording(start), choice.levels});
    }
    return ExitStatus::fine;
}

} // namespace minipong::cli
