#include "minipong/base/utf8.hpp"

#include "minipong/base/strings.hpp"

#include <utf8.h>

#include <algorithm>
#include <iterator>

namespace minipong {

std::string asUtf8(std::string_view bytes) {
    // The library throws at a sequence that the end cuts short, so one more character follows for a moment.
    const std::string padded = std::string(bytes) + ' ';
    std::string valid;
    utf8::replace_invalid(padded.begin(), padded.end(), std::back_inserter(valid));
    valid.pop_back();
    return valid;
}

std::string printable(std::string_view bytes) {
    std::string line = asUtf8(bytes);
    std::ranges::replace_if(line, isControl, ' ');
    return line;
}

std::string shortened(std::string_view bytes) {
    constexpr std::size_t kMaxCharacters = 60;
    constexpr std::size_t kMaxBytesEach = 4;
    const std::u32string start = decode(printable(bytes.substr(0, (kMaxCharacters + 1) * kMaxBytesEach)));
    return encode(start.substr(0, kMaxCharacters)) + (start.size() > kMaxCharacters ? "…" : "");
}

std::u32string decode(std::string_view bytes) {
    const std::string valid = asUtf8(bytes);
    std::u32string characters;
    utf8::utf8to32(valid.begin(), valid.end(), std::back_inserter(characters));
    return characters;
}

std::string encode(std::u32string_view characters) {
    std::string bytes;
    utf8::utf32to8(characters.begin(), characters.end(), std::back_inserter(bytes));
    return bytes;
}

} // namespace minipong
