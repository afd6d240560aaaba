#include "minipong/base/citation.hpp"
#include "minipong/base/json.hpp"
#include "minipong/base/json_mistakes.hpp"
#include "minipong/base/strings.hpp"
#include "minipong/base/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <map>
#include <memory>
#include <utility>

namespace minipong {
namespace {

/// What the library says is wrong, without its error number, position and quotation.
std::string causeOf(const std::exception& error) {
    std::string_view cause = error.what();
    const std::size_t dash = cause.find(" - ");
    cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
    return std::string(cause.substr(0, cause.find("; last read")));
}

Text describeSyntaxError(const Source& source, std::size_t bytesRead, const std::exception& error) {
    if (trimmed(source.bytes).empty()) {
        return tr("{file}:1:1: the file is empty; the least it can hold is {{}}", source.name);
    }
    const std::string_view all = source.bytes;
    const std::size_t failedAt = std::min(std::max<std::size_t>(bytesRead, 1) - 1, all.size());
    const std::string cause = causeOf(error);
    const bool isUtf16 = all.substr(0, 4).contains('\0');
    const Mistake mistake =
        isUtf16 || cause.contains("UTF-8")
            ? Mistake{failedAt, tr("the file is not UTF-8 text; save it with the encoding UTF-8")}
            : firstMistakeIn(all).value_or(Mistake{failedAt, cause});
    return citeOffset(source, mistake.offset).message(mistake.cause);
}

/// The keys of an object so far, by their lower case.
struct SeenKeys {
    struct Key {
        std::string spelling{};
        std::unique_ptr<SeenKeys> members{}; ///< If its value is an object.
        bool isReported = false;
    };

    std::map<std::string, Key> byName;
};

/// Builds a document, and stops at once at what the library would let through at a cost without bounds.
class Builder : public nlohmann::json_sax<Json> {
public:
    struct Options {
        Problems* problems = nullptr; ///< With it, keys that are given twice are merged or reported.
        std::size_t maxListSize = std::numeric_limits<std::size_t>::max();
        std::size_t keptDepth = kMaxNesting; ///< Lists and objects further in are left null.
    };

    Builder(const Source& source, Options options) : source_(&source), options_(options) {}

    Json build() {
        constexpr bool kAllowComments = true;
        Json::sax_parse(source_->bytes, this, Json::input_format_t::json, true, kAllowComments);
        for (const std::string& path : repeated_) {
            if (const std::optional<Repetition> repetition = repetitionOf(*source_, path)) {
                options_.problems->warn(repetition->warning);
            }
        }
        return std::move(document_);
    }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return enter(Json::value_t::object); }
    bool start_array(std::size_t /*size*/) override { return enter(Json::value_t::array); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t& name) override {
        Open& object = open_.back();
        object.lastKey = name;
        if (object.seen != nullptr) {
            const auto [entry, isNew] = object.seen->byName.try_emplace(lowerCase(trimmed(name)));
            object.key = &entry->second;
            object.isRepeating = !isNew;
            if (!isNew && object.key->spelling != name) {
                (*object.container)[name] = std::move((*object.container)[object.key->spelling]);
                object.container->erase(object.key->spelling);
            }
            object.key->spelling = name;
        }
        return true;
    }

    bool parse_error(std::size_t bytesRead, const std::string& /*token*/,
                     const Json::exception& error) override {
        throw FileError(describeSyntaxError(*source_, bytesRead, error));
    }

private:
    /// A list or an object whose end has not come yet.
    struct Open {
        Json* container; ///< Null if it is not kept.
        std::string lastKey;
        SeenKeys* seen = nullptr;            ///< Null in a list, and if nobody hears of problems.
        std::unique_ptr<SeenKeys> ownSeen{}; ///< For an object under no key, which cannot be opened again.
        SeenKeys::Key* key = nullptr;        ///< The last one.
        bool isRepeating = false;            ///< The last key has a value already.
    };

    /// Notes it if the next value displaces an earlier one.
    void noteDisplacement() {
        if (open_.empty() || !open_.back().isRepeating) {
            return;
        }
        SeenKeys::Key& key = *open_.back().key;
        key.members.reset();
        if (!std::exchange(key.isReported, true) && repeated_.size() < Problems::kMaxListed) {
            std::string path;
            for (const Open& each : open_) {
                path += each.container->is_array() ? fmt::format("[{}]", each.container->size() - 1)
                                                   : fmt::format(".{}", trimmed(each.lastKey));
            }
            repeated_.push_back(path.substr(1));
        }
    }

    /// Gives `object`, which is about to be opened, the keys that it has so far.
    void trackKeys(Open& object) {
        const bool hasKey = !open_.empty() && open_.back().key != nullptr;
        std::unique_ptr<SeenKeys>& seen = hasKey ? open_.back().key->members : object.ownSeen;
        if (!seen) {
            seen = std::make_unique<SeenKeys>();
        }
        object.seen = seen.get();
    }

    /// Where the next value goes; null if it is not kept.
    Json* nextPlace() {
        if (open_.empty()) {
            return &document_;
        }
        const Open& parent = open_.back();
        if (parent.container == nullptr) {
            return nullptr;
        }
        if (parent.container->is_object()) {
            return &(*parent.container)[parent.lastKey];
        }
        if (parent.container->size() == options_.maxListSize) {
            throw FileError(tr("{file}: the list {key} is too long; the limit is {limit} items, and "
                               "{obstacles} for obstacles",
                               source_->name, excerptOf(parent.lastKey), grouped(kMaxListSize),
                               grouped(kMaxObstacleListSize)));
        }
        return &parent.container->emplace_back();
    }

    template <typename Value>
    bool add(const Value& value) {
        if (Json* place = nextPlace()) {
            noteDisplacement();
            *place = value;
        }
        return true;
    }

    bool enter(Json::value_t type) {
        if (open_.size() == kMaxNesting) {
            throw FileError(tr("{file}: nesting goes deeper than the limit of {limit} levels", source_->name,
                               kMaxNesting));
        }
        Json* place = nextPlace();
        Json* kept = open_.size() < options_.keptDepth ? place : nullptr;
        const bool isObject = type == Json::value_t::object;
        if (kept != nullptr && !(isObject && kept->is_object())) {
            noteDisplacement();
            *kept = Json(type);
        }
        // A list goes by the key that it stands under.
        Open opened{kept, !isObject && !open_.empty() ? open_.back().lastKey : ""};
        if (isObject && options_.problems != nullptr) {
            trackKeys(opened);
        }
        open_.push_back(std::move(opened));
        return true;
    }

    bool leave() {
        open_.pop_back();
        return true;
    }

    const Source* source_;
    Options options_;
    Json document_;
    std::vector<Open> open_;
    std::vector<std::string> repeated_; ///< Paths.
};

} // namespace

Json parseJson(const Source& source, Problems& problems) {
    return Builder(source, {.problems = &problems, .maxListSize = kMaxListSize}).build();
}

Json parseGameJson(const Source& source) {
    return Builder(source, {}).build();
}

Json outlineOf(const Source& source) {
    return Builder(source, {.maxListSize = kMaxListSize, .keptDepth = 1}).build();
}

} // namespace minipong
