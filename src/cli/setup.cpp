#include "minipong/cli/setup.hpp"

#include "minipong/app/report.hpp"
#include "minipong/base/text.hpp"
#include "minipong/cli/init_file.hpp"
#include "minipong/content/file_kind.hpp"

namespace minipong::cli {
namespace {

/// Runs `load`, turning a file that cannot be used into a problem.
template <typename Loader>
void attempt(Problems& problems, Loader load) {
    try {
        load();
    } catch (const FileError& error) {
        problems.fail(messageOf(error));
    }
}

/// Takes a level set, a replay or perks. Returns false for settings.
bool adoptGameFile(const Source& source, Setup& setup, Problems& problems) {
    const content::FileKind kind = content::kindOf(source);
    if (kind == content::FileKind::levelSet) {
        setup.choice.levels = app::loadSet(source, setup.resources, problems);
    } else if (kind == content::FileKind::replay) {
        setup.replay = storage::readReplay(source);
    } else if (kind == content::FileKind::perks) {
        setup.settings.addPerkFile(pathOf(source.name));
    }
    return kind != content::FileKind::settings;
}

/// A slip in the name must not cost the player a settings file or a level set.
void requireRoomForReplay(const Path& file) {
    requireWritable(file);
    std::error_code missing;
    if (!is_regular_file(file, missing) || is_empty(file, missing)) {
        return;
    }
    Problems notEvenJson;
    bool isReplay = false;
    attempt(notEvenJson, [&] {
        isReplay = content::kindOf(readFile(file, kMaxGameFileMegabytes)) == content::FileKind::replay;
    });
    if (!isReplay) {
        throw FileError(tr("--record {file}: the file is there already, and is no replay", file.string()));
    }
}

void chooseLevel(app::GameChoice& choice, int number, Problems& problems) {
    const content::LevelSet& set = choice.levels->set;
    if (number < 1 || number > std::ssize(set.levels)) {
        problems.fail(
            tr("--level {number}: {set} has levels 1 to {last}", number, set.title, set.levels.size()));
    } else {
        choice.span = {number - 1, number - 1};
    }
}

} // namespace

Setup loadSetup(const Arguments& arguments, Problems& problems) {
    requireRoomForReplay(arguments.record);
    const platform::Resources resources = platform::findResources();
    if (arguments.verb == Verb::play) {
        provideSettingsFile(resources, problems);
    }
    Path settingsFile = usualSettingsFile(resources);
    Setup setup{resources, settings::SettingsStack(resources.config(), settingsFile)};
    std::error_code unreadable;
    if (!exists(settingsFile, unreadable)) {
        settingsFile.clear();
    }

    attempt(problems, [&] {
        if (!arguments.preset.empty()) {
            settingsFile = setup.settings.presetPath(arguments.preset);
        }
    });
    settingsFile = arguments.config.empty() ? settingsFile : arguments.config;
    attempt(problems, [&] {
        if (!arguments.file.empty() && !adoptGameFile(readFile(arguments.file), setup, problems)) {
            settingsFile = arguments.file;
        }
        if (!arguments.levels.empty()) {
            setup.choice.levels = app::loadSet(readFile(arguments.levels), resources, problems);
        }
        if (!arguments.replay.empty()) {
            setup.replay = storage::readReplay(readFile(arguments.replay, kMaxGameFileMegabytes));
        }
    });
    if (!settingsFile.empty()) {
        setup.settings.loadFile(settingsFile, problems);
    }

    std::vector<std::string> assignments = arguments.assignments;
    if (arguments.mode) {
        assignments.push_back("game.mode=" + *arguments.mode);
    } else if (setup.choice.levels || arguments.level) {
        assignments.emplace_back("game.mode=breakout");
    }
    setup.settings.setCommandLine(settings::Layer::fromAssignments(assignments, "--set", problems));
    const std::optional<game::Mode> startMode = setup.settings.startMode();
    setup.skipsTitle = startMode.has_value();
    setup.choice.mode = startMode.value_or(game::Mode());

    if ((!setup.choice.mode->hasBricks || setup.choice.mode->isRun) &&
        (setup.choice.levels || arguments.level)) {
        problems.warn(tr("only Breakout plays level sets, so --level and --levels do nothing here"));
    }
    if (arguments.level) {
        setup.choice.levels = levelsToPlay(setup, problems);
        chooseLevel(setup.choice, *arguments.level, problems);
    }
    return setup;
}

app::SharedSet levelsToPlay(const Setup& setup, Problems& problems) {
    return setup.choice.levels
               ? setup.choice.levels
               : app::loadSet(readFile(setup.resources.campaign()), setup.resources, problems);
}

std::optional<Path> dataFolderFor(const Arguments& arguments) {
    return arguments.dataFolder.empty() ? platform::userDataFolder() : arguments.dataFolder;
}

storage::ResumedGame loadLastSave(const Arguments& arguments, Problems& problems) {
    using Care = storage::StoredFile::Care;
    if (const std::optional<Path> folder = dataFolderFor(arguments)) {
        const bool inWindow = arguments.verb == Verb::play;
        const storage::Saves saves(*folder, inWindow ? Care::repair : Care::readOnly);
        for (const storage::SaveSummary& game :
             inWindow && !arguments.autoplay ? saves.listForPlayer(problems) : saves.list(problems)) {
            if (std::optional<storage::ResumedGame> resumed = saves.resume(game.id, problems)) {
                return *std::move(resumed);
            }
        }
    }
    app::report(problems);
    throw FileError(tr("there is no saved game to resume"));
}

} // namespace minipong::cli
