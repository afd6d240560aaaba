#include "minipong/storage/saves.hpp"

#include "fuzzing.hpp"
#include "support/scratch.hpp"

using namespace minipong;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    const test::Scratch folder;
    folder.write("saves/slot.json", test::textOf(bytes, size));
    data::Problems problems;
    if (const auto saved =
            storage::Saves(folder.folder()).loadLast(problems, storage::StoredFile::Care::readOnly)) {
        writeReplay(saved->past, saved->world.levelIndex);
        test::play(saved->world);
    }
    return 0;
}
