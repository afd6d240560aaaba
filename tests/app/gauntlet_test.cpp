#include "minipong/game/perks.hpp"

#include "runs.hpp"

using namespace minipong;
using namespace minipong::test;

TEST_CASE("The title leads to a first run, which has few perks and no rewind") {
    const Scratch folder;
    Desk desk(folder.folder());
    desk.tap({kDown, kEnter});
    CHECK(desk.shows("16 of 68"));
    desk.tap({kEnter, kSpace});
    REQUIRE(desk.world() != nullptr);
    CHECK(desk.world()->levels.size() == 9);
    CHECK(desk.world()->rules.run.lockedFeats.size() == desk.world()->rules.perkBook->feats.size());
    desk.wait(0.5, 10);
    const game::Tick before = desk.world()->tick;
    Desk::key(SDL_SCANCODE_R, true);
    desk.wait(0.2, 10);
    CHECK(desk.world()->tick > before);
    CHECK_FALSE(desk.shows("Rewind"));
}

TEST_CASE("A run that is left in mid-choice comes back to the same offers") {
    const Scratch folder;
    std::vector<std::string> offers;
    {
        Desk desk(folder.folder());
        startQuickRun(desk);
        clearLevel(desk);
        desk.wait(0.5, 10);
        const std::vector<std::string> first = desk.world()->run.offers;
        desk.tap({SDL_SCANCODE_TAB});
        offers = desk.world()->run.offers;
        CHECK(offers != first);
        desk.close();
    }
    Desk desk(folder.folder());
    desk.tap({kEnter});
    desk.wait(2, 10);
    REQUIRE(desk.world()->run.offers == offers);
    desk.clickOn(desk.world()->rules.perkBook.find(offers[1])->title);
    CHECK(levelOf(desk.world()->build, offers[1]) == 1);
}

TEST_CASE("A win opens the next step and the perks of its feats, unless the run was custom") {
    const bool isCustom = GENERATE(false, true);
    const Scratch folder;
    {
        Desk desk(folder.folder(), {.assignments = {isCustom ? "game.lives=9" : "game.lives=3"}});
        startQuickRun(desk);
        for (int level = 0; level < 9; ++level) {
            clearAndChoose(desk);
        }
        REQUIRE(desk.world()->outcome == game::Outcome::won);
        CHECK(desk.shows("On to step 2") == !isCustom);
        desk.close();
    }
    Desk desk(folder.folder());
    CHECK(desk.context().records.unlocks().stepsWon == (isCustom ? 0 : 1));
    CHECK(desk.context().records.unlocks().feats.contains("golden") == !isCustom);
}

TEST_CASE("A friend's code gives the same run, whatever has been opened here") {
    const Scratch folder;
    Desk desk(folder.folder());
    const storage::RunTicket ticket{12345, {3, {"crowd"}}};
    const std::string code = codeOf(ticket, desk.context().configuration.of(game::kGauntlet).rules.perkBook);
    desk.tap({kDown, kEnter, kDown, kDown, kEnter});
    SDL_Event typed{};
    typed.type = SDL_TEXTINPUT;
    code.copy(static_cast<char*>(typed.text.text), code.size());
    Desk::send(typed);
    desk.tap({kEnter});
    REQUIRE(desk.world() != nullptr);
    CHECK(desk.world()->seed == ticket.seed);
    CHECK(desk.world()->rules.run == ticket.rules);
}

TEST_CASE("A saved perk file acts at once, and a broken one changes nothing") {
    const Scratch folder;
    const auto save = [&](const std::string& width) {
        folder.write("perks.json", R"({"perks": {"longBoard": {"family": "arsenal", "text": "t",
            "boosts": {"paddleWidth": )" +
                                       width + "}}}}");
    };
    save("50");
    Desk desk(folder / "data",
              {.config = folder.write("init.json",
                                      R"({"game": {"mode": "breakout", "perks": {"longBoard": 1}}})")});
    desk.tap({kSpace});
    desk.wait(0.3, 10);
    const double length = desk.world()->players[0].paddle.length;
    for (const char* width : {"125", "\"wide\""}) {
        save(width);
        desk.wait(0.5, 10);
        CHECK(desk.world()->players[0].paddle.length == Approx(1.5 * length));
    }
}
