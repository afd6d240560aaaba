#include "minipong/data/settings_stack.hpp"

#include "minipong/data/consistency.hpp"
#include "minipong/data/settings_text.hpp"
#include "minipong/data/strings.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace minipong::data {
namespace {

Layer readLayer(const Path& path, Problems& problems) {
    const Source source = readFile(path);
    return Layer::read(parseJson(source, problems), source.name, problems);
}

bool isTutorial(const Layer& file) {
    return file.gives("canvas") && file.gives("model.ball.pos") && !file.gives("game.mode");
}

} // namespace

void SettingsStack::loadFile(const Path& path, Problems& problems) {
    path_ = path;
    try {
        Layer file = readLayer(path, problems);
        underTutorial_ = isTutorial(file) ? readLayer(presetPath("tutorial"), problems) : Layer{};
        const game::Mode scene = file.gives("model.paddle") ? game::Mode::minipong : game::Mode::sandbox;
        tutorialScene_ = isTutorial(file) ? std::optional(scene) : std::nullopt;
        file_ = std::move(file);
    } catch (const FileError& error) {
        problems.fail(error.what());
    }
}

Path SettingsStack::presetPath(const std::string& name) const {
    std::set<std::string> names;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(configFolder_ / "presets", unreadable)) {
        if (lowerCase(entry.path().filename().string()) == lowerCase(name) + ".json") {
            return entry.path();
        }
        names.insert(entry.path().stem().string());
    }
    throw FileError(fmt::format(text::kUnknownPreset, name, fmt::join(names, ", ")));
}

bool SettingsStack::isUsualFile() const {
    std::error_code missing;
    return equivalent(path_, usualFile_, missing);
}

std::optional<game::Mode> SettingsStack::startMode() const {
    return stacked(game::Mode::breakout, {}).startMode;
}

Settings SettingsStack::resolve(game::Mode mode, Problems& problems) const {
    // The layers above the theme are the ones that choose it.
    Settings settings = stacked(mode, {});
    if (settings.look.theme != Theme::neon) {
        try {
            const Path theme = configFolder_ / "themes" / fmt::format("{}.json", nameOf(settings.look.theme));
            settings = stacked(mode, readLayer(theme, problems));
        } catch (const FileError& error) {
            problems.fail(error.what());
        }
    }
    makeConsistent(settings, problems);
    return settings;
}

Settings SettingsStack::stacked(game::Mode mode, const Layer& theme) const {
    Settings settings = defaultsFor(mode);
    settings.folder = path_.parent_path();
    theme.applyTo(settings);
    underTutorial_.applyTo(settings);
    if (tutorialScene_) {
        settings.startMode = tutorialScene_;
    }
    for (const Layer* layer : {&file_, &options_, &commandLine_}) {
        layer->applyTo(settings);
    }
    return settings;
}

} // namespace minipong::data
