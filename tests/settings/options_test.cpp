#include "minipong/settings/options.hpp"

#include "support/catch.hpp"

using namespace minipong;

TEST_CASE("Options show and step their settings within the declared limits") {
    settings::Settings settings;
    REQUIRE(settings::optionGroups().size() > 1);
    for (const settings::OptionGroup& group : settings::optionGroups()) {
        for (const settings::Option& option : group.options) {
            CHECK_FALSE(describe(option, settings).empty());
        }
    }
    CHECK(settings::describe({"", "sound.effectsVolume"}, settings).english() == "80%");
    CHECK(settings::stepped({"", "sound.effectsVolume"}, settings, -1) == "0.7");
    CHECK(settings::stepped({"", "sound.mute"}, settings, 1) == "true");
    settings.gameSpeed = 0.5;
    CHECK(settings::stepped({"", "game.speed"}, settings, -1) == "0.5");
    settings.rules.difficulty = game::Difficulty::hard;
    CHECK(stepped(settings::variantOptionOf(game::kBreakout).value(), settings, 1) == "\"easy\"");
}
