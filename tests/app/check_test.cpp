#include "minipong/platform/folders.hpp"

#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/scratch.hpp"

using namespace minipong;

namespace {

struct Check {
    test::Scratch folder;

    /// What the real program prints of a file with this content, with no display or sound device.
    std::string outputFor(const std::string& content) const {
        folder.write("file.json", content);
        const test::Variable program("PROGRAM", platform::findResources().root / "minipong");
        const test::Variable home("HOME", folder.folder());
        CHECK(std::system(
                  R"(cd && env -i HOME="$HOME" SDL_AUDIODRIVER=none "$PROGRAM" check file.json >out 2>&1)") ==
              0);
        return folder.read("out");
    }
};

} // namespace

TEST_CASE_METHOD(Check, "check opens pictures and sounds, and calls nothing valid after a warning") {
    const auto [content, warning] = GENERATE(table<std::string, std::string>({
        {R"({"view": {"ball": {"image": "junk"}}})", "cannot read \"junk\""},
        {R"({"modes": {"pong": {"view": {"ball": {"image": "junk"}}}}})", "cannot read \"junk\""},
        {R"({"sound": {"wall": "junk"}})", "sound.wall: cannot play"},
        {R"({"sound": {"mute": true, "playMusic": "junk"}})", "sound.playMusic: cannot play"},
        {R"({"nonsense": 1})", "nonsense"},
        {R"({"levels": [{"bricks": ["d"], "nonsense": 1}]})", "nonsense"},
    }));
    folder.write("junk", "neither a picture nor a sound");
    const std::string output = outputFor(content);
    CHECK_THAT(output, mentions(warning));
    CHECK_THAT(output, !mentions("valid"));
}

TEST_CASE_METHOD(Check, "check calls settings with a good picture and sound valid, and stores nothing") {
    copy_file(Path("tests/fixtures/pictures/blue.png"), folder / "ball.png");
    copy_file(Path("assets/sounds/wall.wav"), folder / "hit.wav");
    CHECK(outputFor(R"({"view": {"ball": {"image": "ball.png"}}, "sound": {"paddle": "hit.wav"}})") ==
          "file.json: valid settings\n");
    CHECK_FALSE(exists(folder / ".local"));
}
