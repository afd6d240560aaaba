#include "minipong/content/level_writer.hpp"
#include "minipong/settings/settings.hpp"

#include "fuzzing.hpp"

using namespace minipong;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    Problems warnings;
    content::LevelSet set;
    try {
        set = content::readLevelSet({"set", std::string(test::textOf(bytes, size))}, warnings);
    } catch (const FileError&) {
        return 0;
    }
    test::expect(content::readLevelSet({"copy", writeJsonSet(set)}, warnings).levels.size() ==
                     set.levels.size(),
                 "a set can be saved");
    const int level = static_cast<int>(size % set.levels.size());
    test::play(createWorld(settings::defaultsFor(game::kBreakout).rules, size, set.levels, {level, level}));
    return 0;
}
