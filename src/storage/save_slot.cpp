#include "minipong/storage/save_slot.hpp"

#include "minipong/base/disk.hpp"
#include "minipong/base/strings.hpp"
#include "minipong/base/text.hpp"
#include "minipong/content/level_writer.hpp"
#include "minipong/storage/recording_json.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <utility>

namespace minipong::storage {

namespace {

/// Writes `bytes` after the first `kept` of the file, over whatever a crash may have left there. Returns
/// false if the file is gone or too short.
bool append(const Path& path, std::size_t kept, std::string_view bytes) {
    std::error_code missing;
    if (file_size(path, missing) < kept || missing) {
        return false;
    }
    const File file = openFile(path, Access::update);
    if (!file || std::fseek(file.get(), static_cast<long>(kept), SEEK_SET) != 0 ||
        std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() || !flushToDisk(file.get())) {
        throw WriteError(path.string(), std::generic_category().message(errno));
    }
    return true;
}

} // namespace

SaveSlot::SaveSlot(SaveFiles files, std::string journal)
    : folder_(files.main.path().parent_path()), files_(std::move(files)), journal_(std::move(journal)),
      journalOnDisk_(journal_.size()) {}

void SaveSlot::record(const timeline::Recording& whole) {
    journal_ = journalStart(whole);
    journalOnDisk_ = 0;
}

void SaveSlot::record(const timeline::Segment& changes) {
    journal_ += journalLine(changes);
}

bool SaveSlot::write(const SavedGame& game, Problems& problems) {
    Json main = saveToJson(game);
    main["journalBytes"] = journal_.size();

    std::error_code reportedByTheWrite;
    create_directories(folder_, reportedByTheWrite);
    const FolderLock lock(folder_);
    const bool areOurs = files_ && files_->main.isUnchanged();
    try {
        if (areOurs && journalOnDisk_ > 0 &&
            append(files_->journal, journalOnDisk_, std::string_view(journal_).substr(journalOnDisk_))) {
            files_->main.write(std::move(main));
        } else {
            // The old files go only once the new ones are whole.
            const std::optional<SaveFiles> old = std::exchange(files_, createFiles(game, main));
            if (areOurs) {
                old.value().remove();
            }
        }
    } catch (const WriteError& error) {
        // The files' names change from try to try, so the message names their folder and can be told once.
        problems.warn(WriteError(folder_.string(), error.cause()).message());
        return false;
    }
    journalOnDisk_ = journal_.size();
    return true;
}

void SaveSlot::clear() {
    const FolderLock lock(folder_);
    if (files_ && files_->main.isUnchanged()) {
        files_->remove();
    }
    files_.reset();
}

SaveFiles SaveSlot::createFiles(const SavedGame& game, const Json& main) const {
    std::string number = fmt::format("{} {}", game.savedAt.time_since_epoch().count(), processId());
    const auto next = [&] {
        number = fingerprint(number);
        return SaveFiles(folder_, fmt::format("{}-{}", game.world.rules.mode->id, number));
    };
    SaveFiles files = next();
    for (std::error_code unreadable; exists(files.journal, unreadable);) {
        files = next();
    }

    try {
        writeFileSafely(files.journal, journal_);
        if (playsLevels(game.world.rules)) {
            const std::string set = content::writeJsonSet(game.info.levels->whole().set);
            for (const Path& file : files.levels) {
                writeFileSafely(file, set);
            }
        }
        files.main.write(main);
    } catch (const FileError&) {
        files.remove();
        throw;
    }
    return files;
}

} // namespace minipong::storage
