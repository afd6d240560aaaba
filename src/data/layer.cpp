#include "minipong/data/layer.hpp"

#include "minipong/data/declaration.hpp"
#include "minipong/data/settings_text.hpp"
#include "minipong/data/strings.hpp"

namespace minipong::data {
namespace {

bool isBelow(std::string_view path, std::string_view section) {
    return path.size() > section.size() && path.starts_with(section) && path[section.size()] == '.';
}

std::string_view lastKeyOf(std::string_view path) {
    return path.substr(path.rfind('.') + 1);
}

/// Keys that mean something to an editor, or to the tutorial in a browser, and nothing here.
bool isForOthers(std::string_view lowerPath) {
    const std::string_view key = lastKeyOf(lowerPath);
    return key.starts_with('$') || key.starts_with("button") || key == "automaton" || key == "elementid" ||
           key == "keycode" || lowerPath == "canvas.element";
}

/// Walks a document and sorts its members into values, errors and warnings.
class Reader {
public:
    Reader(std::string source, Problems& problems) : source_(std::move(source)), problems_(&problems) {
        for (const Setting& setting : declaration_.all()) {
            const std::string lower = lowerCase(setting.path);
            settings_[lower] = &setting;
            for (std::size_t dot = lower.find('.'); dot != std::string::npos;
                 dot = lower.find('.', dot + 1)) {
                sections_[lower.substr(0, dot)] = setting.path.substr(0, dot);
            }
        }
    }

    /// `prefix` is what stands before the paths in the document, for messages.
    Layer::Values read(const Json& object, const std::string& prefix) {
        Layer::Values values;
        std::vector<std::pair<std::string, const Json*>> open{{"", &object}};
        while (!open.empty()) {
            const auto [section, members] = open.back();
            open.pop_back();
            for (auto member = members->begin(); member != members->end(); ++member) {
                const std::string path = section + std::string(trimmed(member.key()));
                const std::string lower = lowerCase(path);
                if (const auto setting = settings_.find(lower); setting != settings_.end()) {
                    readValue(*setting->second, member.value(), prefix, values);
                } else if (sections_.contains(lower)) {
                    if (requireObject(member.value(), prefix + path)) {
                        open.emplace_back(sections_[lower] + ".", &member.value());
                    }
                } else if (!isForOthers(lower) && !(prefix.empty() && lower == "modes") &&
                           !problems_->isFull()) {
                    problems_->warn(fmt::format(text::kUnknownKey, source_, excerptOf(prefix + path),
                                                prefix + suggestionFor(path)));
                }
            }
        }
        return values;
    }

    bool requireObject(const Json& value, const std::string& path) {
        if (!value.is_object()) {
            problems_->fail(BadValue(value, text::kAllowSection).describe(source_, path));
        }
        return value.is_object();
    }

private:
    void readValue(const Setting& setting, const Json& value, const std::string& prefix,
                   Layer::Values& values) {
        try {
            setting.set(value);
            values[setting.path] = std::make_shared<const Json>(value);
        } catch (const BadValue& bad) {
            problems_->fail(bad.describe(source_, prefix + setting.path));
        }
    }

    /// The right key in the wrong section if there is one, or else the nearest spelling.
    std::string suggestionFor(const std::string& path) const {
        std::vector<std::string> all{"modes"};
        for (const auto& [lower, setting] : settings_) {
            all.push_back(setting->path);
        }
        for (const auto& [lower, section] : sections_) {
            all.push_back(section);
        }
        if (lowerCase(path).ends_with("ball.radius")) {
            return "model.ball.r";
        }
        std::vector<std::string> misplaced;
        std::ranges::copy_if(all, std::back_inserter(misplaced), [&](const std::string& known) {
            return lowerCase(lastKeyOf(known)) == lowerCase(lastKeyOf(path));
        });
        return nearestOf(path, misplaced.empty() ? all : misplaced);
    }

    std::string source_;
    Problems* problems_;
    Settings scratch_;
    Declaration declaration_{scratch_};
    std::map<std::string, const Setting*> settings_; ///< By lower-case path.
    std::map<std::string, std::string> sections_;    ///< Likewise, to the declared spelling.
};

Json valueOf(const std::string& word) {
    try {
        Problems ignored;
        return parseJson({"", word}, ignored);
    } catch (const FileError&) {
        return asUtf8(word);
    }
}

} // namespace

Layer Layer::read(const Json& document, const std::string& source, Problems& problems) {
    Layer layer;
    if (!document.is_object()) {
        problems.fail(fmt::format(text::kNotAnObject, source));
        return layer;
    }
    if (document.empty()) {
        return layer;
    }
    Reader reader(source, problems);
    layer.general_ = reader.read(document, "");
    if (layer.gives("model.ball.vel") &&
        (layer.gives("model.ball.speed") || layer.gives("model.ball.angle"))) {
        problems.warn(fmt::format(text::kVelocityTwice, source));
    }

    const Json* modes = memberOf(document, "modes");
    if (modes == nullptr || !reader.requireObject(*modes, "modes")) {
        return layer;
    }
    warnOfUnknownKeys(*modes, {kNames<game::Mode>.begin(), kNames<game::Mode>.end()}, source + ": modes",
                      problems);
    for (const game::Mode mode : allOf<game::Mode>()) {
        const std::string path = fmt::format("modes.{}", nameOf(mode));
        const Json* section = memberOf(*modes, nameOf(mode));
        if (section != nullptr && reader.requireObject(*section, path)) {
            layer.perMode_[mode] = reader.read(*section, path + ".");
        }
    }
    return layer;
}

Layer Layer::fromAssignments(const std::vector<std::string>& assignments, const std::string& source,
                             Problems& problems) {
    Json document = Json::object();
    for (const std::string& assignment : assignments) {
        const std::size_t equals = assignment.find('=');
        const std::string path = asUtf8(assignment.substr(0, equals));
        const std::vector<std::string_view> keys = split(path, ".");
        if (keys.size() > kMaxNesting) {
            problems.fail(fmt::format(text::kNestedTooDeeply, source, kMaxNesting));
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
    const Declaration declaration(settings);
    for (const Values* values : {&general_, &forMode}) {
        for (const Setting& setting : declaration.all()) {
            if (const auto value = values->find(setting.path); value != values->end()) {
                setting.set(*value->second);
            }
        }
    }
}

bool Layer::gives(std::string_view path) const {
    return std::ranges::any_of(
        general_, [path](const auto& value) { return value.first == path || isBelow(value.first, path); });
}

std::string Layer::fingerprintOf(const std::string& path) const {
    Json given = Json::object();
    const auto note = [&](std::string_view where, const Values& values) {
        if (const auto value = values.find(path); value != values.end()) {
            given[std::string(where)] = *value->second;
        }
    };
    note("all", general_);
    for (const game::Mode mode : allOf<game::Mode>()) {
        note(nameOf(mode), perMode_[mode]);
    }
    return given.dump();
}

} // namespace minipong::data
