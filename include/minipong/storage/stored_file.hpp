#pragma once

#include "minipong/base/json.hpp"

#include <cstdint>
#include <functional>

namespace minipong::storage {

/// A JSON file in the player's data folder that is never lost: it has a format version, is replaced in one
/// move, and keeps its previous good state beside it.
class StoredFile {
public:
    /// Takes what it needs from a document, or throws a standard exception if the document makes no sense.
    using Reader = std::function<void(const Json&)>;

    enum class Care : std::uint8_t { repair, readOnly };

    StoredFile(Path path, int format) : path_(std::move(path)), format_(format) {}

    /// Reads the file if there is one. A damaged file is kept aside and the previous one is read in its
    /// place; a file from a newer version is neither read nor ever written. The player is told of both.
    void load(const Reader& reader, Problems& problems, Care care = Care::repair);

    /// Loads, then saves what `compose` gives, with other copies of the game kept out in between. Returns
    /// false if that failed, and is worth another try.
    bool update(const Reader& reader, const std::function<Json()>& compose, Problems& problems);

    /// Saves over what was last loaded or written. The caller locks the folder. Throws FileError.
    void write(Json document);

    /// Whether the file still holds what was last loaded or written.
    bool isUnchanged() const;

    /// With its previous one.
    void remove() const;

    const Path& path() const { return path_; }

private:
    enum class Result : std::uint8_t { read, missing, damaged, newer };

    Result tryToRead(const Path& path, const Reader& reader);
    Path sibling(std::string_view suffix) const { return Path(path_) += suffix; }

    Path path_;
    int format_;
    bool mayWrite_ = true;
    bool isNewer_ = false;
    std::string lastGood_; ///< The bytes that were read or written last.
};

} // namespace minipong::storage
