#include "minipong/base/file_watch.hpp"

#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <sys/stat.h>

using namespace minipong;
using test::Scratch;

TEST_CASE("Safe writing follows a link, and never replaces what is no ordinary file") {
    const Scratch folder;
    create_symlink(folder.write("real", "old"), folder / "link");
    writeFileSafely(folder / "link", "new");
    CHECK(is_symlink(folder / "link"));
    CHECK(folder.read("real") == "new");

    REQUIRE(mkfifo((folder / "pipe").c_str(), 0600) == 0);
    CHECK_THROWS_WITH(writeFileSafely(folder / "pipe", ""), mentions("not an ordinary file"));
    CHECK(is_fifo(folder / "pipe"));
}

TEST_CASE("A watch reports a saved file once, when it has settled, however it was replaced") {
    const Scratch folder;
    FileWatch watch(folder.write("file", "one"));
    CHECK_FALSE(watch.hasChanged());
    std::filesystem::rename(folder.write("other", "three"), folder / "file");
    CHECK_FALSE(watch.hasChanged());
    CHECK(watch.hasChanged());
    CHECK_FALSE(watch.hasChanged());
}
