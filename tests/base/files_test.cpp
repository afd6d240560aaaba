#include "minipong/base/file_watch.hpp"

#include "support/catch.hpp"
#include "support/scratch.hpp"

using namespace minipong;
using std::filesystem::perms;
using test::Scratch;

TEST_CASE("A file has one resolved path, whether or not it exists") {
    const Scratch folder;
    const Path real = canonical(folder.write("real/file", ""));
    create_directory_symlink(folder / "real", folder / "link");
    CHECK(resolvedPath(folder / "link/../link/file") == real);
    CHECK(resolvedPath(folder / "link/not/yet") == real.parent_path() / "not/yet");
    CHECK(resolvedPath("not yet") == std::filesystem::current_path() / "not yet");
}

TEST_CASE("A read-only file is not writable, even for root; a missing one is") {
    const Scratch folder;
    CHECK_NOTHROW(requireWritable(folder / "file"));
    CHECK_NOTHROW(requireWritable(folder.write("file", "old")));
    permissions(folder / "file", perms::owner_read);
    create_symlink(folder / "file", folder / "link");
    CHECK_THROWS_WITH(requireWritable(folder / GENERATE("file", "link")), mentions("read-only"));
    CHECK(folder.read("file") == "old");
}

TEST_CASE("Safe writing keeps a file's permissions") {
    const Scratch folder;
    const auto allowed = static_cast<perms>(GENERATE(0600, 0664, 0444));
    permissions(folder.write("file", "old"), allowed);
    writeFileSafely(folder / "file", "new");
    CHECK(folder.read("file") == "new");
    CHECK(status(folder / "file").permissions() == allowed);
}

TEST_CASE("A watch reports a second save that has the time and the size of the first") {
    const Scratch folder;
    const Path file = folder.write("file", "r: 1");
    FileWatch watch(file);
    for (int look = 0; look < 100; ++look) {
        REQUIRE_FALSE(watch.hasChanged());
    }
    const auto sameSecond = last_write_time(file) + std::chrono::seconds(10);
    for (const char* content : {"r: 2", "r: 3"}) {
        last_write_time(folder.write("file", content), sameSecond);
        CHECK_FALSE(watch.hasChanged());
        CHECK(watch.hasChanged());
        CHECK_FALSE(watch.hasChanged());
    }
}
