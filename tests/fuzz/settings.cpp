
#include "fuzzing.hpp"
#include "support/loaded.hpp"

using namespace minipong;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    // The game goes on with what is valid in a file, so that is played even after errors.
    const test::Loaded loaded(test::textOf(bytes, size));
    const game::Level level{.columns = 3, .rows = 2, .bricks = {"a*b#xE", 3}};
    cli::settingsReport(loaded.settings);
    test::play(createWorld(loaded.settings.rules, size, {level}));
    return 0;
}
