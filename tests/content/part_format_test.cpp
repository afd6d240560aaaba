#include "minipong/content/level_writer.hpp"

#include "support/catch.hpp"
#include "support/scratch.hpp"

using namespace minipong;

namespace {

content::LevelSet setWithLevel(const std::string& members, Problems& problems) {
    return content::readLevelSet({"set.json", R"({"levels": [{)" + members + "}]}"}, problems);
}

/// The error, or else the warnings.
std::string complaintAboutLevel(const std::string& members) {
    Problems problems;
    try {
        setWithLevel(members, problems);
    } catch (const FileError& error) {
        return error.what();
    }
    return test::messagesOf(problems);
}

} // namespace

TEST_CASE("Every key of a part and a boss is read, and written back") {
    Problems problems;
    const content::LevelSet set = setWithLevel(R"(
        "backdrop": "orbit", "rules": {"timeLimit": 30},
        "boss": [{"hits": 2, "hint": "Go {on}", "attack": "Heavy", "every": 3, "volley": 2, "width": 50}, {}],
        "parts": [
          {"name": "a", "at": [1, 2.5], "angle": 3, "bricks": ["X.", "|"], "pickups": ["", "h"], "cell": [10, 12],
           "pivot": [0, 0], "round": true, "upright": true, "steers": true, "shy": 40, "hangs": true, "grows": 2,
           "motion": {"slide": [1, 2], "bob": 3, "orbit": [4, 5], "path": [[0, 1]], "swing": 6, "spin": 7,
                      "period": 8, "start": 0.5, "phases": [2]}},
          {"on": " A", "phases": [1], "mirror": true, "rope": true, "eye": 5, "mouth": 9, "portal": 1, "exit": 2,
           "current": [1, 2], "well": -3, "size": [20, 30],
           "copies": {"count": 2, "shift": [1, 2], "turn": 3, "lead": 0.1, "scale": 0.9, "color": 1, "chain": true}}])",
                                               problems);
    CHECK(test::messagesOf(problems) == "");
    const game::Level& level = set.levels.at(0);
    CHECK(level.parts.at(0).motion.at(0) == game::Motion{{1, 2}, 3, {4, 5}, {{0, 1}}, 6, 7, 8, 0.5, {2}});
    CHECK(level.parts.at(1).copies == game::Copies{2, {1, 2}, 3, 0.1, 0.9, 1, true});
    CHECK(level.parts.at(1).parent == 0);
    CHECK(level.boss.value().phases.at(0).attack == game::pickupWithId("heavy"));
    CHECK(level.requiredCount() == 2);

    const std::string text = content::writeJsonSet(set);
    CHECK_THAT(text, mentions(R"("format": 2)"));
    const content::LevelSet again = content::readLevelSet({"set.json", text}, problems);
    CHECK(again.levels == set.levels);
    CHECK(again.placeOf(0) == settings::Place::orbit);
}

TEST_CASE("What is wrong with a part or a boss is named, with its place") {
    const auto [members, message] = GENERATE(table<std::string, std::string>({
        {R"("parts": [{}, {"at": [1]}])", "level 1: part 2: at is [1], but must be [x, y]"},
        {R"("parts": [{"cell": [30, 0]}])", "part 1: cell[1] is 0, but must be a number from 6 to 400 px"},
        {R"("parts": [3])", "part 1: is 3, but must be a section"},
        {R"("parts": [{"name": [1]}])", "part 1: name is [1]"},
        {R"("parts": [{"on": "b"}, {"name": "b"}])",
         R"(part 1: is on "b", but no earlier part has that name)"},
        {R"("parts": [{"name": "b"}, {"name": "b"}])", "part 2: an earlier part has the name"},
        {R"("parts": [{"bricks": ["d%"]}])", "part 1: bricks, row 1, column 2: an unknown symbol"},
        {R"("parts": [{"bricks": ["d"], "motion": [{"spinn": 3}]}])", "part 1: motion: "},
        {R"("parts": [{"motion": [{"period": 0}]}])", "part 1: motion: period is 0"},
        {R"("parts": [{"bricks": ["d"], "portal": 2}])", "portal 2 leads nowhere"},
        {R"("parts": [{"bricks": ["d"], "copies": {"count": 9, "scale": 0.5}}])", "below the limit of 4 px"},
        {R"("parts": [{"name": "a", "copies": {"count": 64}}, {"name": "b", "on": "a", "copies": {"count": 64}},
                      {"on": "b", "copies": {"count": 64, "chain": true}}])",
         "beyond the limit of 400 parts"},
        {R"("parts": [{"bricks": ["X"], "phases": [1]}], "boss": [{}, {}])", "phase 2: has no core"},
        {R"("bricks": ["X"], "boss": {"attack": "wider"})", "phase 1: attack is \"wider\""},
        {R"("bricks": ["X"], "boss": [{}, {}, {}, {}, {}, {}])", "more than the limit of 5"},
    }));
    CHECK_THAT(complaintAboutLevel(members), mentions(message));
}
