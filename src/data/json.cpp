#include "minipong/data/json.hpp"

#include "minipong/data/settings_text.hpp"
#include "minipong/data/strings.hpp"

#include <nlohmann/json.hpp>

namespace minipong::data {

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
            problems.warn(
                fmt::format(text::kUnknownKey, where, excerptOf(member.key()), nearestOf(name, known)));
        }
    }
}

std::string excerptOf(const Json& value) {
    constexpr std::size_t kMaxBytes = 60;
    const std::string whole = toText(value);
    return whole.size() <= kMaxBytes ? whole : asUtf8(whole.substr(0, kMaxBytes)) + "…";
}

std::string asUtf8(std::string_view bytes) {
    return Json::parse(toText(bytes)).get<std::string>();
}

} // namespace minipong::data
