#include "minipong/app/commands.hpp"
#include "minipong/app/main_loop.hpp"
#include "minipong/app/screens.hpp"

namespace minipong::app {

std::unique_ptr<Context> openGame(const Arguments& arguments) {
    data::Problems problems;
    const Setup setup = loadSetup(arguments, problems);
    auto context = std::make_unique<Context>(setup, arguments, std::move(problems));
    context->screens.push(titleScreen(*context));
    if (!arguments.edit.empty()) {
        context->screens.push(editorScreen(*context, arguments.edit));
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
