#include "support/catch.hpp"
#include "support/desk.hpp"
#include "support/environment.hpp"

using namespace minipong;
using namespace std::string_literals;

namespace {

/// Eight bits, mono, 4,096 samples a second.
std::string waveOf(std::size_t seconds) {
    const auto number = [](std::size_t value) {
        return std::string{static_cast<char>(value), static_cast<char>(value >> 8U),
                           static_cast<char>(value >> 16U), '\0'};
    };
    const std::size_t samples = 4096 * seconds;
    return "RIFF" + number(36 + samples) + "WAVEfmt " + number(16) + "\1\0\1\0"s + number(4096) +
           number(4096) + "\1\0\x08\0data"s + number(samples) + std::string(samples, '\x80');
}

struct Sounds {
    test::Scratch folder;
    Path builtIn = platform::findResources().sounds();
    settings::Settings settings;
    Problems problems;

    std::string complaintsOf(settings::Sound sound, const Path& file) {
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
        settings.sound.files[sound] = file;
        platform::Audio(builtIn).configure(settings, problems);
        return test::messagesOf(problems);
    }
};

} // namespace

TEST_CASE_METHOD(Sounds, "An effect may last a minute, and music any time") {
    CHECK(complaintsOf(settings::Sound::wall, folder.write("minute.wav", waveOf(60))).empty());
    CHECK(complaintsOf(settings::Sound::win, "tests/fixtures/beep.ogg").empty());
    CHECK(complaintsOf(settings::Sound::playMusic, folder.write("long.wav", waveOf(600))).empty());
    CHECK_THAT(complaintsOf(settings::Sound::wall, folder / "long.wav"),
               mentions("it lasts 600 seconds, and the limit for an effect is 60"));
    problems = {};
    CHECK_THAT(complaintsOf(settings::Sound::wall, builtIn / "titleMusic.ogg"),
               mentions("the limit for an effect is 60"));
}

TEST_CASE_METHOD(Sounds, "A file that is no sound is called that") {
    const settings::Sound sound = GENERATE(settings::Sound::wall, settings::Sound::playMusic);
    CHECK_THAT(complaintsOf(sound, folder.write("notes.wav", "Remember to record this one.")),
               mentions("it is damaged, or not a sound"));
}

TEST_CASE_METHOD(Sounds, "A sound's file has a limit") {
    const Path file = folder.write("large.wav", waveOf(1));
    resize_file(file, 257 << 20);
    CHECK_THAT(complaintsOf(settings::Sound::wall, file), mentions("limit of 32 MB"));
    CHECK_THAT(complaintsOf(settings::Sound::playMusic, file), mentions("limit of 256 MB"));
}

TEST_CASE_METHOD(Sounds,
                 "A sound device that appears after the start gets the music and the player's files") {
    // This driver's device is a file, which cannot be opened until its folder is there.
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "disk", SDL_HINT_OVERRIDE);
    const test::Variable device("SDL_DISKAUDIOFILE", folder / "card/speaker");
    platform::Audio audio(builtIn);
    settings.sound.files[settings::Sound::wall] = folder.write("wall.wav", waveOf(50));
    audio.configure(settings, problems);
    audio.playMusic(settings::Sound::titleMusic);
    audio.advance(5, problems);
    REQUIRE(Mix_PlayingMusic() == 0);

    create_directory(folder / "card");
    audio.advance(5, problems);
    CHECK(Mix_PlayingMusic() == 1);
    audio.play({settings::Sound::wall});
    CHECK(Mix_GetChunk(0)->alen == Approx(50 * 44'100 * 4).epsilon(0.01));
}

TEST_CASE("The music goes on when a lost sound device is back") {
    const test::Scratch folder;
    test::Desk desk(folder.folder());
    const auto remove = [&desk](Uint32 device) {
        test::Desk::send({.adevice = {SDL_AUDIODEVICEREMOVED, 0, device, 0, 0, 0, 0}});
        desk.wait(0.025);
    };
    remove(0);
    CHECK(Mix_PlayingMusic() == 1);
    remove(2);
    CHECK(Mix_PlayingMusic() == 0);
    desk.wait(1.5);
    CHECK(Mix_PlayingMusic() == 1);
}
