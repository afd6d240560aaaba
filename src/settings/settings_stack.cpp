#include "minipong/settings/settings_stack.hpp"

#include "minipong/base/strings.hpp"
#include "minipong/base/text.hpp"
#include "minipong/game/perks.hpp"
#include "minipong/settings/clashes.hpp"
#include "minipong/settings/consistency.hpp"
#include "minipong/settings/declaration.hpp"
#include "minipong/settings/idle_values.hpp"
#include "minipong/settings/perk_words.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace minipong::settings {
namespace {

Layer readLayer(const Path& path, Problems& problems) {
    return Layer::parse(readFile(path), problems);
}

bool isTutorial(const Layer& file) {
    return file.gives("canvas") && file.gives("model.ball.pos") && !file.gives("game.mode");
}

} // namespace

void SettingsStack::loadFile(const Path& path, Problems& problems) {
    path_ = path;
    findPerkFiles();
    try {
        Layer file = readLayer(path, problems);
        underTutorial_ = isTutorial(file) ? readLayer(presetPath("tutorial"), problems) : Layer{};
        const game::Mode scene = file.gives("model.paddle") ? game::kMiniPong : game::kSandbox;
        tutorialScene_ = isTutorial(file) ? std::optional(scene) : std::nullopt;
        file_ = std::move(file);
    } catch (const FileError& error) {
        problems.fail(messageOf(error));
    }
}

void SettingsStack::addPerkFile(const Path& path) {
    addedPerks_ = path;
    findPerkFiles();
}

void SettingsStack::findPerkFiles() {
    const auto beside = [](const Path& file) {
        return file.empty() ? file : Path(file).replace_filename("perks.json");
    };
    std::vector paths{configFolder_ / "perks.json"};
    for (const Path& path : {beside(usualFile_), beside(path_), addedPerks_}) {
        if (!path.empty() && !std::ranges::contains(paths, resolvedPath(path), resolvedPath)) {
            paths.push_back(path);
        }
    }
    if (!perkFiles_ || perkFiles_->paths() != paths) {
        perkFiles_ = std::make_shared<PerkFiles>(std::move(paths));
    }
}

void SettingsStack::attachPerks(game::Rules& rules, Problems& problems) const {
    if (!usesPerks(rules)) {
        return;
    }
    rules.perkBook = perkFiles_->book(problems);
    std::vector<std::string> names;
    std::ranges::transform(rules.perkBook->perks, std::back_inserter(names), &game::Perk::name);
    for (const auto& [typed, level] : std::exchange(rules.perks, {})) {
        const auto known =
            std::ranges::find_if(names, [&](const std::string& name) { return isNamed(typed, name); });
        if (known == names.end()) {
            problems.fail(cite("game.perks", rules.mode).message(unknownName("game.perks", typed, names)));
            continue;
        }
        const int levels = rules.perkBook.find(*known)->levels();
        if (level > levels) {
            problems.warn(
                cite("game.perks", rules.mode)
                    .message(tr("game.perks asks for level {level} of {perk}, whose highest is {highest}",
                                level, *known, levels)));
        }
        rules.perks[*known] = std::min(level, levels);
    }
}

std::vector<Path> SettingsStack::presets() const {
    std::vector<Path> files = distinctFilesIn({{configFolder_ / "presets"}});
    std::erase_if(files, [](const Path& file) { return lowerCase(file.extension().string()) != ".json"; });
    return files;
}

Path SettingsStack::presetPath(const std::string& name) const {
    std::vector<Text> names;
    for (const Path& file : presets()) {
        if (lowerCase(file.stem().string()) == lowerCase(name)) {
            return file;
        }
        names.emplace_back(file.stem().string());
    }
    throw FileError(tr("there is no preset \"{name}\"; there are: {presets}", name, join(names, ", ")));
}

bool SettingsStack::isUsualFile() const {
    std::error_code missing;
    return equivalent(path_, usualFile_, missing);
}

std::optional<game::Mode> SettingsStack::startMode() const {
    return stacked({}, {}).startMode;
}

Settings SettingsStack::resolve(game::Mode mode, Problems& problems) const {
    // The layers above the theme are the ones that choose it.
    Settings settings = stacked(mode, {});
    if (settings.look.theme != Theme::neon) {
        try {
            const Path theme = configFolder_ / "themes" / fmt::format("{}.json", nameOf(settings.look.theme));
            settings = stacked(mode, readLayer(theme, problems));
        } catch (const FileError& error) {
            problems.fail(messageOf(error));
        }
    }
    attachPerks(settings.rules, problems);
    makeConsistent(settings, problems, [&](const std::string& path) { return cite(path, mode); });
    warnOfIdleValues(mode, problems);
    warnOfClashes(settings, problems);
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

const Layer* SettingsStack::giverOf(const std::string& path, game::Mode mode) const {
    const std::array layers{&commandLine_, &options_, &file_};
    const auto* giver = std::ranges::find_if(
        layers, [&](const Layer* layer) { return layer->keyFor(path, mode).has_value(); });
    return giver == layers.end() ? nullptr : *giver;
}

Citation SettingsStack::cite(const std::string& path, game::Mode mode) const {
    const Layer* giver = giverOf(path, mode);
    return giver == nullptr ? Citation{} : giver->cite({giver->keyFor(path, mode).value_or(path)});
}

void SettingsStack::warnOfIdleValues(game::Mode mode, Problems& problems) const {
    SettingsStack light = *this;
    light.file_ = file_.abridged();

    FileUse use{.startModes = {},
                .settingsIn = [&](game::Mode each) { return light.stacked(each, {}); },
                .tutorial =
                    [this] {
                        Problems notThePlayers;
                        SettingsStack preset(configFolder_, {});
                        preset.loadFile(configFolder_ / "presets" / "tutorial.json", notThePlayers);
                        return preset.file_;
                    }};
    // `--mode` adds to the modes that a file is for: it takes nothing from one that is for all.
    const auto mentioned = file_.general().find("game.mode");
    const std::optional<game::Mode> own =
        mentioned == file_.general().end() ? tutorialScene_ : startModeKind().read(*mentioned->second);
    if (own) {
        use.startModes = {*own, light.startMode().value_or(*own)};
    }
    warnOfIgnoredValues(light.file_, use, problems);
    warnOfCancelledValues(light.file_, mode, problems);
}

void SettingsStack::warnOfClashes(const Settings& settings, Problems& problems) const {
    const game::Mode mode = settings.rules.mode;
    const bool namesSecondPlayer = file_.keyFor("control.player2", mode) && !isListing(file_);
    const int keySets = peopleIn(settings.rules) > 1 || (mode->hasRivals && namesSecondPlayer) ? kKeySets : 1;
    for (const auto& [name, paths] : clashesIn(settings, keySets)) {
        // The controls screen marks the clashes that are made there.
        if (giverOf(paths[0], mode) == &options_ || giverOf(paths[1], mode) == &options_ ||
            problems.isFull()) {
            continue;
        }
        std::vector<std::string> keys;
        for (const std::string& path : paths) {
            if (giverOf(path, mode) == &file_) {
                keys.push_back(file_.keyFor(path, mode).value_or(path));
            }
        }
        const Citation citation = keys.empty() ? commandLine_.cite({}) : file_.cite(keys);
        problems.warn(
            citation.message(tr("{key} is given to both {first} and {second}; give one of them another",
                                excerptOf(name), paths[0], paths[1])));
    }
}

} // namespace minipong::settings
