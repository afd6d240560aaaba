#include "minipong/render/image.hpp"
#include "minipong/render/picture_header.hpp"

#include "support/catch.hpp"
#include "support/scratch.hpp"

using namespace minipong;
using namespace std::string_literals;
using physics::Vec2;

namespace {

/// One of 16 by 3 pixels in each format.
const Path kPictures = "tests/fixtures/pictures";

} // namespace

TEST_CASE("In every format, the header gives the size that the picture is decoded to") {
    for (const Path& file : distinctFilesIn({{kPictures}})) {
        CAPTURE(file);
        CHECK(render::readPictureHeader(readFile(file).bytes, file).value().size == Vec2{16, 3});
        CHECK(render::loadPicture(file).size() == Vec2{16, 3});
    }
}

TEST_CASE("A header that is cut short gives no size but the true one") {
    for (const Path& file : distinctFilesIn({{kPictures}})) {
        CAPTURE(file);
        for (std::string bytes = readFile(file).bytes; !bytes.empty();) {
            bytes.pop_back();
            const std::optional<render::PictureHeader> header = render::readPictureHeader(bytes, file);
            CHECK((header ? header->size : Vec2{16, 3}) == Vec2{16, 3});
        }
    }
}

TEST_CASE("A picture with too many pixels is refused by its header alone") {
    const std::string thumbnail = "\xFF\xE1\0\x0B\xFF\xC0\0\x11\x08\0\x10\0\x10"s;
    const std::string header =
        GENERATE_COPY("\x89PNG\r\n\x1A\n\0\0\0\x0DIHDR\0\0\x3E\x80\0\0\x3E\x80"s,
                      "GIF89a\1\0\1\0\0\0\0,\0\0\0\0\x80\x3E\x80\x3E"s,
                      "\xFF\xD8" + thumbnail + "\xFF\xC0\0\x08\x08\x3E\x80\x3E\x80\0\xFF\xD9\0\0"s,
                      "P5 # 1 1\n16000 16000 255\n"s);
    const test::Scratch folder;
    CHECK_THROWS_WITH(render::loadPicture(folder.write("ball", header)),
                      mentions("16000 by 16000 pixels, and the limit is 70 million"));
}

TEST_CASE("A picture's file has a limit") {
    const test::Scratch folder;
    const Path file = folder.write("ball.svg", "<svg>");
    resize_file(file, 5 << 20);
    CHECK_THROWS_WITH(render::loadPicture(file), mentions("limit of 4 MB"));
    resize_file(file, 65 << 20);
    CHECK_THROWS_WITH(render::loadPicture(file), mentions("limit of 64 MB"));
}

TEST_CASE("An SVG is drawn at the game's size, whatever its own") {
    const test::Scratch folder;
    const Path file = folder.write("ball.svg", R"(<svg width="65536" height="32768"></svg>)");
    CHECK(render::loadPicture(file).size() == Vec2{1024, 512});
}

TEST_CASE("A phone's photo is kept at a smaller size") {
    const test::Scratch folder;
    render::Image photo(Vec2{4032, 3024});
    photo.at(4030, 3022) = settings::rgb(0x123456);
    REQUIRE(SDL_SaveBMP(photo.surface().get(), (folder / "photo.bmp").c_str()) == 0);
    const render::Image kept = render::loadPicture(folder / "photo.bmp");
    REQUIRE(kept.size() == Vec2{2016, 1512});
    CHECK(kept.at(2015, 1511) == settings::rgb(0x123456));
}
