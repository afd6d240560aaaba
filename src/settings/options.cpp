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

Option difficultyOption() {
    return {tr("Difficulty"), "game.difficulty", difficultyLabels(),
            tr("Sets the speed of the ball, the size of the paddle and the points.")};
}

} // namespace

std::vector<OptionGroup> optionGroups() {
    return {
        {tr("SOUND"),
         {{tr("Effects volume"), "sound.effectsVolume"},
          {tr("Music volume"), "sound.musicVolume"},
          {tr("Mute"), "sound.mute"}}},
        {tr("GAME"),
         {difficultyOption(),
          {tr("Help with the last bricks"),
           "game.help",
           {},
           tr("The last bricks draw the ball in, and lightning takes those that hold out.")},
          {tr("Game speed"), "game.speed", {}, tr("Below 100%, results count as custom.")},
          {tr("Paddle speed"), "model.paddle.speedFactor"}}},
        {tr("PICTURE"),
         {{tr("Theme"), "view.theme", themeLabels()},
          {tr("Reduced motion"),
           "view.reducedMotion",
           {},
           tr("Nothing shakes, and a turning field only sways.")},
          {tr("Larger text"), "view.largeText"},
          {tr("Full screen"), "window.fullscreen"}}},
        {tr("CONTROLS"),
         {{tr("Mouse steering"), "control.mouse"},
          {tr("Controller rumble"), "control.rumble"},
          {tr("Keys on a turned field"), "control.relativeTo", keyFrameLabels()}}},
    };
}

std::optional<Option> variantOptionOf(game::Mode mode) {
    if (mode->hasRivals) {
        return Option{tr("Opponent"), "game.opponent", opponentLabels()};
    }
    return mode->hasLives ? std::optional(difficultyOption()) : std::nullopt;
}

bool isRule(const Option& option) {
    Settings settings;
    return Declaration(settings).at(option.path).isRule;
}

Text describe(const Option& option, Settings settings) {
    const Declaration declaration(settings);
    const Setting& setting = declaration.at(option.path);
    const Json value = setting.get();
    if (value.is_boolean()) {
        return value ? tr("On") : tr("Off");
    }
    return value.is_number() ? tr("{percent}%", decimal(value.get<double>() * 100, 0))
                             : Text(option.valueLabels[indexOfChoice(setting)]);
}

std::string stepped(const Option& option, Settings settings, int direction) {
    const Declaration declaration(settings);
    const Setting& setting = declaration.at(option.path);
    const Json value = setting.get();
    if (value.is_boolean()) {
        return toText(!value.get<bool>());
    }
    if (value.is_number()) {
        const double next = (std::round(value.get<double>() * kStepsPerUnit) + direction) / kStepsPerUnit;
        return toText(std::clamp<double>(next, setting.schema.at("minimum"), setting.schema.at("maximum")));
    }
    const Json& choices = setting.schema.at("enum");
    return toText(choices[(indexOfChoice(setting) + choices.size() + direction) % choices.size()]);
}

} // namespace minipong::settings
