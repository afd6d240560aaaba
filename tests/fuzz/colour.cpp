#include "minipong/data/colour.hpp"

#include "fuzzing.hpp"

using namespace minipong;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    if (const std::optional<data::Colour> colour = data::parseColour(test::textOf(bytes, size))) {
        test::expect(data::parseColour(toCss(*colour)) == colour, "a colour reads back as it was written");
    }
    return 0;
}
