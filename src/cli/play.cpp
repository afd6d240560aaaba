#include "minipong/cli/commands.hpp"
#include "minipong/cli/setup.hpp"
#include "minipong/editor/editor_screens.hpp"
#include "minipong/screens/main_loop.hpp"
#include "minipong/screens/screens.hpp"

#include <future>

namespace minipong::cli {

std::unique_ptr<app::Context> openGame(const Arguments& arguments) {
    Problems problems;
    Setup setup = loadSetup(arguments, problems);
    // They are read while the window opens.
    Problems levelProblems;
    std::future levels = std::async(std::launch::async, [&] { return levelsToPlay(setup, levelProblems); });
    std::optional<storage::ResumedGame> saved;
    Problems saveProblems;
    if (arguments.dataFolder.empty()) {
        platform::provideUserDataFolder(saveProblems);
    }
    if (arguments.resume) {
        saved = loadLastSave(arguments, saveProblems);
    }

    auto context = std::make_unique<app::Context>(
        app::LaunchOptions{setup.resources, setup.settings, setup.choice.mode, dataFolderFor(arguments),
                           arguments.seed, arguments.autoplay, arguments.record},
        std::move(problems));
    context->levels = setup.choice.levels = levels.get();
    context->notices.add(levelProblems);
    context->notices.add(saveProblems);
    if (arguments.skill) {
        context->people.emplace(*arguments.skill, context->nextSeed());
    }
    context->screens.push(screens::titleScreen(*context));
    if (!arguments.edit.empty()) {
        context->screens.push(editor::editorScreen(*context, arguments.edit));
    } else if (saved) {
        screens::resumeGame(*context, *std::move(saved));
    } else if (setup.replay) {
        context->screens.push(screens::replayScreen(*context, *std::move(setup.replay)));
    } else if (setup.skipsTitle) {
        screens::startGame(*context, setup.choice);
    }
    return context;
}

ExitStatus play(const Arguments& arguments) {
    const std::unique_ptr<app::Context> context = openGame(arguments);
    screens::MainLoop(*context).run();
    return ExitStatus::fine;
}

} // namespace minipong::cli
