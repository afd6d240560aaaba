#include "minipong/settings/declaration.hpp"

#include "minipong/base/strings.hpp"

namespace minipong::settings {

Declaration::Declaration(Settings& target, Extent extent) {
    if (extent == Extent::everything) {
        declareWindow(target.window);
    }
    declareStart(target);

    const std::size_t firstRule = settings_.size();
    declareGame(target.rules);
    declareBall(target.rules.ball);
    declarePaddle(target.rules.paddle);
    declareField(target.rules);
    for (Setting& setting : std::span(settings_).subspan(firstRule)) {
        setting.isRule = true;
    }
    if (extent == Extent::rulesOnly) {
        return;
    }

    declareLook(target.look);
    declareControls(target.controls);
    declareSound(target.sound);
    declareCaptions(target.look);
    declareNeeds(target);
}

const Setting& Declaration::at(std::string_view path) const {
    return settings_.at(std::ranges::find(settings_, path, &Setting::path) - settings_.begin());
}

void Declaration::andThen(std::function<void()> consequence) {
    Setting& setting = settings_.back();
    setting.set = [set = std::move(setting.set), then = std::move(consequence)](const Json& json) {
        set(json);
        then();
    };
}

Json toJson(Settings settings, Extent extent) {
    Json document = Json::object();
    const Declaration declaration(settings, extent);
    for (const Setting& setting : declaration.all()) {
        const bool isWanted = setting.isRule || extent == Extent::everything;
        if (Json value = isWanted ? setting.get() : Json(); !value.is_null()) {
            document[pointerTo(setting.path)] = std::move(value);
        }
    }
    return document;
}

Json::json_pointer pointerTo(std::string_view path) {
    Json::json_pointer pointer;
    for (const std::string_view key : split(path, ".")) {
        pointer.push_back(std::string(key));
    }
    return pointer;
}

} // namespace minipong::settings
