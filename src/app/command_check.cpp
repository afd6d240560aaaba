#include "minipong/app/commands.hpp"
#include "minipong/app/report.hpp"
#include "minipong/app/setup.hpp"
#include "minipong/data/file_kind.hpp"
#include "minipong/data/reports.hpp"
#include "minipong/data/system_text.hpp"
#include "minipong/platform/audio.hpp"
#include "minipong/view/field_view.hpp"

namespace minipong::app {
namespace {

ExitStatus checkLevels(const data::Source& source, bool asJson) {
    data::Problems problems;
    const data::LevelSet set = readLevelSet(source, problems);
    report(problems);
    if (asJson) {
        fmt::print("{}\n", levelsReport(set));
    } else {
        fmt::print(fmt::runtime(problems.all().empty() ? text::kSetIsFine : text::kSetHasWarnings),
                   source.name, text::levelCount(set.levels.size()));
    }
    return ExitStatus::fine;
}

ExitStatus checkReplay(const data::Source& source, bool asJson) {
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
void tryEveryMode(const Setup& setup, data::Problems& problems) {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    // SDL would turn Ctrl+C into an event, which nothing here reads.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // Closing a device takes longer than all the rest, so it is opened only for a sound that is named.
    std::optional<platform::Audio> audio;
    view::FieldView field;
    for (const game::Mode mode : data::allOf<game::Mode>()) {
        const data::Settings settings = setup.settings.resolve(mode, problems);
        if (!audio && settings.sound.files != data::SoundSettings{}.files) {
            audio.emplace(setup.resources.sounds());
        }
        if (audio) {
            audio->configure(settings, problems);
        }
        field.configure(settings, problems);
    }
}

ExitStatus checkSettings(const Arguments& arguments) {
    data::Problems problems;
    const Setup setup = loadSetup(arguments, problems);
    tryEveryMode(setup, problems);
    if (!report(problems)) {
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
        const data::Source source = data::readFile(arguments.file);
        const data::FileKind kind = kindOf(source);
        if (kind != data::FileKind::settings) {
            return kind == data::FileKind::levelSet ? checkLevels(source, arguments.json)
                                                    : checkReplay(source, arguments.json);
        }
    }
    return checkSettings(arguments);
}

} // namespace minipong::app
