#include "minipong/settings/rule_edits.hpp"

#include "support/catch.hpp"
#include "support/loaded.hpp"

using namespace minipong;

namespace {

game::Rules rulesOf(const std::string& file) {
    return test::Loaded(file).of(game::kBreakout).rules;
}

} // namespace

TEST_CASE("A game takes on the settings that were edited, and keeps its others") {
    const auto [game, before, after,
                result] = GENERATE(table<std::string, std::string, std::string, std::string>({
        {R"({"game.difficulty": "hard"})", "{}", R"({"model.paddle.speedFactor": 1.1})",
         R"({"game.difficulty": "hard", "model.paddle.speedFactor": 1.1})"},
        {R"({"model.ball.r": 20, "game.lives": 9})", R"({"model.ball.r": 20})", "{}", R"({"game.lives": 9})"},
        {R"({"model.paddle.pos.y": 9, "game.lives": 9})", R"({"model.paddle.pos.y": 9})", "{}",
         R"({"game.lives": 9})"},
        {R"({"model.ball.vel.x": 50})", "{}", R"({"model.ball.speed": 90})", R"({"model.ball.speed": 90})"},
        {R"({"model.ball.vel.x": 50, "game.lives": 9})", R"({"model.ball.vel.x": 50})", "{}",
         R"({"game.lives": 9})"},
        {R"({"model.balls": [{"r": 3}]})", "{}", R"({"game.lives": 9})",
         R"({"model.balls": [{"r": 3}], "game.lives": 9})"},
        {R"({"model.balls": [{"r": 3}]})", "{}", R"({"model.ball.count": 2})", R"({"model.ball.count": 2})"},
    }));
    Problems problems;
    const std::vector<settings::RuleEdit> edits = settings::editsBetween(rulesOf(before), rulesOf(after));
    CAPTURE(game, before, after);
    CHECK(settings::withEdits(rulesOf(game), edits, rulesOf(after), problems) == rulesOf(result));
    CHECK(test::messagesOf(problems) == "");
}

TEST_CASE("An edit that cannot work in a game's own field is reported, and changes nothing") {
    const game::Rules small = rulesOf(R"({"canvas": {"width": 200, "height": 200}})");
    const game::Rules after = rulesOf(R"({"model.ball.r": 150})");
    Problems problems;
    CHECK(settings::withEdits(small, settings::editsBetween({}, after), after, problems) == small);
    CHECK_THAT(test::messagesOf(problems), mentions("wider than the field"));
}
