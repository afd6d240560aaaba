#include "minipong/base/strings.hpp"
#include "minipong/base/text.hpp"
#include "minipong/settings/button_labels.hpp"
#include "minipong/settings/declaration.hpp"
#include "minipong/settings/key_suggestion.hpp"
#include "minipong/settings/layer.hpp"

#include <fmt/ranges.h>

namespace minipong::settings {
namespace {

/// Keys that mean something to an editor, or to the tutorial in a browser, and nothing here.
bool isForOthers(std::string_view lowerPath) {
    const std::string_view key = lastKeyOf(lowerPath);
    return key.starts_with('$') || key.starts_with("button") || key == "automaton" || key == "elementid" ||
           key == "keycode" || lowerPath == "canvas.element";
}

/// A key, with any "modes.NAME." taken off its front.
struct Address {
    std::optional<game::Mode> mode;
    std::string path;

    std::string keyOf(std::string_view other) const {
        return mode ? keyWithin(*mode, other) : std::string(other);
    }
};

Address addressOf(const std::string& key) {
    for (const game::Mode mode : game::allModes()) {
        if (const std::string prefix = keyWithin(mode, "");
            lowerCase(key.substr(0, prefix.size())) == prefix) {
            return {mode, key.substr(prefix.size())};
        }
    }
    return {std::nullopt, key};
}

} // namespace

/// Walks a document and sorts its members into values, errors and warnings.
class Layer::Reader {
public:
    static Layer read(const Json& document, Source source, Problems& problems, Extent extent) {
        Layer layer;
        layer.extent_ = extent;
        layer.source_ = std::make_shared<const Source>(std::move(source));
        if (!document.is_object()) {
            problems.fail(layer.cite({}).message(tr("settings must stand between {{ and }}")));
        } else if (!document.empty()) {
            Reader(layer, problems).readDocument(document);
        }
        return layer;
    }

private:
    /// A setting that the document gives.
    struct Given {
        const Setting* setting;
        std::optional<game::Mode> mode;
        const Json* value;
        bool isRepeated = false;
    };

    Reader(Layer& layer, Problems& problems) : layer_(&layer), problems_(&problems) {
        for (const Setting& setting : declaration_.all()) {
            declare(setting.path, &setting);
        }
        for (const game::Mode mode : game::allModes()) {
            declare(fmt::format("modes.{}", mode->id), nullptr);
        }
    }

    void declare(const std::string& path, const Setting* setting) {
        if (known_.try_emplace(lowerCase(path), setting).second) {
            paths_.push_back(path);
            if (const std::size_t dot = path.rfind('.'); dot != std::string::npos) {
                declare(path.substr(0, dot), nullptr);
            }
        }
    }

    void readDocument(const Json& document) {
        gather(document, "");
        for (const auto& [key, given] : given_) {
            // Nested and dotted keys are members of different objects, whose order only the text knows.
            const std::optional<Repetition> repetition =
                given.isRepeated ? repetitionOf(*layer_->source_, key) : std::nullopt;
            if (repetition) {
                problems_->warn(repetition->warning);
                Problems reportedAlready;
                take(*given.setting, given.mode, key,
                     parseJson({"", std::string(repetition->lastValue)}, reportedAlready));
            } else {
                take(*given.setting, given.mode, key, *given.value);
            }
        }
        if (const Json* automaton = memberOf(document, "automaton")) {
            for (const TutorialButton& button : buttonsIn(*automaton, "automaton")) {
                takeLabel(button);
            }
        }
        if (layer_->gives("model.ball.vel") &&
            (layer_->gives("model.ball.speed") || layer_->gives("model.ball.angle"))) {
            problems_->warn(cite({"model.ball.vel", "model.ball.speed", "model.ball.angle"})
                                .message(tr("model.ball has both vel and speed or angle; vel counts")));
        }
    }

