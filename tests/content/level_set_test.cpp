#include "minipong/content/file_kind.hpp"
#include "minipong/content/level_set.hpp"

#include "support/catch.hpp"
#include "support/levels.hpp"
#include "support/scratch.hpp"

using namespace minipong;

namespace {

std::string lbreakoutLevel(const std::string& title, const std::string& ending = "\n") {
    std::string text = "Level:" + ending + "An author" + ending + title + ending + "Bricks:" + ending +
                       "#E@dcv*!z.....d" + ending;
    for (int row = 1; row < 36; ++row) {
        text += (row == 18 ? "Bonus:" + ending + "+t.x.........?" : "..............") + ending;
    }
    return text;
}

content::LevelSet read(const std::string& bytes) {
    Problems problems;
    return content::readLevelSet({"folder/My.Set", bytes}, problems);
}

} // namespace

TEST_CASE("An LBreakout set reads the same however it was saved") {
    const content::LevelSet clean = read(lbreakoutLevel("One") + lbreakoutLevel("Level two"));
    REQUIRE(clean.levels.size() == 2);
    CHECK(clean.title == "My.Set");
    CHECK(clean.levels[0].author == "An author");
    CHECK(clean.levels[1].title == "Level two");
    CHECK(clean.levels[0].brickCount() == 9);
    CHECK(clean.levels[0].requiredCount() == 6);
    CHECK(clean.levels[0].pickups.row(0) == "+............?");

    std::string unended = lbreakoutLevel("One") + lbreakoutLevel("Level two");
    unended.pop_back();
    const std::string bytes = GENERATE_COPY(
        as<std::string>(), unended, "Version: 2.30\n" + unended + "\n\n\n",
        "\xEF\xBB\xBF" + lbreakoutLevel("One", "\r\n") + "\r\n" + lbreakoutLevel("Level two", "\r\n"));
    CHECK(content::kindOf({"", bytes}) == content::FileKind::levelSet);
    CHECK(read(bytes).levels == clean.levels);
}

TEST_CASE("Titles are UTF-8, with bad bytes replaced") {
    CHECK(read(lbreakoutLevel("Caf\xC3\xA9")).levels[0].title == "Café");
    CHECK(read(lbreakoutLevel("Caf\xE9!")).levels[0].title == "Caf\uFFFD!");
}

TEST_CASE("A damaged LBreakout set is refused with its line") {
    const std::string good = lbreakoutLevel("One");
    const auto with = [&](const std::string& from, const std::string& to) {
        return good + std::string(good).replace(good.find(from), from.size(), to);
    };
    CHECK_THROWS_WITH(read(with("Level:", "Levle:")),
                      mentions("line 42: this line should start with \"Level:\""));
    CHECK_THROWS_WITH(read(with("An author\n", "")), mentions("line 45"));
    CHECK_THROWS_WITH(read(with("z.....d", "z")), mentions("line 46: this row has 9 cells"));
    CHECK_THROWS_WITH(read(good + good.substr(0, good.find("Bonus:"))), mentions("line 64: the file ends"));
    CHECK_THROWS_WITH(read("Version: 1.00\n"), mentions("line 2"));
}

TEST_CASE("A JSON set has any grid, worlds, and rules for all levels or for one") {
    const content::LevelSet set =
        read(R"({"Title": "Mine", "author": "Me", "rules": {"pickupSpeed": 2}, "levels": [
        {"bricks": ["d c", "*"], "pickups": ["", "t"], "gold": "30"},
        {"world": "Sea", "palette": "blue", "rules": {"tilt": 20, "shape": "Trapezoid"}, "bricks": ["E"]}]})");
    CHECK(set.title == "Mine");
    CHECK(set.levels[0].columns == 3);
    CHECK(test::cellsOf(set.levels[0]) == "d.c*..");
    CHECK(test::cellsOf(set.levels[0], &game::Level::pickups) == "...t..");
    CHECK(set.levels[0].author == "Me");
    CHECK(set.levels[0].goldSeconds == 30);
    CHECK(set.levels[1].rules ==
          game::LevelRules{.pickupSpeed = 2, .maxTilt = 20, .shape = game::PaddleShape::trapezoid});
    CHECK(set.chapterOf(0) == nullptr);
    CHECK(set.paletteOf(1)->back() == settings::rgb(0x0000ff));
}

TEST_CASE("A bad JSON set is refused with the place and the cause") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {R"({"levels": []})", "at least one level"},
        {R"({"levels": [{"bricks": ["d"]}, {}]})", "level 2: needs \"bricks\""},
        {R"({"levels": [{"bricks": ["d", "d?"]}]})", "level 1: bricks, row 2, column 2: an unknown symbol"},
        {R"({"levels": [{"bricks": ["d"], "pickups": ["++"]}]})", "pickups, row 1: goes beyond"},
        {R"({"levels": [{"bricks": ["d", 5.5, []]}]})", "bricks[2] is []"},
        {R"({"levels": [{"bricks": ["d"], "rules": {"tilt": 99}}]})", "tilt is 99"},
        {R"({"levels": [{"bricks": [")" + std::string(201, 'd') + R"("]}]})", "limit of 200 columns"},
        {R"({"format": 3, "levels": [{"bricks": ["d"]}]})", "newer version"},
    }));
    CHECK_THROWS_WITH(read(text), mentions(message));
}

TEST_CASE("A set that is installed twice is listed once, and a namesake with other levels is kept") {
    const test::Scratch scratch;
    const std::vector expected{scratch.write("own/z", "1"), scratch.write("second/a", "2"),
                               scratch.write("first/B", "3"), scratch.write("second/B", "4")};
    scratch.write("second/z", "1");
    scratch.write("own/.hidden", "5");
    CHECK(distinctFilesIn(
              {{scratch / "own"}, {scratch / "first", scratch / "missing", scratch / "second"}}) == expected);
}
