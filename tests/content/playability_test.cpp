#include "minipong/content/level_set.hpp"
#include "minipong/settings/settings.hpp"

#include "support/catch.hpp"
#include "support/scene.hpp"
#include "support/scratch.hpp"

#include <map>
#include <set>

// Samples of what the benchmark program sweeps in full.

using namespace minipong;
using namespace minipong::test;

namespace {

std::vector<Level> campaign() {
    Problems problems;
    return content::readLevelSet(readFile("assets/levels/campaign.json"), problems).levels;
}

Rules endless() {
    return {.lives = 0};
}

/// By name, so that a set that both packages have counts once.
std::map<std::string, content::LevelSet> communitySets(Problems& problems) {
    std::map<std::string, content::LevelSet> sets;
    for (const char* folder : {"/usr/share/games/lbreakout2/levels", "/usr/share/games/lbreakouthd/levels"}) {
        std::error_code notInstalled;
        for (const auto& entry : std::filesystem::directory_iterator(folder, notInstalled)) {
            sets[entry.path().filename()] = content::readLevelSet(readFile(entry.path()), problems);
        }
    }
    return sets;
}

} // namespace

TEST_CASE("The campaign is forty levels in five worlds, with every kind of brick and pickup") {
    Problems problems;
    const content::LevelSet set = content::readLevelSet(readFile("assets/levels/campaign.json"), problems);
    CHECK(messagesOf(problems) == "");
    CHECK(set.levels.size() == 40);
    std::set<std::string> worlds;
    for (const content::Chapter& chapter : set.chapters) {
        worlds.insert(chapter.name);
    }
    CHECK(worlds.size() == 5);

    std::string bricks;
    std::string pickups;
    for (const Level& level : set.levels) {
        bricks += cellsOf(level);
        pickups += cellsOf(level, &Level::pickups);
        for (const PartPlan& part : level.parts) {
            bricks += cellsOf(part, &PartPlan::bricks);
            pickups += cellsOf(part, &PartPlan::pickups);
        }
    }
    for (const char symbol : std::string_view("dcvz*!#@ELo+=|X")) {
        CAPTURE(symbol);
        CHECK(bricks.contains(symbol));
    }
    for (const PickupType& type : pickupTypes()) {
        CAPTURE(type.id);
        CHECK(pickups.contains(type.symbol));
    }
}

TEST_CASE("Each world of the campaign ends with a boss of three phases, and at least thirty levels move") {
    int moving = 0;
    for (int number = 0; const Level& level : campaign()) {
        CAPTURE(level.title);
        CHECK((level.boss ? level.boss->phases.size() : 0) == (++number % 8 == 0 ? 3 : 0));
        moving += std::ranges::any_of(level.parts, [](const PartPlan& part) { return !part.motion.empty(); })
                      ? 1
                      : 0;
    }
    CHECK(moving >= 30);
}

TEST_CASE(
    "The computer wins each campaign level within six minutes, and a paddle that never moves loses it") {
    const std::vector<Level> levels = campaign();
    for (const Level& level : levels) {
        CAPTURE(level.title);
        Scene played(endless(), {level});
        played.autoplay(360);
        CHECK(played.world.outcome == Outcome::won);

        Scene idle(Rules{}, {level});
        idle.run(360, kServe);
        CHECK(idle.world.outcome == Outcome::lost);
    }
}

TEST_CASE("All 137 community sets load whole, and their hardest cases end") {
    Problems problems;
    const std::map<std::string, content::LevelSet> sets = communitySets(problems);
    if (sets.empty() && !std::filesystem::exists("/etc/debian_version")) {
        WARN("Skipped: it needs Debian's lbreakout2-data and lbreakouthd-data.");
        return;
    }
    std::array<int, 3> totals{};
    for (const auto& [name, set] : sets) {
        for (const Level& level : set.levels) {
            totals = {totals[0] + 1, totals[1] + level.brickCount(), totals[2] + level.requiredCount()};
        }
    }
    CHECK(messagesOf(problems) == "");
    REQUIRE(sets.size() == 137);
    CHECK(totals == std::array{3436, 457'452, 369'626});

    // Sealed, hidden bonuses, empty, all invisible, and full.
    for (const auto& [name, number] :
         {std::pair{"Blues", 13}, {"Blues", 16}, {"LBreakout2", 21}, {"Abc", 32}, {"Chaos", 8}, {"Afl", 2}}) {
        CAPTURE(name, number);
        Scene scene(endless(), {sets.at(name).levels.at(number - 1)});
        scene.autoplay(1800);
        CHECK(scene.world.outcome == Outcome::won);
    }
}

TEST_CASE(
    "Each Pong opponent beats the one below it in at least seven matches of ten, and every match ends") {
    constexpr int kMatches = 10;
    const int stronger = GENERATE(1, 2, 3, 4);
    Rules rules = settings::defaultsFor(kPong).rules;
    rules.autoplayer = static_cast<Opponent>(stronger);
    rules.opponent = static_cast<Opponent>(stronger - 1);
    int wins = 0;
    for (int seed = 1; seed <= kMatches; ++seed) {
        Scene match(rules, {}, seed);
        match.autoplay(3600);
        REQUIRE(match.world.outcome != Outcome::playing);
        wins += match.world.outcome == Outcome::won ? 1 : 0;
    }
    CAPTURE(stronger);
    CHECK(wins >= kMatches * 7 / 10);
}
