#include "minipong/content/level_writer.hpp"

#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <set>

using namespace minipong;

namespace {

content::LevelSet readSource(const Source& source) {
    Problems problems;
    return content::readLevelSet(source, problems);
}

void checkSurvivesSaving(const content::LevelSet& set) {
    Problems problems;
    const content::LevelSet again = content::readLevelSet({"saved.json", writeJsonSet(set)}, problems);
    CHECK(std::ssize(problems.all()) == std::ranges::count(set.levels, 0, &game::Level::requiredCount));
    for (const Problem& problem : problems.all()) {
        CHECK_THAT(problem.message.english(), mentions("nothing to break"));
    }
    CHECK(again.title == set.title);
    CHECK((again.levels == set.levels));
    REQUIRE(again.chapters.size() == set.chapters.size());
    for (std::size_t index = 0; index < set.chapters.size(); ++index) {
        CHECK(again.chapters[index].name == set.chapters[index].name);
        CHECK(again.chapters[index].firstLevel == set.chapters[index].firstLevel);
        CHECK((again.chapters[index].palette == set.chapters[index].palette));
    }
}

} // namespace

TEST_CASE("A written set has one row of bricks a line") {
    const content::LevelSet set{
        .title = "Tiny",
        .levels = {{.title = "One", .author = "Ann", .columns = 2, .rows = 2, .bricks = {"de.#", 2}}}};
    CHECK(writeJsonSet(set) == R"({
  "format": 1,
  "title": "Tiny",
  "author": "Ann",
  "levels": [
    {
      "title": "One",
      "bricks": [
        "de",
        ".#"
      ]
    }
  ]
}
)");
}

TEST_CASE("Writing keeps rules, hints, gold times, authors, worlds and palettes") {
    checkSurvivesSaving(readSource({"rich.json", R"({
      "title": "\"Quoted\" \\ ä", "author": "Ann", "rules": {"ballSpeed": 1.1},
      "levels": [
        {"bricks": ["d"], "hint": "Aim", "gold": 12.5},
        {"bricks": ["dE", "*"], "pickups": [".t"], "world": "Sea", "palette": ["red", "#0000ff80"], "author": "",
         "rules": {"ballSpeed": 1, "paddleWidth": 0.5, "pickupSpeed": 2, "turn": -3, "swing": 0, "tilt": 30,
                   "bounce": "mirror", "shape": "trapezoid", "motion": "inertia"}},
        {"bricks": ["."], "world": "Sky", "author": "Bo"}
      ]})"}));
}

TEST_CASE("The campaign survives saving") {
    checkSurvivesSaving(readSource(readFile("assets/levels/campaign.json")));
}

TEST_CASE("Every installed LBreakout set survives saving") {
    int sets = 0;
    std::error_code notInstalled;
    for (const char* folder : {"/usr/share/games/lbreakout2/levels", "/usr/share/games/lbreakouthd/levels"}) {
        for (const auto& entry : std::filesystem::directory_iterator(folder, notInstalled)) {
            INFO(entry.path());
            const content::LevelSet set = readSource(readFile(entry.path()));
            checkSurvivesSaving(set);
            ++sets;
        }
    }
    INFO("scripts/test installs them: lbreakout2-data and lbreakouthd-data");
    CHECK(sets >= 137);
}

TEST_CASE("A huge level that is nearly empty takes no more room than its file gave it") {
    std::string rows = '"' + std::string(200, 'd') + '"';
    for (int row = 1; row < 200; ++row) {
        rows += R"(,"")";
    }
    const std::string file = R"({"levels": [{"bricks": [)" + rows + "]}]}";
    const content::LevelSet set = readSource({"sparse.json", file});
    CHECK(set.levels[0].rows == 200);
    CHECK(set.levels[0].bricks.rows().size() == 1);
    CHECK(writeJsonSet(set).size() < file.size() + 150);
    checkSurvivesSaving(set);
}
