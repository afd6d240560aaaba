#include "minipong/storage/stored_file.hpp"

#include "minipong/base/disk.hpp"
#include "minipong/base/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace minipong::storage {

namespace {

constexpr std::string_view kPreviousSuffix = ".previous";

} // namespace

void StoredFile::load(const Reader& reader, Problems& problems, Care care) {
    const Result result = tryToRead(path_, reader);
    isNewer_ = result == Result::newer;
    mayWrite_ = !isNewer_;
    if (isNewer_) {
        problems.warn(
            tr("{file}: is from a newer version of MiniPong, and is left as it is", path_.string()));
    }
    if (result != Result::damaged) {
        return;
    }
    if (care == Care::readOnly) {
        problems.warn(tr("{file}: is damaged", path_.string()));
        tryToRead(sibling(kPreviousSuffix), reader);
        return;
    }
    std::error_code failure;
    Path aside = sibling(".damaged");
    for (int number = 2; exists(aside, failure); ++number) {
        aside = sibling(fmt::format(".damaged-{}", number));
    }
    copy_file(path_, aside, failure);
    // What could not be kept aside must not be written over either.
    mayWrite_ = !failure;
    const bool recovered = tryToRead(sibling(kPreviousSuffix), reader) == Result::read;
    const std::string copy = (mayWrite_ ? aside : path_).filename().string();
    problems.warn(
        recovered ? tr("{file}: was damaged, so the previous one is used; the damaged one is kept as {copy}",
                       path_.string(), copy)
                  : tr("{file}: was damaged, and is kept as {copy}", path_.string(), copy));
    try {
        if (mayWrite_ && recovered) {
            writeFileSafely(path_, lastGood_);
        } else if (mayWrite_) {
            std::filesystem::remove(path_, failure);
        }
    } catch (const FileError& error) {
        problems.warn(messageOf(error));
    }
}

bool StoredFile::update(const Reader& reader, const std::function<Json()>& compose, Problems& problems) {
    std::error_code reportedByTheWrite;
    create_directories(path_.parent_path(), reportedByTheWrite);
    const FolderLock lock(path_.parent_path());
    load(reader, problems);
    try {
        if (mayWrite_) {
            write(compose());
        }
        return mayWrite_ || isNewer_;
    } catch (const FileError& error) {
        problems.warn(messageOf(error));
        return false;
    }
}

void StoredFile::write(Json document) {
    document["format"] = format_;
    std::string bytes = toText(document) + "\n";
    writeFileSafely(sibling(kPreviousSuffix), lastGood_.empty() ? bytes : lastGood_);
    writeFileSafely(path_, bytes);
    lastGood_ = std::move(bytes);
}

bool StoredFile::isUnchanged() const {
    try {
        return readFile(path_, kMaxGameFileMegabytes).bytes == lastGood_;
    } catch (const FileError&) {
        return false;
    }
}

void StoredFile::remove() const {
    std::error_code alreadyGone;
    std::filesystem::remove(path_, alreadyGone);
    std::filesystem::remove(sibling(kPreviousSuffix), alreadyGone);
}

StoredFile::Result StoredFile::tryToRead(const Path& path, const Reader& reader) {
    std::error_code unreadable;
    if (!exists(path, unreadable)) {
        return Result::missing;
    }
    try {
        Source source = readFile(path, kMaxGameFileMegabytes);
        const Json document = parseGameJson(source);
        if (document.at("format").get<double>() > format_) {
            return Result::newer;
        }
        reader(document);
        lastGood_ = std::move(source.bytes);
        return Result::read;
    } catch (const std::exception&) {
        return Result::damaged;
    }
}

} // namespace minipong::storage
