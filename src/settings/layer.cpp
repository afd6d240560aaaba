#include "minipong/settings/layer.hpp"

#include "minipong/base/strings.hpp"
#include "minipong/base/text.hpp"
#include "minipong/base/utf8.hpp"
#include "minipong/settings/declaration.hpp"

#include <fmt/format.h>

namespace minipong::settings {
namespace {

bool hasWithin(const Layer::Values& values, std::string_view section) {
    return std::ranges::any_of(values,
                               [section](const auto& value) { return isWithin(value.first, section); });
}

void abridge(Layer::Values& values) {
    // Longer than any list of keys or colours.
    constexpr std::size_t kLongList = 16;
    for (auto& [path, value] : values) {
        if (value->is_array() && value->size() > kLongList) {
            value = std::make_shared<const Json>(Json::array({value->front()}));
        }
    }
}

Json valueOf(const std::string& word) {
    try {
        Problems ignored;
        return parseJson({"", word}, ignored);
    } catch (const FileError&) {
        return asUtf8(word);
    }
}

} // namespace

Layer Layer::fromAssignments(const std::vector<std::string>& assignments, const std::string& source,
                             Problems& problems) {
    Json document = Json::object();
    for (const std::string& assignment : assignments) {
        const std::size_t equals = assignment.find('=');
        const std::string path = asUtf8(assignment.substr(0, equals));
        const std::vector<std::string_view> keys = split(path, ".");
        if (keys.size() > kMaxNesting) {
            problems.fail(
                tr("{file}: nesting goes deeper than the limit of {limit} levels", source, kMaxNesting));
            continue;
        }
        Json* place = &document;
        for (const std::string_view key : keys) {
            if (!place->is_object()) {
                *place = Json::object();
            }
            place = &(*place)[std::string(key)];
        }
        const Json value = valueOf(assignment.substr(equals + 1));
        if (place->is_object() && value.is_object()) {
            place->update(value, true);
        } else {
            *place = value;
        }
    }
    return read(document, source, problems);
}

void Layer::applyTo(Settings& settings) const {
    const Values& forMode = perMode_[settings.rules.mode];
    if (general_.empty() && forMode.empty()) {
        return;
    }
    const Declaration declaration(settings, extent_);
    for (const Values* values : {&general_, &forMode}) {
        for (const Setting& setting : declaration.all()) {
            if (const auto value = values->find(setting.path); value != values->end()) {
                setting.set(*value->second);
            }
        }
    }
}

bool Layer::gives(std::string_view path) const {
    return hasWithin(general_, path);
}

std::optional<std::string> Layer::keyFor(const std::string& path, game::Mode mode) const {
    const std::string setting = path.substr(0, path.find('['));
    if (hasWithin(perMode_[mode], setting)) {
        return keyWithin(mode, path);
    }
    return gives(setting) ? std::optional(path) : std::nullopt;
}

std::string Layer::fingerprintOf(const std::string& path) const {
    Json given = Json::object();
    const auto note = [&](std::string_view where, const Values& values) {
        if (const auto value = values.find(path); value != values.end()) {
            given[std::string(where)] = *value->second;
        }
    };
    note("all", general_);
    for (const game::Mode mode : game::allModes()) {
        note(mode->id, perMode_[mode]);
    }
    return toText(given);
}

Layer Layer::abridged() const {
    Layer layer = *this;
    abridge(layer.general_);
    std::ranges::for_each(layer.perMode_.values, abridge);
    return layer;
}

std::string keyWithin(game::Mode mode, std::string_view path) {
    return fmt::format("modes.{}.{}", mode->id, path);
}

} // namespace minipong::settings
