#include "minipong/data/level_writer.hpp"
#include "minipong/data/settings.hpp"

#include "fuzzing.hpp"

using namespace minipong;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    data::Problems warnings;
    data::LevelSet set;
    try {
        set = data::readLevelSet({"set", std::string(test::textOf(bytes, size))}, warnings);
    } catch (const data::FileError&) {
        return 0;
    }
    test::expect(data::readLevelSet({"copy", writeJsonSet(set)}, warnings).levels.size() == set.levels.size(),
                 "a set can be saved");
    const int level = static_cast<int>(size % set.levels.size());
    test::play(createWorld(data::defaultsFor(game::Mode::breakout).rules, size, set.levels, {level, level}));
    return 0;
}
