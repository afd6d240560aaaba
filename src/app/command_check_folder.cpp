#include "minipong/app/commands.hpp"
#include "minipong/app/report.hpp"
#include "minipong/data/text.hpp"
#include "minipong/storage/folder_report.hpp"

namespace minipong::app {

ExitStatus checkFolder(const Arguments& arguments) {
    data::Problems problems;
    const storage::FolderReport contents = storage::reportOn(arguments.file, problems);
    report(problems);
    if (arguments.json) {
        fmt::print("{}\n", contents.json);
    } else {
        fmt::print(text::kFolderHolds, arguments.file.string(), contents.games, contents.records);
    }
    return ExitStatus::fine;
}

} // namespace minipong::app
