#include "minipong/base/strings.hpp"
#include "minipong/storage/records.hpp"
#include "minipong/storage/run_ticket.hpp"
#include "minipong/storage/world_json.hpp"

#include "games.hpp"
#include "support/runs.hpp"

using namespace minipong;
using namespace minipong::test;

TEST_CASE("A code holds the whole ticket, forgives how it is typed, and shows any one slip") {
    const storage::RunTicket ticket{storage::runSeedOf(scramble(GENERATE(1, 2, 3))),
                                    {7, {"crowd", "tugOfWar"}}};
    const std::string code = codeOf(ticket, shippedPerks());
    CHECK(code.size() == 11);
    CHECK(storage::ticketOf(code, shippedPerks()) == ticket);
    std::string typed = " " + lowerCase(code);
    std::ranges::replace(typed, '0', 'O');
    std::ranges::replace(typed, '-', ' ');
    CHECK(storage::ticketOf(typed, shippedPerks()) == ticket);
    for (std::size_t place = 0; place < code.size(); ++place) {
        for (const char digit : std::string_view("0123456789ABCDEFGHJKMNPQRSTVWXYZ")) {
            std::string slipped = code;
            slipped[place] = digit;
            CHECK(storage::ticketOf(slipped, shippedPerks()).has_value() == (slipped == code));
        }
    }
}

TEST_CASE("The daily run changes at midnight UTC, and has all perks") {
    using namespace std::chrono_literals;
    const storage::Time midnight = std::chrono::sys_days(2027y / 3 / 1);
    const storage::RunTicket today = storage::dailyTicket(midnight);
    CHECK(storage::dailyTicket(midnight + 24h - 1s) == today);
    CHECK(storage::dailyTicket(midnight - 1s).seed != today.seed);
    CHECK(today.rules == RunRules{});
    CHECK(labelOf(today.course()).english() == "Daily run 2027-03-01");
}

TEST_CASE("A run with a wild build goes on the same after being stored at any moment") {
    const std::uint64_t seed = GENERATE(1, 2, 3, 4);
    Rules rules = runRules();
    rules.lives = 0;
    rules.perks = randomFullBuild(seed);
    World world = newRun(rules, seed, {.first = 7});
    int choices = 0;
    while (world.outcome == Outcome::playing && world.secondsOf(world.tick) < 900) {
        World stored =
            storage::worldOf(storage::stateFromJson(storage::stateToJson(world)), rules, world.levels);
        choices += stored.run.awaitsChoice() ? 1 : 0;
        for (int tick = 0; tick < 200; ++tick) {
            Events events;
            step(world, {.autoplay = true}, events);
            step(stored, {.autoplay = true}, events);
        }
        REQUIRE(hashOf(stored) == hashOf(world));
    }
    CHECK(world.outcome == Outcome::won);
    CHECK(choices > 0);
}

TEST_CASE("A save and a replay of a run carry their own perks and levels, and their choices") {
    const Scratch folder;
    Problems problems;
    Rules rules = runRules();
    const std::array sources{readFile("config/perks.json"),
                             Source{"mine", R"({"perks": {"doom": {"family": "blast",
        "text": "t", "rules": {"on": "second", "do": "blast", "amount": 1000, "power": 10}}}})"}};
    rules.perkBook = settings::readPerks(sources, problems);
    rules.perks = {{"doom", 1}};
    StoredGame game(folder, rules, storage::levelsOfRun({"", runPool()}, {3}), 0);
    Events events;
    while (!game.world().run.awaitsChoice()) {
        game.play(0.25);
    }
    REQUIRE(game.save(problems));

    StoredGame resumed = resumeLast(folder, problems);
    CHECK(messagesOf(problems) == "");
    CHECK(resumed.world().run == game.world().run);
    for (StoredGame* each : {&game, &resumed}) {
        each->timeline.step({.choice = Choice::reroll}, events);
        each->timeline.step({.choice = Choice::second}, events);
        each->play(8);
    }
    CHECK(resumed.world().levelIndex > 0);
    CHECK(hashOf(resumed.world()) == hashOf(game.world()));
    CHECK(hashAtEndOf(resumed.replay()) == hashOf(game.world()));
}

TEST_CASE("Changed perks, and perks from the settings, make a run custom; its step does not") {
    Rules rules = runRules();
    rules.run = {4, {"crowd"}};
    CHECK(storage::areStandard(rules));
    rules.perks = {{"arc", 1}};
    CHECK_FALSE(storage::areStandard(rules));
    rules.perks.clear();
    rules.perkBook = settings::storedPerks(Json::object());
    CHECK_FALSE(storage::areStandard(rules));
}

TEST_CASE("What two copies of the game have opened is all kept") {
    const Scratch folder;
    Problems problems;
    storage::Records first(folder.folder(), problems);
    storage::Records second(folder.folder(), problems);
    first.note({{"crowd"}, {"arc"}, 2});
    second.note({{"golden"}, {}, 1});
    REQUIRE(first.save(problems));
    REQUIRE(second.save(problems));
    CHECK(storage::Records(folder.folder(), problems).unlocks() ==
          storage::Unlocks{{"crowd", "golden"}, {"arc"}, 2});
}
