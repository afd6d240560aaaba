#include "minipong/cli/run.hpp"

#include "minipong/app/report.hpp"
#include "minipong/base/text.hpp"
#include "minipong/cli/commands.hpp"
#include "minipong/platform/sdl.hpp"
#include "minipong/platform/system.hpp"

namespace minipong::cli {
namespace {

ExitStatus runCommand(int argc, const char* const* argv) {
    const bool hasReader = platform::connectToTerminal();
    bool opensWindow = false;
    try {
        const std::variant<Arguments, ExitStatus> parsed = parseCommandLine(argc, argv);
        const Arguments* arguments = std::get_if<Arguments>(&parsed);
        if (arguments == nullptr) {
            return std::get<ExitStatus>(parsed);
        }
        opensWindow = arguments->verb == Verb::play;
        if (opensWindow) {
            return play(*arguments);
        }
        if (arguments->verb == Verb::simulate) {
            return simulate(*arguments);
        }
        std::error_code unreadable;
        return is_directory(arguments->file, unreadable) ? checkFolder(*arguments) : check(*arguments);
    } catch (const std::exception& error) {
        app::printProblem({Severity::error, messageOf(error)});
        if (!hasReader && opensWindow) {
            SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, platform::kWindowTitle, error.what(), nullptr);
        }
        return ExitStatus::badInput;
    }
}

} // namespace

int run(int argc, const char* const* argv) {
    return static_cast<int>(runCommand(argc, argv));
}

} // namespace minipong::cli
