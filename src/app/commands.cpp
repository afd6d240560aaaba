#include "minipong/app/commands.hpp"

#include "minipong/app/setup.hpp"

namespace minipong::app {

ExitStatus run(int argc, const char* const* argv) {
    try {
        const std::variant<Arguments, ExitStatus> parsed = parseCommandLine(argc, argv);
        const Arguments* arguments = std::get_if<Arguments>(&parsed);
        if (arguments == nullptr) {
            return std::get<ExitStatus>(parsed);
        }
        if (arguments->verb == Verb::play) {
            return play(*arguments);
        }
        return arguments->verb == Verb::check ? check(*arguments) : simulate(*arguments);
    } catch (const std::exception& error) {
        printProblem({data::Severity::error, error.what()});
        return ExitStatus::badInput;
    }
}

} // namespace minipong::app
