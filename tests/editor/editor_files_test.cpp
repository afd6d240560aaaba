#include "minipong/editor/project.hpp"
#include "minipong/editor/toolbox.hpp"

#include "support/catch.hpp"
#include "support/scratch.hpp"

using namespace minipong;

namespace {

constexpr const char* kSmallSet = R"({"title": "Small", "levels": [{"bricks": [".e"]}]})";

std::string lbreakoutSet() {
    std::string rows;
    for (int row = 0; row < 18; ++row) {
        rows += "..............\n";
    }
    return "Level:\nAnn\nOne\nBricks:\n" + rows + "Bonus:\n" + rows;
}

struct Files {
    test::Scratch scratch;
    editor::EditorFolders folders{scratch / "game", scratch / "levels", scratch / "drafts"};
    Problems problems;

    editor::Project open(const std::string& name) { return {scratch / name, folders, problems}; }

    /// Opens a set and paints its first cell.
    editor::Project edit(const std::string& name) {
        editor::Project project = open(name);
        editor::Toolbox(project.document()).press();
        return project;
    }

    char firstBrickOf(const std::string& name) { return open(name).document().level().bricks.at(0, 0); }
    auto librarySize() const {
        return std::distance(std::filesystem::directory_iterator(folders.library), {});
    }
};

} // namespace

TEST_CASE_METHOD(Files, "A set that is saved elsewhere is in the library once, and never stale there") {
    editor::Project project = edit("far/away/new.json");
    REQUIRE(project.save(problems));
    CHECK(firstBrickOf("levels/new.json") == 'd');
    project.document().undo();
    REQUIRE(project.save(problems));
    CHECK(firstBrickOf("levels/new.json") == '.');
    CHECK(librarySize() == 1);

    REQUIRE(edit("levels/new.json").save(problems));
    CHECK(firstBrickOf("far/away/new.json") == 'd');
    // It was opened while its one level was empty.
    CHECK(problems.all().size() == 1);
    CHECK_THAT(test::messagesOf(problems), mentions("level 1 has nothing to break"));
}

TEST_CASE_METHOD(Files, "Built-in and LBreakout sets are saved as copies") {
    const std::string name = GENERATE("game/Old.json", "Old");
    const std::string bytes = name == "Old" ? lbreakoutSet() : kSmallSet;
    scratch.write(name, bytes);
    editor::Project project = edit(name);
    REQUIRE(project.save(problems));
    REQUIRE(project.save(problems));
    REQUIRE(edit(name).save(problems));
    CHECK(scratch.read(name) == bytes);
    CHECK(firstBrickOf("levels/Old copy.json") == 'd');
    CHECK(librarySize() == 2);
}

TEST_CASE_METHOD(Files, "A file that does not parse is not opened") {
    scratch.write("bad.json", "{\"levels\": [");
    CHECK_THROWS_WITH(open("bad.json"), mentions("bad.json:1:"));
}

TEST_CASE_METHOD(Files, "A file that was changed meanwhile is left, and the work goes to the library") {
    scratch.write("set.json", kSmallSet);
    editor::Project project = edit("set.json");
    scratch.write("set.json", "half an edit");
    REQUIRE(project.save(problems));
    CHECK(scratch.read("set.json") == "half an edit");
    CHECK(firstBrickOf("levels/set.json") == 'd');
    CHECK_THAT(test::messagesOf(problems), mentions("your work is saved as"));
}

TEST_CASE_METHOD(Files, "Work that cannot be saved anywhere stays unsaved, with a message") {
    scratch.write("levels", "a file where the folder should be");
    editor::Project project = edit("levels/new.json");
    CHECK_FALSE(project.save(problems));
    CHECK(project.document().isModified());
    CHECK_THAT(test::messagesOf(problems), mentions("cannot be written"));
}

TEST_CASE_METHOD(Files, "Unsaved work is offered back until it is saved or discarded") {
    edit("new.json").keepDraft(problems);
    CHECK(unsavedSets(folders, problems).front().tag.english() == "Unsaved");
    open("new.json").keepDraft(problems);

    editor::Project project = open("new.json");
    REQUIRE(project.offersDraft());
    if (GENERATE(true, false)) {
        project.restoreDraft();
        CHECK(project.document().isModified());
        REQUIRE(project.save(problems));
        CHECK(firstBrickOf("new.json") == 'd');
    } else {
        project.discardDraft();
    }
    project.keepDraft(problems);
    CHECK_FALSE(open("new.json").offersDraft());
}

TEST_CASE_METHOD(Files, "Unsaved work comes back even if its file is damaged, which stays as it is") {
    edit("set.json").keepDraft(problems);
    scratch.write("set.json", "");
    editor::Project project = open("set.json");
    project.restoreDraft();
    REQUIRE(project.save(problems));
    CHECK(scratch.read("set.json").empty());
    CHECK(firstBrickOf("levels/set.json") == 'd');
}

TEST_CASE_METHOD(Files, "A new set does not take the place of an unsaved one") {
    edit("levels/My levels.json").keepDraft(problems);
    CHECK(unsavedSets(folders, problems).at(1).file.filename() == "My levels 2.json");
}

TEST_CASE_METHOD(Files, "A draft that could not be written is written once it can be") {
    const Path obstacle = scratch.write("drafts", "a file where the folder should be");
    editor::Project project = edit("new.json");
    project.keepDraft(problems);
    CHECK_THAT(test::messagesOf(problems), mentions("cannot be written"));
    std::filesystem::remove(obstacle);
    project.keepDraft(problems);
    CHECK(open("new.json").offersDraft());
}
