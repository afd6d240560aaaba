#pragma once

#include "minipong/settings/kinds.hpp"
#include "minipong/settings/settings.hpp"

#include <cstdint>

/// Every setting is declared once. Reading, checking, the JSON Schema, the reference page and the options
/// menu all come from that declaration.
namespace minipong::settings {

/// Something without which a setting has no effect.
struct Need {
    Text reason; ///< For the player, when it is not met.
    std::function<bool()> isMet;
};

/// One setting, tied to its place in one Settings value.
struct Setting {
    std::string path;
    std::string description;
    Text allowed;
    Json schema;
    std::function<void(const Json&)> set; ///< Throws BadValue, and then changes nothing.
    std::function<Json()> get;            ///< Null while the setting has no value.
    std::function<void()> reset;          ///< Clears an optional value, and leaves any other as it is.
    bool isRule = false;                  ///< It has a say in how a game goes, so saves and replays carry it.
    std::vector<Need> needs{};
};

class Declaration {
public:
    /// `target` must outlive the declaration.
    explicit Declaration(Settings& target, Extent extent = Extent::everything);

    /// In the order that one layer's values are applied in.
    const std::vector<Setting>& all() const { return settings_; }

    /// Throws std::out_of_range for a path that is not declared.
    const Setting& at(std::string_view path) const;

private:
    void declareStart(Settings& target);
    void declareGame(game::Rules& rules);
    void declareBall(game::BallRules& ball);
    void declarePaddle(game::PaddleRules& paddle);
    void declareField(game::Rules& rules);
    void declareWindow(WindowSettings& window);
    void declareLook(Look& look);
    void declareFill(const std::string& path, Fill& fill, const std::string& thing);
    void declareCaptions(Look& look);
    void declareCaption(const std::string& name, Caption& caption);
    void declareControls(Controls& controls);
    void declareSound(SoundSettings& sound);
    void declareNeeds(const Settings& target);

    /// `Target` is the kind's value, or an optional one.
    template <typename Target, typename Value>
    void add(std::string path, Target& target, Kind<Value> kind, std::string description) {
        const auto get = [&target, write = kind.write] {
            if constexpr (std::is_same_v<Target, Value>) {
                return write(target);
            } else {
                return target ? write(*target) : Json();
            }
        };
        const auto reset = [&] {
            if constexpr (!std::is_same_v<Target, Value>) {
                target.reset();
            }
        };
        Setting setting{std::move(path),
                        std::move(description),
                        kind.allowed,
                        std::move(kind.schema),
                        nullptr,
                        get,
                        reset};
        setting.set = [&target, reader = std::move(kind)](const Json& json) { target = reader.read(json); };
        settings_.push_back(std::move(setting));
    }

    /// Runs `consequence` whenever the setting that was added last is set.
    void andThen(std::function<void()> consequence);

    /// Gives a need to the settings at and below `paths`.
    void need(const Text& reason, const std::function<bool()>& isMet,
              std::initializer_list<std::string_view> paths);

    std::vector<Setting> settings_;
};

/// A mode, or "menu" for none.
Kind<std::optional<game::Mode>> startModeKind();

/// The values that are set, in the shape of a settings file.
Json toJson(Settings settings, Extent extent = Extent::everything);

/// The place of a dotted path in a document.
Json::json_pointer pointerTo(std::string_view path);

} // namespace minipong::settings
