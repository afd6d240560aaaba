#include "minipong/storage/progress.hpp"

#include "support/catch.hpp"
#include "support/levels.hpp"

using namespace minipong;

namespace {

/// Two worlds of four levels, each with as many bricks as its number, and a closing picture.
storage::NamedSet twoWorlds(const std::string& file) {
    storage::NamedSet named{file, {.title = "Two", .chapters = {{"Up", 0}, {"Down", 4}}}};
    for (std::size_t bricks = 1; bricks <= 8; ++bricks) {
        named.set.levels.push_back(test::levelOf({std::string(bricks, 'd')}));
    }
    named.set.levels.push_back(test::levelOf({"E"}));
    return named;
}

} // namespace

TEST_CASE("A seed always gives the same shuffle, with each level once and in its own world") {
    const auto whole = std::make_shared<const storage::NamedSet>(twoWorlds("two.json"));
    const storage::SharedSet shuffled = arranged(whole, {storage::Course::Kind::shuffled}, 5);
    CHECK(shuffled->origin.levels == std::vector{4, 3, 2, 6, 5, 0, 1, 7, 8});
    CHECK(arranged(whole, {storage::Course::Kind::shuffled}, 6)->origin.levels != shuffled->origin.levels);
    for (int level = 0; level < 9; ++level) {
        CHECK(shuffled->set.levels[level] == whole->set.levels[shuffled->levelInWhole(level)]);
        CHECK(shuffled->set.chapterOf(level)->name ==
              whole->set.chapterOf(shuffled->levelInWhole(level))->name);
    }
}

TEST_CASE("A boss rush has the bosses alone, in their order") {
    storage::NamedSet named = twoWorlds("two.json");
    named.set.levels[3].boss.emplace();
    named.set.levels[7].boss.emplace();
    const storage::SharedSet rush =
        arranged(std::make_shared<const storage::NamedSet>(named), {storage::Course::Kind::bossRush});
    CHECK(rush->origin.levels == std::vector{3, 7});
    CHECK(rush->set.chapterOf(1)->name == "Down");
}

TEST_CASE("Medals show for one difficulty, but those of any open a bonus round") {
    const storage::NamedSet campaign = twoWorlds(storage::kCampaignId);
    Problems problems;
    storage::Records records({}, problems);
    records.note({game::kBreakout, storage::kCampaignId, "normal"},
                 {0, 4, {{"#1", {9, game::Medal::gold}}, {"#2", {99}}}});
    records.note({game::kBreakout, storage::kCampaignId, "easy", false},
                 {0, 0, {{"#3", {20, game::Medal::bronze}}}});
    // A jump to the last level does not finish the campaign.
    records.note({game::kBreakout, storage::kCampaignId, "hard"}, {0, 0, {{"#9", {1}}}});

    const storage::Progress progress(records, campaign, "normal");
    const game::LevelSpan first = storage::worldsOf(campaign.set).front();
    CHECK(progress.cleared(first) == 3);
    CHECK(progress.medals(game::Medal::gold) == 1);
    CHECK(progress.medals(game::Medal::bronze) == 0);
    CHECK(progress.medalsToBonus(first) == 1);
    CHECK(progress[3].isOpen);
    CHECK_FALSE(progress[4].isOpen);
    CHECK_FALSE(progress.isFinished());
}

TEST_CASE("New colours under the same name begin no new world") {
    content::LevelSet set = twoWorlds("two.json").set;
    set.chapters = {{"Up", 0}, {"Up", 3}, {"Down", 4}};
    const std::vector<game::LevelSpan> worlds = storage::worldsOf(set);
    REQUIRE(worlds.size() == 2);
    CHECK(worlds[0].last == 3);
    CHECK(worlds[1].last == 8);
}
