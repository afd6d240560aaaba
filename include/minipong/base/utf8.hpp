#pragma once

#include <string>
#include <string_view>

namespace minipong {

/// The bytes as UTF-8, with U+FFFD for each sequence that is not.
std::string asUtf8(std::string_view bytes);

/// Likewise, and with a space for each control character, so that it is one line that can be shown.
std::string printable(std::string_view bytes);

/// As printable(), and cut short to fit a message.
std::string shortened(std::string_view bytes);

/// One element for each character. Bytes that are not UTF-8 count as in asUtf8().
std::u32string decode(std::string_view bytes);
std::string encode(std::u32string_view characters);

} // namespace minipong
