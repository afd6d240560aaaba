#include "minipong/app/report.hpp"
#include "minipong/base/text.hpp"
#include "minipong/cli/commands.hpp"
#include "minipong/cli/reports.hpp"
#include "minipong/cli/setup.hpp"
#include "minipong/content/file_kind.hpp"
#include "minipong/platform/audio.hpp"
#include "minipong/render/field_view.hpp"

#include <fmt/format.h>

namespace minipong::cli {
namespace {

ExitStatus checkLevels(const Source& source, bool asJson) {
    Problems problems;
    const content::LevelSet set = content::readLevelSet(source, problems);
    app::report(problems);
    if (asJson) {
        fmt::print("{}\n", levelsReport(set));
    } else {
        const Text levels = content::levelCount(set.levels.size());
        app::printLine(problems.all().empty()
                           ? tr("{file}: a valid level set, {levels}", source.name, levels)
                           : tr("{file}: a level set that can be played, {levels}, but see the warnings",
                                source.name, levels));
    }
    return ExitStatus::fine;
}

ExitStatus checkReplay(const Source& source, bool asJson) {
    const timeline::Recording recording = storage::readReplay(source).recording;
    const double seconds = recording.start.secondsOf(recording.end - recording.start.tick);
    if (asJson) {
        fmt::print("{{\"replay\":{{\"seconds\":{}}}}}\n", seconds);
    } else {
        app::printLine(tr("{file}: a valid replay, {length} long", source.name, clockTime(seconds)));
    }
    return ExitStatus::fine;
}

/// As they lie over the game's own.
ExitStatus checkPerks(const Source& source, bool asJson) {
    settings::SettingsStack stack(platform::findResources().config(), {});
    stack.addPerkFile(pathOf(source.name));
    Problems problems;
    const game::PerkBook book = stack.perkFiles().book(problems);
    if (!app::report(problems)) {
        return ExitStatus::badInput;
    }
    if (asJson) {
        fmt::print("{}\n", perksReport(book));
    } else {
        app::printLine(problems.all().empty()
                           ? tr("{file}: valid perks", source.name)
                           : tr("{file}: perks that can be used, but see the warnings", source.name));
    }
    return ExitStatus::fine;
}

/// Resolves the settings, and opens their pictures and sounds just as the game would.
void tryEveryMode(const Setup& setup, Problems& problems) {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    // SDL would turn Ctrl+C into an event, which nothing here reads.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // Closing a device takes longer than all the rest, so it is opened only for a sound that is named.
    std::optional<platform::Audio> audio;
    render::FieldView field;
    for (const game::Mode mode : game::allModes()) {
        const settings::Settings settings = setup.settings.resolve(mode, problems);
        if (!audio && settings.sound.files != settings::SoundSettings{}.files) {
            audio.emplace(setup.resources.sounds());
        }
        if (audio) {
            audio->configure(settings, problems);
        }
        field.configure(settings, problems);
    }
}

ExitStatus checkSettings(const Arguments& arguments) {
    Problems problems;
    const Setup setup = loadSetup(arguments, problems);
    tryEveryMode(setup, problems);
    if (!app::report(problems)) {
        return ExitStatus::badInput;
    }
    if (arguments.json) {
        fmt::print("{}\n", settingsReport(setup.settings.resolve(setup.choice.mode, problems)));
    } else {
        const std::string file = setup.settings.path().string();
        app::printLine(problems.all().empty()
                           ? tr("{file}: valid settings", file)
                           : tr("{file}: settings that can be used, but see the warnings", file));
    }
    return ExitStatus::fine;
}

} // namespace

ExitStatus check(const Arguments& arguments) {
    if (!arguments.file.empty()) {
        const Source source = readFile(arguments.file);
        switch (content::kindOf(source)) {
        case content::FileKind::levelSet:
            return checkLevels(source, arguments.json);
        case content::FileKind::replay:
            return checkReplay(source, arguments.json);
        case content::FileKind::perks:
            return checkPerks(source, arguments.json);
        case content::FileKind::settings:
            break;
        }
    }
    return checkSettings(arguments);
}

} // namespace minipong::cli
