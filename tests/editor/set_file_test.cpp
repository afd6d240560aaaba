#include "minipong/editor/set_file.hpp"

#include "support/catch.hpp"
#include "support/scratch.hpp"

using namespace minipong;

TEST_CASE("A read-only set is left alone, and the work goes to the library") {
    const auto [name, savedAs] = GENERATE(table<std::string, std::string>(
        {{"set.json", "levels/set.json"}, {"levels/set.json", "levels/set 2.json"}}));
    const std::string original = R"({"title": "Old", "levels": [{"bricks": ["d"]}]})";
    const test::Scratch folder;
    permissions(folder.write(name, original), std::filesystem::perms::owner_read);

    Problems problems;
    editor::SetFile file(folder / name, {folder / "game", folder / "levels", folder / "drafts"});
    content::LevelSet set = file.load(problems);
    set.title = "New";
    file.save(set, problems);
    CHECK(folder.read(name) == original);
    CHECK_THAT(folder.read(savedAs), mentions("New"));
    CHECK_THAT(test::messagesOf(problems), mentions("read-only; your work is saved as"));
}
