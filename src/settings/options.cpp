#include "minipong/settings/options.hpp"

#include "minipong/base/text.hpp"
#include "minipong/settings/declaration.hpp"
#include "minipong/settings/labels.hpp"

namespace minipong::settings {
namespace {

/// Numbers move in tenths.
constexpr double kStepsPerUnit = 10;

std::size_t indexOfChoice(const Setting& setting) {
    const Json& choices = setting.schema.at("enum");
    return std::find(choices.begin(), choices.end(), setting.get()) - choices.begin();
}

} // namespace

std::span<const Option> optionRows() {
    static const std::array kRows{
        Option{text::kEffectsVolume, "sound.effectsVolume"},
        Option{text::kMusicVolume, "sound.musicVolume"},
        Option{text::kMute, "sound.mute"},
        difficultyOption(),
        Option{text::kGameSpeed, "game.speed"},
        Option{text::kPaddleSpeed, "model.paddle.speedFactor"},
        Option{text::kTheme, "view.theme", text::kThemes.values},
        Option{text::kReducedMotion, "view.reducedMotion"},
        Option{text::kLargeText, "view.largeText"},
        Option{text::kFullScreen, "window.fullscreen"},
        Option{text::kMouse, "control.mouse"},
        Option{text::kRumble, "control.rumble"},
        Option{text::kTurnedKeys, "control.relativeTo", text::kKeyFrames.values},
    };
    return kRows;
}

Option difficultyOption() {
    return {text::kDifficulty, "game.difficulty", text::kDifficulties.values};
}

Option opponentOption() {
    return {"", "game.opponent", text::kOpponents.values};
}

bool isRule(const Option& option) {
    Settings settings;
    return Declaration(settings).at(option.path).isRule;
}

std::string describe(const Option& option, Settings settings) {
    const Declaration declaration(settings);
    const Setting& setting = declaration.at(option.path);
    const Json value = setting.get();
    if (value.is_boolean()) {
        return value ? text::kOn : text::kOff;
    }
    return value.is_number() ? fmt::format(text::kPercent, value.get<double>() * 100)
                             : option.valueLabels[indexOfChoice(setting)];
}

std::string stepped(const Option& option, Settings settings, int direction) {
    const Declaration declaration(settings);
    const Setting& setting = declaration.at(option.path);
    const Json value = setting.get();
    if (value.is_boolean()) {
        return Json(!value.get<bool>()).dump();
    }
    if (value.is_number()) {
        const double next = (std::round(value.get<double>() * kStepsPerUnit) + direction) / kStepsPerUnit;
        return Json(std::clamp<double>(next, setting.schema.at("minimum"), setting.schema.at("maximum")))
            .dump();
    }
    const Json& choices = setting.schema.at("enum");
    return choices[(indexOfChoice(setting) + choices.size() + direction) % choices.size()].dump();
}

} // namespace minipong::settings
