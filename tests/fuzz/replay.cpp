#include "minipong/storage/replay_file.hpp"
#include "minipong/timeline/playback.hpp"

#include "fuzzing.hpp"

using namespace minipong;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    storage::Replay replay;
    try {
        replay = storage::readReplay({"replay", std::string(test::textOf(bytes, size))});
    } catch (const FileError&) {
        return 0;
    }
    const game::World& start = replay.recording.start;
    timeline::Playback playback(replay.recording);
    playback.seek(start.tick + test::ticksToPlay(start));
    playback.seek(start.tick + 1);
    test::play(playback.world());
    return 0;
}
