#include "minipong/settings/perk_file.hpp"
#include "minipong/settings/perk_words.hpp"

#include "fuzzing.hpp"

using namespace minipong;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    // The game goes on with what is valid in a file, so all of that is held and played.
    Problems problems;
    game::Rules rules = defaultRulesOf(game::kGauntlet);
    rules.ball.start.speed = {1500, 1500};
    rules.perkBook = settings::readPerks(
        std::array{Source{"perks.json", std::string(test::textOf(bytes, size))}}, problems);
    for (const game::Perk& perk : rules.perkBook->perks) {
        settings::sentenceOf(perk, perk.text, 2, 1).english();
        if (perk.role == game::Perk::Role::perk) {
            rules.perks[perk.name] = perk.levels();
        }
    }
    const game::Level level{.columns = 6, .rows = 3, .bricks = {"dddddddd*d#dddcxdd", 6}};
    test::play(createWorld(rules, size, {level, level}));
    return 0;
}
