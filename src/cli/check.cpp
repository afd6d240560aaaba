#include "minipong/app/report.hpp"
#include "minipong/base/system_text.hpp"
#include "minipong/cli/commands.hpp"
#include "minipong/cli/reports.hpp"
#include "minipong/cli/setup.hpp"
#include "minipong/content/file_kind.hpp"
#include "minipong/platform/audio.hpp"
#include "minipong/render/field_view.hpp"

namespace minipong::cli {
namespace {

ExitStatus checkLevels(const Source& source, bool asJson) {
    Problems problems;
    const content::LevelSet set = content::readLevelSet(source, problems);
    app::report(problems);
    if (asJson) {
        fmt::print("{}\n", levelsReport(set));
    } else {
        fmt::print(fmt::runtime(problems.all().empty() ? text::kSetIsFine : text::kSetHasWarnings),
                   source.name, text::levelCount(set.levels.size()));
    }
    return ExitStatus::fine;
}

ExitStatus checkReplay(const Source& source, bool asJson) {
    const timeline::Recording recording = storage::readReplay(source).recording;
    const double seconds = recording.start.secondsOf(recording.end - recording.start.tick);
    if (asJson) {
        fmt::print("{{\"replay\":{{\"seconds\":{}}}}}\n", seconds);
    } else {
        fmt::print(text::kReplayIsFine, source.name, text::clock(seconds));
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
    for (const game::Mode mode : allOf<game::Mode>()) {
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
        fmt::print(
            fmt::runtime(problems.all().empty() ? text::kSettingsAreFine : text::kSettingsHaveWarnings),
            setup.settings.path().string());
    }
    return ExitStatus::fine;
}

} // namespace

ExitStatus check(const Arguments& arguments) {
    if (!arguments.file.empty()) {
        const Source source = readFile(arguments.file);
        const content::FileKind kind = content::kindOf(source);
        if (kind != content::FileKind::settings) {
            return kind == content::FileKind::levelSet ? checkLevels(source, arguments.json)
                                                       : checkReplay(source, arguments.json);
        }
    }
    return checkSettings(arguments);
}

} // namespace minipong::cli
