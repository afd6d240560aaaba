/// How long each level takes, and how many lives it costs, when the computer plays it as a person does.
/// Usage: pace_benchmark SET [SEEDS [regular] [LEVEL...]]; with "regular", only that skill plays.

#include "minipong/base/files.hpp"
#include "minipong/content/level_set.hpp"
#include "minipong/game/person.hpp"
#include "minipong/game/step.hpp"

#include "measuring.hpp"

#include <fmt/format.h>

#include <functional>
#include <map>
#include <numeric>
#include <ranges>
#include <span>

namespace {

using namespace minipong;

constexpr double kGiveUpSeconds = 600;
constexpr int kUsualSeeds = 20;

enum class Button : std::uint8_t { asItLikes, never, hammered };

struct Run {
    double seconds = 0;
    int livesLost = 0;
    bool hadLightning = false;
};

Run play(const game::Level& level, game::Skill skill, Button button, int seed) {
    game::Rules rules{.lives = 0};
    rules.paddle.smash = rules.paddle.pull = button != Button::never;
    game::World world = game::createWorld(rules, seed, {level});
    game::People people(skill, seed);
    Run run;
    for (game::Events events;
         world.outcome == game::Outcome::playing && world.secondsOf(world.tick) < kGiveUpSeconds;
         events.clear()) {
        game::Input input = people.play(world);
        if (button == Button::hammered) {
            input.players[0].fire = world.tick / world.ticksOf(1.0 / 14) % 2 == 0;
        }
        step(world, input, events);
        run.livesLost +=
            static_cast<int>(std::ranges::count(events, game::EventKind::lifeLost, &game::Event::kind));
        run.hadLightning =
            run.hadLightning || std::ranges::contains(events, game::EventKind::lightning, &game::Event::kind);
    }
    run.seconds = world.secondsOf(world.progress.clock);
    return run;
}

class Runs {
public:
    void add(const Runs& more) { runs_.append_range(more.runs_); }
    void add(const Run& run) { runs_.push_back(run); }

    /// The time that this share of them stay within.
    double seconds(double share = 0.5) const {
        if (runs_.empty()) {
            return 0;
        }
        std::vector<Run> sorted = runs_;
        std::ranges::sort(sorted, {}, &Run::seconds);
        return sorted.at(static_cast<std::size_t>(share * static_cast<double>(sorted.size() - 1))).seconds;
    }

    double mean(auto valueOf) const {
        const auto sum = [&](double total, const Run& run) {
            return total + static_cast<double>(std::invoke(valueOf, run));
        };
        return std::ranges::fold_left(runs_, 0.0, sum) / std::max(1.0, static_cast<double>(runs_.size()));
    }

private:
    std::vector<Run> runs_;
};

struct Row {
    Runs regular;
    Runs withoutMoves;
    Runs hammering;
    Runs novice;
    Runs expert;

    void add(const Row& other) {
        for (const auto runs :
             {&Row::regular, &Row::withoutMoves, &Row::hammering, &Row::novice, &Row::expert}) {
            (this->*runs).add(other.*runs);
        }
    }

    void print(const std::string& name) const {
        const auto clears = [](const Run& run) { return run.livesLost < game::Rules{}.lives; };
        fmt::print(
            "| {} | {:.0f} | {:.0f} | {:.0f} | {:.2f} | {:.0f}% | {:.0f} | {:.0f} | {:.0f}% | {:.0f} |\n",
            name, regular.seconds(0.1), regular.seconds(), regular.seconds(0.9),
            regular.mean(&Run::livesLost), 100 * regular.mean(&Run::hadLightning), withoutMoves.seconds(),
            hammering.seconds(), 100 * novice.mean(clears), expert.seconds());
    }
};

Row measure(const game::Level& level, int seeds, bool regularOnly) {
    Row row;
    for (int seed = 1; seed <= seeds; ++seed) {
        row.regular.add(play(level, game::Skill::regular, Button::asItLikes, seed));
        if (regularOnly) {
            continue;
        }
        row.withoutMoves.add(play(level, game::Skill::regular, Button::never, seed));
        row.hammering.add(play(level, game::Skill::regular, Button::hammered, seed));
        row.novice.add(play(level, game::Skill::novice, Button::asItLikes, seed));
        row.expert.add(play(level, game::Skill::expert, Button::asItLikes, seed));
    }
    return row;
}

} // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    Problems problems;
    const content::LevelSet set = content::readLevelSet(readFile(words.at(0)), problems);
    const int seeds = words.size() > 1 ? std::stoi(words[1]) : kUsualSeeds;
    const bool regularOnly = words.size() > 2 && words[2] == "regular";
    const auto chosen = std::span(words).subspan(std::min<std::size_t>(words.size(), regularOnly ? 3 : 2));

    fmt::print("| Level | Regular: quickest tenth, s | Median | Nine in ten | Lives lost | Lightning | No "
               "moves | Hammering | Novice clears | Expert |\n"
               "| --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |\n");
    std::vector<int> levels;
    for (int index = 0; index < std::ssize(set.levels); ++index) {
        if (chosen.empty() || std::ranges::contains(chosen, std::to_string(index + 1))) {
            levels.push_back(index);
        }
    }
    std::vector<std::pair<std::string, Row>> worlds;
    Row all;
    const std::vector<Row> rows = benchmark::inParallel(static_cast<int>(levels.size()), [&](int place) {
        return measure(set.levels[levels[place]], seeds, regularOnly);
    });
    for (const auto& [index, row] : std::views::zip(levels, rows)) {
        row.print(fmt::format("{} {}", index + 1, set.levels[index].title));
        all.add(row);
        if (const content::Chapter* chapter = set.chapterOf(index)) {
            if (worlds.empty() || worlds.back().first != chapter->name) {
                worlds.emplace_back(chapter->name, Row{});
            }
            worlds.back().second.add(row);
        }
    }
    for (const auto& [name, row] : worlds) {
        row.print(name);
    }
    all.print("All");
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
