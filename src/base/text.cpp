#include "minipong/base/text.hpp"

namespace minipong::text {

std::string grouped(std::string number) {
    const std::size_t firstDigit = number.starts_with('-') ? 1 : 0;
    for (std::size_t end = std::min(number.find('.'), number.size()); end > firstDigit + 3; end -= 3) {
        number.insert(end - 3, kThousandsSeparator);
    }
    return number;
}

std::string grouped(std::int64_t number) {
    return grouped(std::to_string(number));
}

std::string clock(double seconds) {
    const auto whole = static_cast<std::int64_t>(seconds);
    return fmt::format(kClock, whole / 60, whole % 60);
}

std::string levelCount(std::size_t levels) {
    return levels == 1 ? kOneLevel : fmt::format(kLevelCount, levels);
}

std::string orElse(const std::string& custom, const std::string& usual) {
    return custom.empty() ? usual : custom;
}

} // namespace minipong::text
