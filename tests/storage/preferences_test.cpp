#include "minipong/storage/preferences.hpp"

#include "support/catch.hpp"
#include "support/loaded.hpp"

using namespace minipong;
using game::Mode;
using test::Loaded;

TEST_CASE("A choice in the options holds over a restart, until the file's value for it changes") {
    const test::Scratch folder;
    const auto livesWith = [&](std::string_view file) {
        Loaded loaded(file);
        storage::Preferences preferences(folder.folder(), loaded.problems);
        preferences.dropOvertaken(loaded.stack.file(), loaded.problems);
        loaded.stack.setOptions(preferences.over(loaded.stack.file(), loaded.problems));
        return loaded.of(game::kBreakout).rules.lives;
    };
    Loaded first(R"({"game": {"lives": 5}})");
    storage::Preferences(folder.folder(), first.problems)
        .choose("game.lives", "9", first.stack.file(), first.problems);
    CHECK(livesWith(R"({"game": {"lives": 5, "fps": 60}})") == 9);
    CHECK(livesWith(R"({"game": {"lives": 6}})") == 6);
    CHECK(livesWith(R"({"game": {"lives": 5}})") == 5);
}

TEST_CASE("A choice that could not be stored is stored later") {
    const test::Scratch folder;
    const Path obstacle = folder.write("data", "a file where the folder should be");
    Problems problems;
    storage::Preferences preferences(obstacle, problems);
    preferences.choose("game.lives", "9", {}, problems);
    CHECK_THAT(test::messagesOf(problems), mentions("cannot be written"));
    std::filesystem::remove(obstacle);
    preferences.retry(problems);
    CHECK(storage::Preferences(obstacle, problems).over({}, problems).gives("game.lives"));
}
