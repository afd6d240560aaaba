#include "minipong/content/level_writer.hpp"
#include "minipong/game/parts.hpp"

#include "support/catch.hpp"
#include "support/runs.hpp"
#include "support/scene.hpp"

#include <set>

using namespace minipong;
using namespace minipong::test;

namespace {

void give(World& world, Input input) {
    Events events;
    step(world, input, events);
}

/// Ends the level at once, as if it had taken so long.
void clearIn(World& world, double seconds) {
    world.progress.clock = world.ticksOf(seconds);
    world.bricks.required = 0;
    give(world, {});
}

constexpr double kSlowly = 500;

/// Takes the first of all that is offered, and starts the next level.
void goOn(World& world) {
    while (world.run.awaitsChoice()) {
        give(world, {.choice = Choice::first});
    }
    give(world, {.players = {kServe}});
}

} // namespace

TEST_CASE("A seed draws nine different levels from three worlds, every third a boss") {
    std::set<std::string> seen;
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        const content::LevelSet run = content::drawRun(runPool(), seed);
        REQUIRE(run.levels.size() == kRunLevels);
        std::set<std::string> titles;
        for (int level = 0; level < kRunLevels; ++level) {
            titles.insert(run.levels[level].title);
            CHECK(run.levels[level].boss.has_value() == (level % 3 == 2));
            CHECK((level > 0 && run.placeOf(level) > run.placeOf(level - 1)) == (level == 3 || level == 6));
        }
        CHECK(titles.size() == kRunLevels);
        seen.merge(titles);
    }
    CHECK(seen.size() >= 60);
}

TEST_CASE("Drawn levels come back from their file as they were") {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const content::LevelSet run = content::drawRun(runPool(), seed);
        Problems problems;
        CHECK((content::readLevelSet({"run", content::writeJsonSet(run)}, problems).levels == run.levels));
        CHECK(problems.all().empty());
    }
}

TEST_CASE("A mirrored level has each brick across from where it was, while it moves") {
    const auto bricksOf = [](const Level& level) {
        World world = createWorld({}, 1, {level});
        world.progress.age = 777;
        placeParts(world);
        std::vector<Vec2> centres;
        for (int cell = 0; cell < world.bricks.size(); ++cell) {
            if (world.bricks.cells[cell].stands()) {
                centres.push_back(centreOf(world, cell));
            }
        }
        return centres;
    };
    int count = 0;
    for (const Level& level : runPool().levels) {
        CAPTURE(level.title);
        if (const std::optional<Level> mirror = content::mirrored(level)) {
            ++count;
            const std::vector<Vec2> across = bricksOf(*mirror);
            CHECK(std::ranges::all_of(bricksOf(level), [&](Vec2 centre) {
                return std::ranges::any_of(across, [&](Vec2 other) {
                    return length(other - Vec2{800 - centre.x, centre.y}) < 0.01;
                });
            }));
        }
    }
    CHECK(count > 50);
}

TEST_CASE("A level earns a pick of three, and a gold time another") {
    const auto [seconds, picks] = GENERATE(table<double, int>({{kSlowly, 1}, {5, 2}}));
    World world = newRun(runRules(), 1);
    clearIn(world, seconds);
    for (int pick = 0; pick < picks; ++pick) {
        REQUIRE(std::set(world.run.offers.begin(), world.run.offers.end()).size() == 3);
        give(world, {.players = {kServe}});
        CHECK(world.levelIndex == 0);
        const std::string name = world.run.offers[2];
        const int before = levelOf(world.build, name);
        give(world, {.choice = Choice::third});
        CHECK(levelOf(world.build, name) == before + 1);
    }
    CHECK(world.run.offers.empty());
}

TEST_CASE("A reroll brings three others while it lasts, and a skip earns one") {
    World world = newRun(runRules(), 1);
    clearIn(world, kSlowly);
    const std::vector<std::string> first = world.run.offers;
    give(world, {.choice = Choice::reroll});
    const std::vector<std::string> second = world.run.offers;
    CHECK(std::ranges::find_first_of(second, first) == second.end());
    give(world, {.choice = Choice::reroll});
    CHECK(world.run.offers == second);
    give(world, {.choice = Choice::skip});
    CHECK(buildOf(world).empty());
    CHECK(world.run.rerolls == 1);
}

TEST_CASE("What is offered does not depend on how the level was played") {
    Scene played(runRules(), content::drawRun(runPool(), 7).levels, 7);
    World idle = played.world;
    played.autoplay(5);
    clearIn(played.world, kSlowly);
    clearIn(idle, kSlowly);
    CHECK(played.world.run.offers == idle.run.offers);
}

TEST_CASE("A first run offers only open perks that the build has a use for, and the run gets tougher") {
    Rules rules = runRules();
    std::ranges::transform(rules.perkBook->feats, std::back_inserter(rules.run.lockedFeats), &Feat::name);
    World world = newRun(rules, GENERATE(1, 2, 3));
    const double shells = world.perks.boosts[Boost::shells];
    for (int level = 1; level < kRunLevels; ++level) {
        clearIn(world, 5);
        for (const std::string& name : world.run.offers) {
            const Perk& perk = *rules.perkBook.find(name);
            CHECK(perk.feat.empty());
            CHECK(std::ranges::all_of(
                perk.fuses, [&](const std::string& part) { return levelOf(world.build, part) > 0; }));
        }
        goOn(world);
    }
    CHECK(world.perks.boosts[Boost::shells] > shells + 100);
    clearIn(world, 5);
    CHECK(world.outcome == Outcome::won);
    CHECK_FALSE(world.run.awaitsChoice());
}

TEST_CASE("Two perks that fuse bring their fusion, and four levels of a family its mastery") {
    Rules rules = runRules();
    rules.perks = {{"static", 3}, {"hatchery", 1}};
    World world = newRun(rules, 1);
    clearIn(world, kSlowly);
    give(world, {.choice = Choice::reroll});
    const auto fusion = std::ranges::find(world.run.offers, "ballLightning");
    REQUIRE(fusion != world.run.offers.end());
    give(world, {.choice = offerAt(static_cast<int>(fusion - world.run.offers.begin()))});
    CHECK(levelOf(world.build, "storm") == 1);
    CHECK(levelOf(world.build, "swarm") == 0);
}

TEST_CASE("A curse lasts for one level, and pays when that is cleared") {
    int cursedRuns = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        World world = newRun(runRules(), seed);
        clearIn(world, kSlowly);
        give(world, {.choice = Choice::skip});
        if (!world.run.offersCurse) {
            continue;
        }
        ++cursedRuns;
        const Perk& curse = *world.rules.perkBook.find(world.run.curse);
        give(world, {.choice = Choice::second});
        goOn(world);
        CHECK(levelOf(world.build, curse.name) == 1);
        clearIn(world, kSlowly);
        CHECK(levelOf(world.build, curse.name) == 0);
        CHECK(world.run.picks == (curse.reward == Reward::pick ? 2 : 1));
        CHECK(world.players[0].lives == (curse.reward == Reward::life ? 4 : 3));
    }
    CHECK(cursedRuns > 3);
    CHECK(cursedRuns < 12);
}

TEST_CASE("A boss gives no lives back in a run, and counts towards a feat") {
    World world = newRun(runRules(), 1, {.first = 2});
    world.players[0].lives = 1;
    CHECK(featsDone(world).empty());
    clearIn(world, kSlowly);
    CHECK(world.players[0].lives == 1);
    CHECK(featsDone(world) == std::vector<std::string>{"firstBoss"});
}
