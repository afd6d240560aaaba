// Plays the Gauntlet as people do. Run it through "scripts/benchmark balance", or in the checkout as
// "balance_benchmark runs|perks|builds [SEEDS [WORD]]", where the word keeps only the rows that have it.

#include "minipong/game/hash.hpp"
#include "minipong/game/person.hpp"
#include "minipong/game/step.hpp"
#include "minipong/settings/rule_names.hpp"
#include "minipong/timeline/timeline.hpp"

#include "measuring.hpp"
#include "support/runs.hpp"

#include <fmt/format.h>

#include <functional>
#include <numeric>

namespace {

using namespace minipong;
using namespace minipong::benchmark;
using game::Skill;
using game::World;

/// A game that takes longer has not ended.
constexpr double kLongestSeconds = 3600;

/// Stands for a family, for one who takes any offer and any way.
constexpr std::string_view kRandomPicks = "random";

struct Result {
    double won = 0;
    double passedFirstBoss = 0;
    double seconds = 0;
    double score = 0;
    double livesLost = 0;
    double golds = 0;
    double levels = 0;
    std::vector<std::string> feats{};
};

Result play(World world, Skill skill, std::string_view family) {
    game::People people(skill, world.seed);
    game::Random whim{world.seed};
    Result result;
    for (game::Events events; world.outcome == game::Outcome::playing; events.clear()) {
        if (world.secondsOf(world.tick) > kLongestSeconds) {
            throw std::runtime_error(fmt::format("seed {} does not end", world.seed));
        }
        game::Input input = people.play(world);
        if (input.choice != game::Choice::none) {
            input.choice = family == kRandomPicks
                               ? game::offerAt(whim.below(world.run.offersCurse ? 2 : game::kOffers))
                               : sensibleChoice(world, family);
        }
        step(world, input, events);
        result.livesLost += has(events, game::EventKind::lifeLost) ? 1 : 0;
        if (has(events, game::EventKind::levelCleared)) {
            ++result.levels;
            result.golds +=
                medalFor(world.secondsOf(world.progress.clock), *world.level()) == game::Medal::gold ? 1 : 0;
        }
    }
    result.won = world.outcome == game::Outcome::won ? 1 : 0;
    result.passedFirstBoss = result.levels >= game::kLevelsInAct ? 1 : 0;
    result.seconds = world.secondsOf(world.tick);
    result.score = static_cast<double>(world.players[0].score);
    result.feats = featsDone(world);
    return result;
}

double meanOf(const std::vector<Result>& results, double Result::* figure) {
    return std::transform_reduce(results.begin(), results.end(), 0.0, std::plus{}, std::mem_fn(figure)) /
           static_cast<double>(results.size());
}

struct Style {
    Skill skill = Skill::regular;
    int step = 1;
    std::string family{}; ///< Empty for sensible picks.
    bool isFirstRun = false;
    std::string perk{}; ///< To start with.