    void gather(const Json& object, const std::string& section) {
        for (auto member = object.begin(); member != object.end(); ++member) {
            const std::string key = section + std::string(trimmed(member.key()));
            const Address address = addressOf(key);
            const std::string lower = lowerCase(address.path);
            const auto known = address.mode && lower.starts_with("modes") ? known_.end() : known_.find(lower);
            if (known == known_.end()) {
                if (!isForOthers(lower) && !hasSaidEnough()) {
                    warnOfUnknown(key, address, member.value());
                }
            } else if (const Setting* setting = known->second) {
                const std::string declared = address.keyOf(setting->path);
                given_[declared] = {setting, address.mode, &member.value(), given_.contains(declared)};
            } else if (member->is_object()) {
                gather(member.value(), key + ".");
            } else {
                refuse(BadValue(member.value(), tr("a section between {{ and }}")), key);
            }
        }
    }

    void take(const Setting& setting, std::optional<game::Mode> mode, const std::string& key,
              const Json& value) {
        try {
            setting.set(value);
            (mode ? layer_->perMode_[*mode] : layer_->general_)[setting.path] =
                std::make_shared<const Json>(value);
        } catch (const BadValue& bad) {
            refuse(bad, key);
        }
    }

    void takeLabel(const TutorialButton& button) {
        const std::optional<std::size_t> action = buttonAction_.parse(*button.onClick);
        if (!action) {
            problems_->warn(
                cite({button.key + ".onClick"})
                    .message(tr("onClick is {value}, so this button is left out; it must be {allowed}",
                                excerptOf(*button.onClick), buttonAction_.allowed)));
            return;
        }
        if (button.label == nullptr) {
            return;
        }
        const std::string key = button.key + ".label";
        const std::string path = fmt::format("game.{}", kButtonActions.at(*action));
        const auto earlier = layer_->general_.find(path);
        if (earlier == layer_->general_.end()) {
            take(declaration_.at(path), std::nullopt, key, *button.label);
        } else if (*earlier->second != *button.label) {
            problems_->warn(cite({key}).message(
                tr("the button for {action} has the label {label} already, so {other} is not shown",
                   kButtonActions.at(*action), excerptOf(*earlier->second), excerptOf(*button.label))));
        }
    }

    void refuse(const BadValue& bad, const std::string& key) {
        const Citation citation = cite({key + bad.within});
        problems_->fail(bad.describe(citation.place, key) + citation.lines);
    }

    void warnOfUnknown(const std::string& key, const Address& address, const Json& value) {
        Text meant;
        for (const std::string& path : suggestionsFor(address.path, value, paths_)) {
            const std::string quoted = '"' + (path.starts_with("modes") ? path : address.keyOf(path)) + '"';
            meant = meant.empty() ? quoted : tr("{one} or {other}", meant, quoted);
        }
        problems_->warn(cite({key}).message(
            meant.empty() ? tr("unknown key {key}", excerptOf(key))
                          : tr("unknown key {key}; did you mean {suggestion}?", excerptOf(key), meant)));
    }

    /// Each citation reads the whole text, so their number has a limit.
    Citation cite(const std::vector<std::string>& keys) {
        const bool isShown = !hasSaidEnough() || !problems_->hasErrors();
        ++citations_;
        return layer_->cite(isShown ? keys : std::vector<std::string>{});
    }

    bool hasSaidEnough() const { return problems_->isFull() || citations_ >= Problems::kMaxListed; }

    Layer* layer_;
    Problems* problems_;
    Settings scratch_;
    Declaration declaration_{scratch_, layer_->extent_};
    Kind<std::size_t> buttonAction_ = oneOf(kButtonActions);
    std::map<std::string, const Setting*> known_; ///< By lower-case path; null for a section.
    std::vector<std::string> paths_;              ///< The same, as and in the order that they are declared.
    std::map<std::string, Given> given_;          ///< By key, in the declared spelling.
    std::size_t citations_ = 0;
};

Layer Layer::read(const Json& document, const std::string& source, Problems& problems, Extent extent) {
    return Reader::read(document, {source, ""}, problems, extent);
}

Layer Layer::parse(Source source, Problems& problems) {
    const Json document = parseJson(source, problems);
    return Reader::read(document, std::move(source), problems, Extent::everything);
}

} // namespace minipong::settings
