#include "minipong/base/json.hpp"

#include "minipong/base/settings_text.hpp"
#include "minipong/base/strings.hpp"

#include <nlohmann/json.hpp>

namespace minipong {

std::string toText(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

const Json* memberOf(const Json& object, std::string_view name) {
    if (!object.is_object()) {
        return nullptr;
    }
    const std::string wanted = lowerCase(name);
    for (auto member = object.begin(); member != object.end(); ++member) {
        if (lowerCase(trimmed(member.key())) == wanted) {
            return &member.value();
        }
    }
    return nullptr;
}

void warnOfUnknownKeys(const Json& object, const std::vector<std::string>& known, std::string_view where,
                       Problems& problems) {
    for (auto member = object.begin(); member != object.end() && !problems.isFull(); ++member) {
        const std::string name = lowerCase(trimmed(member.key()));
        if (std::ranges::none_of(known, [&](const std::string& key) { return lowerCase(key) == name; })) {
            const std::string key = excerptOf(member.key());
            const std::optional<std::string> meant = nearestOf(name, known);
            problems.warn(fmt::format("{}: {}", where,
                                      meant ? fmt::format(text::kUnknownKeyLike, key, *meant)
                                            : fmt::format(text::kUnknownKey, key)));
        }
    }
}

std::string shortened(std::string_view bytes) {
    constexpr std::size_t kMaxBytes = 60;
    std::string shown = asUtf8(bytes.substr(0, kMaxBytes));
    std::ranges::replace_if(shown, isControl, ' ');
    return bytes.size() <= kMaxBytes ? shown : shown + "…";
}

std::string excerptOf(const Json& value) {
    return shortened(toText(value));
}

std::string asUtf8(std::string_view bytes) {
    return Json::parse(toText(bytes)).get<std::string>();
}

} // namespace minipong