    std::string name() const {
        return fmt::format("`{}`, step {}, {} picks{}{}", nameOf(skill), step,
                           family.empty() ? "sensible" : family, isFirstRun ? ", first run" : "",
                           perk.empty() ? "" : ", with `" + perk + "`");
    }
};

void printRuns(const Style& style, int seeds) {
    game::Rules rules = test::runRules();
    rules.run.step = style.step;
    if (!style.perk.empty()) {
        rules.perks[style.perk] = 1;
    }
    for (const game::Feat& feat : style.isFirstRun ? rules.perkBook->feats : std::vector<game::Feat>{}) {
        rules.run.lockedFeats.push_back(feat.name);
    }
    const std::vector<Result> runs = inParallel(
        seeds, [&](int seed) { return play(test::newRun(rules, seed + 1), style.skill, style.family); });
    std::vector<double> minutes;
    std::vector<double> scores;
    std::map<std::string, int> feats;
    for (const Result& run : runs) {
        if (run.won > 0) {
            minutes.push_back(run.seconds / 60);
        }
        scores.push_back(run.score / 1000);
        for (const std::string& feat : run.feats) {
            ++feats[feat];
        }
    }
    fmt::print("| {} | {:.0f}% | {:.0f}% | {} | {:.0f}% | {:.0f} | {:.0f} |\n", style.name(),
               100 * meanOf(runs, &Result::passedFirstBoss), 100 * meanOf(runs, &Result::won),
               minutes.empty() ? ""
                               : fmt::format("{:.1f}, {:.1f}, {:.1f}", percentile(minutes, 0.1),
                                             percentile(minutes, 0.5), percentile(minutes, 0.9)),
               100 * meanOf(runs, &Result::golds) / meanOf(runs, &Result::levels), percentile(scores, 0.5),
               meanOf(runs, &Result::score) / 1000);
    for (const std::string& feat : rules.run.lockedFeats) {
        fmt::print(stderr, "The feat {} comes about in {}% of these.\n", feat, 100 * feats[feat] / seeds);
    }
}

void measureRuns(int seeds, std::string_view word) {
    std::vector<Style> styles{{},
                              {.isFirstRun = true},
                              {Skill::novice},
                              {Skill::expert},
                              {Skill::expert, game::kSteps / 2},
                              {Skill::expert, game::kSteps},
                              {.family = std::string(kRandomPicks)}};
    for (const game::Family& family : test::shippedPerks()->families) {
        styles.push_back({.family = family.name});
    }
    // One level cannot show what these are worth.
    for (const char* perk : {"lodestone", "safetyNet", "secondWind"}) {
        styles.push_back({.perk = perk});
    }
    fmt::print("| Player | Passes the first boss | Wins | Minutes of a win: tenth, median, nine tenths | "
               "Gold times | "
               "Median score, thousands | Mean |\n| --- | --- | --- | --- | --- | --- | --- |\n");
    for (const Style& style : styles) {
        if (style.name().contains(word)) {
            printRuns(style, seeds);
            static_cast<void>(std::fflush(stdout));
        }
    }
}

/// The first level of the second act, with endless lives.
std::vector<Result> playLevels(const std::map<std::string, int>& perks, int seeds) {
    game::Rules rules = test::runRules();
    rules.lives = 0;
    rules.perks = perks;
    return inParallel(seeds, [&](int seed) {
        return play(test::newRun(rules, seed + 1, {game::kLevelsInAct, game::kLevelsInAct}), Skill::regular,
                    {});
    });
}

/// Each perk is added to each family's first perks, at its second level.
void measurePerks(int seeds, std::string_view word) {
    const game::PerkBook& book = test::shippedPerks();
    std::map<std::string, std::map<std::string, int>> bases;
    for (const game::Perk& perk : book->perks) {
        if (perk.role == game::Perk::Role::perk && perk.feat.empty() && perk.fuses.empty()) {
            bases[perk.family][perk.name] = 1;
        }
    }
    fmt::print("| Perk | Added to | Time | Score | Lives lost |\n| --- | --- | --- | --- | --- |\n");
    std::map<std::map<std::string, int>, std::vector<Result>> known;
    for (const game::Perk& perk : book->perks) {
        for (auto [family, without] :
             perk.role == game::Perk::Role::perk && perk.name.contains(word) ? bases : decltype(bases){}) {
            without.erase(perk.name);
            for (const std::string& part : perk.fuses) {
                without[part] = 1;
            }
            if (!known.contains(without)) {
                known[without] = playLevels(without, seeds);
            }
            std::map<std::string, int> with = without;
            with[perk.name] = std::min(2, perk.levels());
            const std::vector<Result> after = playLevels(with, seeds);
            const std::vector<Result>& before = known[without];
            const auto change = [&](double Result::* figure) {
                return 100 * (meanOf(after, figure) / meanOf(before, figure) - 1);
            };
            fmt::print("| {} | {} | {:+.0f}% | {:+.0f}% | {:+.2f} |\n", perk.name, family,
                       change(&Result::seconds), change(&Result::score),
                       meanOf(after, &Result::livesLost) - meanOf(before, &Result::livesLost));
        }
    }
}

struct Extremes {
    double seconds = 0;
    std::size_t balls = 0;
    std::size_t events = 0;
    std::int64_t score = 0;
};

/// Through the last act. Throws unless it ends, and replays to the same hash.
Extremes playFullBuild(int seed) {
    game::Rules rules = test::runRules();
    rules.lives = 0;
    rules.perks = test::randomFullBuild(seed);
    timeline::Timeline game(test::newRun(rules, seed, {game::kRunLevels - game::kLevelsInAct}));
    const World& world = game.world();
    game::People people(Skill::regular, seed);
    Extremes most;
    for (game::Events events;
         world.outcome == game::Outcome::playing && world.secondsOf(world.tick) < kLongestSeconds;
         events.clear()) {
        game.step(people.play(world), events);
        most = {world.secondsOf(world.tick), std::max(most.balls, world.balls.size()),
                std::max(most.events, events.size()), world.players[0].score};
    }
    const timeline::Recording recording = game.recording();
    World again = recording.start;
    for (game::Events events; again.tick < recording.end; events.clear()) {
        step(again, recording.inputAt(again.tick), events);
    }
    if (world.outcome != game::Outcome::won || hashOf(again) != hashOf(world)) {
        throw std::runtime_error(
            fmt::format("the build of seed {} does not end, or replays differently", seed));
    }
    return most;
}

void measureBuilds(int seeds) {
    const std::vector<Extremes> all = inParallel(seeds, playFullBuild);
    const auto most = [&](auto figure) { return std::ranges::max(all, {}, figure).*figure; };
    fmt::print("All {} builds end and replay to the same hash. At most: {:.0f} s, {} balls, {} events in a "
               "step, {} points.\n",
               seeds, most(&Extremes::seconds), most(&Extremes::balls), most(&Extremes::events),
               most(&Extremes::score));
}

} // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    const auto seeds = [&](int usual) { return words.size() > 1 ? std::stoi(words[1]) : usual; };
    const std::string word = words.size() > 2 ? words[2] : "";
    if (words.at(0) == "runs") {
        measureRuns(seeds(300), word);
    } else if (words.at(0) == "perks") {
        measurePerks(seeds(40), word);
    } else {
        measureBuilds(seeds(1000));
    }
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
