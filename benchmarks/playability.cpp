// Lets the computer play the whole campaign, every community level and a Pong tournament, and prints what
// docs/performance.md reports. It exits 1 if a promise of that page is broken. Run it through
// "scripts/benchmark playability".

#include "minipong/content/level_set.hpp"
#include "minipong/game/serve.hpp"
#include "minipong/game/step.hpp"
#include "minipong/settings/settings.hpp"

#include <fmt/core.h>

#include <map>

namespace {

using namespace minipong;
using game::EventKind;
using game::Outcome;

constexpr int kCampaignSeeds = 5;
constexpr int kMatches = 100;
constexpr double kGiveUpSeconds = 7200;

struct Run {
    Outcome outcome{};
    double seconds = 0;
    double lastThreeSeconds = 0; ///< From the first moment with three bricks or fewer.
    double longestWait = 0;      ///< Between two bricks falling.
    bool endedByLightning = false;
};

Run play(game::World world, bool autoplay) {
    Run run;
    std::optional<game::Tick> lastThreeFrom;
    game::Tick lastFall = 0;
    for (game::Events events;
         world.outcome == Outcome::playing && world.secondsOf(world.tick) < kGiveUpSeconds; events.clear()) {
        step(world, {.players = {game::PlayerInput{.serve = canServe(world)}, {}}, .autoplay = autoplay},
             events);
        if (!lastThreeFrom && world.bricks.required <= 3) {
            lastThreeFrom = world.tick;
        }
        run.longestWait = std::max(run.longestWait, world.secondsOf(world.tick - lastFall));
        if (std::ranges::contains(events, EventKind::brickBroken, &game::Event::kind)) {
            lastFall = world.tick;
            run.endedByLightning = std::ranges::contains(events, EventKind::lightning, &game::Event::kind);
        }
    }
    run.outcome = world.outcome;
    run.seconds = world.secondsOf(world.tick);
    run.lastThreeSeconds = world.secondsOf(world.tick - lastThreeFrom.value_or(world.tick));
    return run;
}

struct Spread {
    double median;
    double worst;
};

Spread spreadOf(std::vector<Run> runs, double Run::* measure) {
    std::ranges::sort(runs, {}, measure);
    return {runs[runs.size() / 2].*measure, runs.back().*measure};
}

std::vector<game::Level> levelsOf(const Path& file) {
    Problems warnings;
    return content::readLevelSet(readFile(file), warnings).levels;
}

/// Prints the figures of some runs. Returns true if all were won.
bool report(const char* title, const std::vector<Run>& runs) {
    const auto won = std::ranges::count(runs, Outcome::won, &Run::outcome);
    fmt::print("{}: {} of {} runs won, {} with lightning on the last brick\n", title, won, runs.size(),
               std::ranges::count(runs, true, &Run::endedByLightning));
    for (const auto& [name, measure] : {std::pair{"whole level", &Run::seconds},
                                        {"last three bricks", &Run::lastThreeSeconds},
                                        {"longest wait for a brick", &Run::longestWait}}) {
        const Spread spread = spreadOf(runs, measure);
        fmt::print("  {:<26} median {:6.1f} s, worst {:6.1f} s\n", name, spread.median, spread.worst);
    }
    return won == std::ssize(runs);
}

bool sweepCampaign() {
    std::vector<Run> played;
    std::vector<Run> idle;
    for (const game::Level& level : levelsOf("assets/levels/campaign.json")) {
        for (int seed = 1; seed <= kCampaignSeeds; ++seed) {
            played.push_back(play(game::createWorld({.lives = 0}, seed, {level}), true));
            idle.push_back(play(game::createWorld({}, seed, {level}), false));
        }
    }
    const bool allWon = report("Campaign", played);
    const auto lost = std::ranges::count(idle, Outcome::lost, &Run::outcome);
    fmt::print("  a paddle that never moves loses {} of {}\n", lost, idle.size());
    const Spread whole = spreadOf(played, &Run::seconds);
    const Spread ending = spreadOf(played, &Run::lastThreeSeconds);
    return allWon && lost == std::ssize(idle) && whole.median <= 120 && whole.worst <= 360 &&
           ending.median <= 12 && ending.worst <= 25;
}

bool sweepCommunity() {
    std::map<Path, Path> filesByName;
    for (const char* folder : {"/usr/share/games/lbreakout2/levels", "/usr/share/games/lbreakouthd/levels"}) {
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            filesByName[entry.path().filename()] = entry.path();
        }
    }
    std::vector<Run> runs;
    for (const auto& [name, file] : filesByName) {
        for (const game::Level& level : levelsOf(file)) {
            runs.push_back(play(game::createWorld({.lives = 0}, 1, {level}), true));
        }
    }
    return report("Community levels", runs) && spreadOf(runs, &Run::longestWait).worst < 60;
}

bool playTournament() {
    bool ordered = true;
    game::Rules rules = settings::defaultsFor(game::kPong).rules;
    for (int stronger = 1; stronger < static_cast<int>(game::Opponent::human); ++stronger) {
        rules.autoplayer = static_cast<game::Opponent>(stronger);
        rules.opponent = static_cast<game::Opponent>(stronger - 1);
        std::vector<Run> matches;
        for (int seed = 1; seed <= kMatches; ++seed) {
            matches.push_back(play(createWorld(rules, seed), true));
        }
        const auto wins = std::ranges::count(matches, Outcome::won, &Run::outcome);
        const auto unfinished = std::ranges::count(matches, Outcome::playing, &Run::outcome);
        fmt::print("{} beats {} in {} of {} matches; {} unfinished, the longest {:.0f} s\n",
                   nameOf(rules.autoplayer), nameOf(rules.opponent), wins, kMatches, unfinished,
                   spreadOf(matches, &Run::seconds).worst);
        ordered = ordered && wins * 10 >= std::ptrdiff_t{kMatches} * 7 && unfinished == 0;
    }
    return ordered;
}

} // namespace

int main() {
    try {
        const std::array kept{playTournament(), sweepCampaign(), sweepCommunity()};
        return !std::ranges::contains(kept, false) ? 0 : 1;
    } catch (const std::exception& error) {
        static_cast<void>(std::fputs(error.what(), stderr));
        return 1;
    }
}
