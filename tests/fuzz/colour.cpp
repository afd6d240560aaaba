#include "minipong/settings/colour.hpp"

#include "fuzzing.hpp"

using namespace minipong;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    if (const std::optional<settings::Colour> colour = settings::parseColour(test::textOf(bytes, size))) {
        test::expect(settings::parseColour(toCss(*colour)) == colour,
                     "a colour reads back as it was written");
    }
    return 0;
}
