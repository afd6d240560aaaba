#include "minipong/storage/records.hpp"

#include "support/catch.hpp"
#include "support/loaded.hpp"

using namespace minipong;

namespace {

storage::Time timeAt(int seconds) {
    return storage::Time(std::chrono::seconds(seconds));
}

storage::Record resultOf(int game, std::int64_t score) {
    storage::Record result{score};
    result.topTen.enter({timeAt(game), score, 1, timeAt(game + 1)});
    return result;
}

/// Each placing as its name and its score.
std::string listed(const storage::TopTen& best) {
    std::string list;
    for (const storage::Placing& placing : best.placings()) {
        list += placing.player.name + std::to_string(placing.score) + " ";
    }
    return list;
}

} // namespace

TEST_CASE("A top ten holds each game once, the best first, and of equals the earlier") {
    storage::TopTen best;
    for (int game = 1; game <= 11; ++game) {
        best.enter({timeAt(game), game});
    }
    best.enter({timeAt(3), 20, 2, timeAt(50)});
    best.enter({timeAt(3), 15, 1, timeAt(60)});
    best.enter({timeAt(12), 2});
    CHECK(listed(best) == "20 11 10 9 8 7 6 5 4 2 ");
    CHECK(best.placings().front() == storage::Placing{timeAt(3), 20, 2, timeAt(50)});
    CHECK(best.rankOf(timeAt(2)) == 9);
    CHECK_FALSE(best.rankOf(timeAt(12)));
}

TEST_CASE("Two copies merge their top tens, and the name that was given last holds") {
    const test::Scratch folder;
    Problems problems;
    const storage::Category category{game::kMiniPong, "", "normal"};
    storage::Records first(folder.folder(), problems);
    first.note(category, resultOf(1, 30));
    first.sign(timeAt(1), "Ann");
    first.save(problems);

    storage::Records second(folder.folder(), problems);
    second.note(category, resultOf(2, 50));
    second.sign(timeAt(2), "Bob");
    second.sign(timeAt(1), "Cy");
    first.note(category, resultOf(3, 40));
    second.save(problems);
    first.save(problems);

    const storage::Records merged(folder.folder(), problems);
    CHECK(listed(merged.of(category).topTen) == "Bob50 40 Cy30 ");
    CHECK(merged.playerName() == "Cy");
    CHECK(merged.knownNames() == std::vector<std::string>{"Cy", "Bob"});
    CHECK(test::messagesOf(problems) == "");
}

TEST_CASE("A best score of an older format heads its top ten, once") {
    const std::string release = GENERATE("format-1", "played-with-1.0/data");
    const test::Scratch folder;
    std::filesystem::copy_file("tests/fixtures/" + release + "/records.json", folder / "records.json");
    Problems problems;
    storage::Records records(folder.folder(), problems);
    records.save(problems);
    records.reload();
    REQUIRE_FALSE(records.all().empty());
    for (const auto& [category, record] : records.all()) {
        CHECK(listed(record.topTen) == (record.bestScore > 0 ? std::to_string(record.bestScore) + " " : ""));
    }
    CHECK(test::messagesOf(problems) == "");
}

TEST_CASE("Records of the format before the top ten open whole") {
    const test::Scratch folder;
    folder.write("records.json", R"({"format": 2, "sets": {}, "records": [{"mode": "breakout",
        "levelSet": "/campaign", "variant": "hard", "standard": true, "bestScore": 900, "levelsReached": 2,
        "bestTimes": {"#1": {"level": 1, "seconds": 20, "medal": "gold"}}}]})");
    Problems problems;
    const storage::Record record =
        storage::Records(folder.folder(), problems).of({game::kBreakout, storage::kCampaignId, "hard"});
    CHECK(listed(record.topTen) == "900 ");
    CHECK(record.bestTimes.at("#1").medal == game::Medal::gold);
    CHECK(test::messagesOf(problems) == "");
}

TEST_CASE("A name is one short line, whatever was typed") {
    CHECK(storage::tidyName("  {0} %s\n") == "{0} %s");
    CHECK(storage::tidyName("ääääääääääääää") == "ääääääääääää");
    CHECK(storage::tidyName("a\xff") == "a\uFFFD");
}
