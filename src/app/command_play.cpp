#include "minipong/app/commands.hpp"
#include "minipong/app/main_loop.hpp"
#include "minipong/app/screens.hpp"

namespace minipong::app {

std::unique_ptr<Context> openGame(const Arguments& arguments) {
    data::Problems problems;
    Setup setup = loadSetup(arguments, problems);
    std::optional<storage::ResumedGame> saved;
    data::Problems saveProblems;
    if (arguments.dataFolder.empty()) {
        platform::provideUserDataFolder(saveProblems);
    }
    if (arguments.resume) {
        saved = loadLastSave(arguments, saveProblems);
    }

    auto context = std::make_unique<Context>(setup, arguments, std::move(problems));
    context->notices.add(saveProblems);
    context->screens.push(titleScreen(*context));
    if (!arguments.edit.empty()) {
        context->screens.push(editorScreen(*context, arguments.edit));
    } else if (saved) {
        resumeGame(*context, *std::move(saved));
    } else if (setup.replay) {
        context->screens.push(replayScreen(*context, *std::move(setup.replay)));
    } else if (setup.skipsTitle) {
        startGame(*context, setup.choice);
    }
    return context;
}

ExitStatus play(const Arguments& arguments) {
    const std::unique_ptr<Context> context = openGame(arguments);
    MainLoop(*context).run();
    return ExitStatus::fine;
}

} // namespace minipong::app
