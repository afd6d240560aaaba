#include "minipong/app/report.hpp"
#include "minipong/base/text.hpp"
#include "minipong/cli/commands.hpp"
#include "minipong/storage/folder_report.hpp"

#include <fmt/format.h>

namespace minipong::cli {

ExitStatus checkFolder(const Arguments& arguments) {
    Problems problems;
    const storage::FolderReport contents = storage::reportOn(arguments.file, problems);
    app::report(problems);
    if (arguments.json) {
        fmt::print("{}\n", contents.json);
    } else {
        app::printLine(tr("{folder}: games in progress: {games}; records: {records}", arguments.file.string(),
                          contents.games, contents.records));
    }
    return ExitStatus::fine;
}

} // namespace minipong::cli
