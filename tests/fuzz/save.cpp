#include "minipong/storage/replay_file.hpp"
#include "minipong/storage/saves.hpp"
#include "minipong/timeline/timeline.hpp"

#include "fuzzing.hpp"
#include "support/scratch.hpp"

using namespace minipong;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    const test::Scratch folder;
    // The main file, then its journal, then its levels; a save of an older format is the first alone.
    std::string_view rest = test::textOf(bytes, size);
    for (const char* name : {"saves/slot.json", "saves/slot.journal", "saves/slot.levels"}) {
        const std::string_view part = rest.substr(0, rest.find('\f'));
        folder.write(name, part);
        rest.remove_prefix(std::min(rest.size(), part.size() + 1));
    }
    Problems problems;
    const storage::Saves saves(folder.folder(), storage::StoredFile::Care::readOnly);
    saves.list(problems);
    if (const auto resumed = saves.resume("slot", problems)) {
        const timeline::Timeline game(resumed->saved.world, resumed->recording);
        storage::writeReplay({game.recording(), resumed->saved.info.levels});
        test::play(game.world());
    }
    return 0;
}
