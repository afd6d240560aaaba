#include "minipong/settings/perk_file.hpp"
#include "minipong/settings/perk_words.hpp"

#include "support/catch.hpp"
#include "support/loaded.hpp"

#include <nlohmann/json.hpp>

using namespace minipong;
using namespace minipong::test;

namespace {

game::PerkBook overShipped(const std::string& text, Problems& problems) {
    return settings::readPerks(std::array{readFile("config/perks.json"), Source{"perks.json", text}},
                               problems);
}

} // namespace

TEST_CASE("The shipped perks are the standard ones, however they are laid out") {
    Problems problems;
    const game::PerkBook book = overShipped("{}", problems);
    CHECK(messagesOf(problems) == "");
    INFO("After a change, kStandardPerks must be " << book->fingerprint);
    CHECK(settings::isStandard(book));
    CHECK(settings::storedPerks(parseGameJson({"", book->json})) == book);
    CHECK_FALSE(settings::isStandard(
        overShipped(R"({"perks": {"arc": {"family": "storm", "text": "Other"}}})", problems)));
}

TEST_CASE("The shipped perks are many, differ in kind, and each has its icon") {
    Problems problems;
    const game::PerkBook book = overShipped("{}", problems);
    const auto count = [&](auto test) {
        return std::ranges::count_if(book->perks, [&](const game::Perk& perk) {
            return perk.role == game::Perk::Role::perk && test(perk);
        });
    };
    CHECK(count([](const game::Perk& perk) { return perk.fuses.empty(); }) >= 60);
    CHECK(count([](const game::Perk& perk) { return perk.fuses.size() == 2; }) >= 6);
    CHECK(count([](const game::Perk& perk) { return perk.fuses.empty() && perk.feat.empty(); }) == 16);
    for (const game::Perk& perk : book->perks) {
        CAPTURE(perk.name);
        CHECK((perk.role == game::Perk::Role::step ||
               exists(Path("assets/icons/perks") / (perk.name + ".svg"))));
        CHECK_FALSE(settings::placeWithoutFigure(perk, perk.text));
        CHECK(perk.text.find_first_of("013456789") == std::string::npos);
    }
    for (const game::Feat& feat : book->feats) {
        CHECK(count([&](const game::Perk& perk) { return perk.feat == feat.name; }) > 0);
    }
}

TEST_CASE("The manual's own perk works as it stands, and its words take their figures from its data") {
    const std::string manual = readFile("docs/perks.md").bytes;
    const std::size_t start = manual.find("```json\n") + 8;
    Problems problems;
    const game::PerkBook book =
        overShipped(manual.substr(start, manual.find("```", start) - start), problems);
    CHECK(messagesOf(problems) == "");
    const game::Perk* perk = book.find("sparkler");
    REQUIRE(perk != nullptr);
    CHECK(perk->levels() == 3);
    CHECK(settings::sentenceOf(*perk, perk->text, 1).english() == "A wall lets out 1 small ball.");
    CHECK(settings::sentenceOf(*perk, perk->text, 3, 2).english() == "A wall lets out 2→4 small balls.");
    CHECK(settings::sentenceOf(*perk, "{} {{x}} %s {nothing}", 1).english() == "{} {{x}} %s {nothing}");
}

TEST_CASE("The manual explains every word of a perk file") {
    const std::string manual = readFile("docs/perks.md").bytes;
    const auto check = [&](const auto& names) {
        for (const std::string_view name : names) {
            CHECK_THAT(manual, mentions('`' + std::string(name) + '`'));
        }
    };
    check(kNames<game::Moment>);
    check(kNames<game::Fact>);
    check(kNames<game::Effect>);
    check(kNames<game::Spot>);
    check(kNames<game::Boost>);
}

TEST_CASE("A mistake in a perk is named with its line, and costs only that perk") {
    const auto [members, message, isError] = GENERATE(table<std::string, std::string, bool>({
        {R"("family": "strom")",
         R"(perks.mine.family names "strom", which there is none of; did you mean "storm"?)", true},
        {R"("family": "storm", "rules": {"on": "smsh", "do": "net"})",
         R"(perks.mine.rules.on is "smsh", but must be one of)", true},
        {R"("family": "storm", "rules": [{"on": "smash"}])", R"(must be an object that has "do")", true},
        {R"("family": "storm", "rules": {"on": "smash", "do": "give"})", R"(has "pickup")", true},
        {R"("family": "storm", "rules": {"on": "smash", "do": "multiply"})", "only a brick has points", true},
        {R"("family": "storm", "rules": {"on": "clear", "do": "net"})", "nothing else acts", true},
        {R"("family": "storm", "rules": {"on": "second", "if": "byBall", "do": "net"})", "true at times",
         true},
        {R"("family": "storm", "rules": {"on": "brick", "if": ["byFire", "byBlast"], "do": "net"})",
         "true at times", true},
        {R"("family": "storm", "boosts": {"jumps": []})", "perks.mine.boosts.jumps is []", true},
        {R"("family": "storm", "boosts": {"jumps": [1, 2, 3, 4]})", "a list of up to 3", true},
        {R"("family": "storm", "icon": "../app")", "must be a name of up to 40", true},
        {R"("family": "storm", "rules": {"on": "smash", "do": "net", "amout": 2})",
         R"(did you mean "amount"?)", false},
        {R"("family": "storm", "price": "{jumps}")", R"(asks for the figure "jumps")", false},
    }));
    Problems problems;
    const game::PerkBook book =
        overShipped("{\"perks\": {\"mine\": {\"text\": \"t\",\n" + members + "}}}", problems);
    CHECK_THAT(messagesOf(problems), mentions("perks.json:2: ") && mentions(message));
    CHECK(problems.hasErrors() == isError);
    CHECK((book.find("mine") == nullptr) == isError);
    CHECK(book.find("arc") != nullptr);
}

TEST_CASE("An entry replaces one of its own section in any letter case, and never one of another") {
    Problems problems;
    const game::PerkBook book = overShipped(R"({"families": {"Storm": {"title": "Mine"}},
        "perks": {"haste": {"family": "storm", "text": "t"}}})",
                                            problems);
    CHECK(book.familyOf(*book.find("arc"))->title == "Mine");
    CHECK(book.find(book.find("arc")->family)->role == game::Perk::Role::mastery);
    CHECK(book.find("haste")->role == game::Perk::Role::curse);
    CHECK_THAT(messagesOf(problems), mentions("curses.haste has this one"));
}

TEST_CASE("game.perks takes any letter case, and names what it does not know") {
    Loaded loaded(R"({"game": {"perks": {"ARC": 2, "drill": 0}}})");
    CHECK(loaded.settings.rules.perks == std::map<std::string, int>{{"arc", 2}});
    CHECK(loaded.settings.rules.perkBook.find("arc") != nullptr);
    CHECK(loaded.of(game::kPong).rules.perkBook.isEmpty());
    CHECK(loaded.messages() == "");
    CHECK(Loaded("{}").settings.rules.perkBook.isEmpty());
    CHECK_THAT(Loaded(R"({"game.perks": {"hatchry": 1}})").messages(),
               mentions(R"(did you mean "hatchery"?)"));
}
