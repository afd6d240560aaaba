#include "minipong/base/json.hpp"

#include "minipong/base/strings.hpp"
#include "minipong/base/text.hpp"
#include "minipong/base/utf8.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace minipong {

std::string toText(const Json& value, int indent) {
    return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

const Json* memberOf(const Json& object, std::string_view name) {
    if (!object.is_object()) {
        return nullptr;
    }
    for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
        if (isNamed(key, name)) {
            return &value;
        }
    }
    return nullptr;
}

void warnOfUnknownKeys(const Json& object, const std::vector<std::string>& known, const Text& where,
                       Problems& problems) {
    for (auto member = object.begin(); member != object.end() && !problems.isFull(); ++member) {

        if (std::ranges::none_of(known, [&](const std::string& key) { return isNamed(member.key(), key); })) {
            const std::string key = excerptOf(member.key());
            const std::optional<std::string> meant = nearestOf(trimmed(member.key()), known);
            problems.warn(where + ": " +
                          (meant ? tr("unknown key {key}; did you mean \"{suggestion}\"?", key, *meant)
                                 : tr("unknown key {key}", key)));
        }
    }
}

std::string excerptOf(const Json& value) {
    return shortened(toText(value));
}

} // namespace minipong
