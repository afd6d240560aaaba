#include "minipong/app/commands.hpp"
#include "minipong/app/setup.hpp"
#include "minipong/data/reports.hpp"
#include "minipong/data/text.hpp"

namespace minipong::app {
namespace {

ExitStatus checkLevels(const data::Source& source, bool asJson) {
    data::Problems problems;
    const data::LevelSet set = readLevelSet(source, problems);
    report(problems);
    if (asJson) {
        fmt::print("{}\n", levelsReport(set));
    } else {
        fmt::print(text::kSetIsFine, source.name, text::levelCount(set.levels.size()));
    }
    return ExitStatus::fine;
}

ExitStatus checkSettings(const Arguments& arguments) {
    data::Problems problems;
    const Setup setup = loadSetup(arguments, problems);
    for (const game::Mode mode : data::allOf<game::Mode>()) {
        setup.settings.resolve(mode, problems);
    }
    if (!report(problems)) {
        return ExitStatus::badInput;
    }
    if (arguments.json) {
        fmt::print("{}\n", settingsReport(setup.settings.resolve(setup.choice.mode, problems)));
    } else {
        fmt::print(text::kSettingsAreFine, setup.settings.path().string());
    }
    return ExitStatus::fine;
}

} // namespace

ExitStatus check(const Arguments& arguments) {
    if (!arguments.file.empty()) {
        if (const data::Source source = data::readFile(arguments.file); isLevelSet(source)) {
            return checkLevels(source, arguments.json);
        }
    }
    return checkSettings(arguments);
}

} // namespace minipong::app
