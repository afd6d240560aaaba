#include "minipong/app/set_library.hpp"

#include "support/catch.hpp"
#include "support/desk.hpp"
#include "support/environment.hpp"

#include <sys/stat.h>

using namespace minipong;
using std::filesystem::perms;
using test::Variable;

namespace {

struct Home {
    test::Scratch home;
    Variable homeVariable{"HOME", home.folder()};
    Problems problems;

    void installOpener(const std::string& script) const {
        permissions(home.write("bin/xdg-open", "#!/bin/sh\n" + script), perms::owner_all);
    }
};

} // namespace

TEST_CASE_METHOD(Home, "XDG_DATA_HOME counts only if it is absolute, and asking creates nothing") {
    const Variable unusable("XDG_DATA_HOME", GENERATE("", "data", "~/data"));
    CHECK(platform::userDataFolder() == home / ".local/share/minipong");
    const Variable usable("XDG_DATA_HOME", home / "data");
    CHECK(platform::userDataFolder() == home / "data/minipong");
    CHECK(is_empty(home.folder()));
}

TEST_CASE_METHOD(Home, "The data folder is made private") {
    const Variable usable("XDG_DATA_HOME", home / "data");
    platform::provideUserDataFolder(problems);
    CHECK(status(home / "data/minipong").permissions() == perms::owner_all);
}

TEST_CASE_METHOD(Home, "What was kept below a relative XDG_DATA_HOME is copied once, and replaces nothing") {
    const Variable relative("XDG_DATA_HOME", "stray");
    home.write("stray/minipong/saves/game.json", "game");
    home.write("stray/minipong/records.json", "stray");
    home.write(".local/share/minipong/records.json", "proper");
    platform::provideUserDataFolder(problems);
    CHECK(home.read(".local/share/minipong/saves/game.json") == "game");
    CHECK(home.read(".local/share/minipong/records.json") == "proper");
    CHECK(home.read("stray/minipong/saves/game.json") == "game");
    CHECK_THAT(test::messagesOf(problems), mentions("stray/minipong"));

    remove(home / ".local/share/minipong/saves/game.json");
    platform::provideUserDataFolder(problems);
    CHECK_FALSE(exists(home / ".local/share/minipong/saves/game.json"));
}

TEST_CASE_METHOD(Home, "A relative XDG_DATA_HOME that led to the right place needs no copy") {
    const Variable relative("XDG_DATA_HOME", ".local/share");
    platform::provideUserDataFolder(problems);
    CHECK(test::messagesOf(problems).empty());
}

TEST_CASE_METHOD(Home, "A player's own LBreakout sets are listed") {
    home.write(GENERATE(".lbreakouthd/levels/Mine", ".lgames/lbreakout2-levels/Mine"),
               R"({"title": "Mine", "levels": [{"bricks": ["d"]}]})");
    const std::vector<app::LibraryEntry> entries = app::findLevelSets(platform::findResources(), {});
    CHECK(std::ranges::count(entries, "Mine", &app::LibraryEntry::name) == 1);
}

TEST_CASE_METHOD(Home, "Opening a file fails if there is no opener, or that finds no program") {
    const Variable path("PATH", home / "bin");
    CHECK_FALSE(platform::openWithDesktop(home / "init.json").get());
    installOpener("exit 3");
    CHECK_FALSE(platform::openWithDesktop(home / "init.json").get());
}

TEST_CASE_METHOD(Home, "Opening a file does not wait for the editor, which gets the name as it is") {
    const Variable path("PATH", home / "bin");
    REQUIRE(mkfifo((home / "close").c_str(), 0600) == 0);
    installOpener(R"(read -r line <"$HOME/close"; printf %s "$1" >"$HOME/opened")");
    const Path file = home.write("it's $HOME; `a` \"b\".json", "");
    std::future<bool> opened = platform::openWithDesktop(file);
    home.write("close", "now\n");
    CHECK(opened.get());
    CHECK(home.read("opened") == canonical(file));
}
