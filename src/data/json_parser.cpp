#include "minipong/data/json.hpp"
#include "minipong/data/settings_text.hpp"
#include "minipong/data/strings.hpp"
#include "minipong/game/rules.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace minipong::data {
namespace {

/// What the library says is wrong, without its error number, position and quotation.
std::string causeOf(const std::exception& error) {
    std::string_view cause = error.what();
    const std::size_t dash = cause.find(" - ");
    cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
    return std::string(cause.substr(0, cause.find("; last read")));
}

std::string describeSyntaxError(const Source& source, std::size_t bytesRead, const std::exception& error) {
    if (trimmed(source.bytes).empty()) {
        return fmt::format(text::kFileEmpty, source.name);
    }
    const std::string_view all = source.bytes;
    std::string_view before = all.substr(0, std::max<std::size_t>(bytesRead, 1) - 1);
    const std::string_view culprit = all.substr(before.size(), 1);
    std::string cause = causeOf(error);
    if ((culprit == "}" || culprit == "]") && trimmed(before).ends_with(',')) {
        before = before.substr(0, before.rfind(','));
        cause = text::kTrailingComma;
    } else if (asUtf8(all) != all || all.find('\0') != std::string_view::npos) {
        cause = text::kNotUtf8;
    } else if (cause.starts_with("invalid literal")) {
        cause = text::kWrongQuotes;
    }
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    return fmt::format(text::kSyntaxError, source.name, std::ranges::count(before, '\n') + 1,
                       std::ranges::count_if(line, startsCharacter) + 1, cause);
}

/// Builds a document, and stops at once at what the library would let through at a cost without bounds.
class Builder : public nlohmann::json_sax<Json> {
public:
    struct Options {
        Problems* problems = nullptr; ///< Hears of keys that are given twice.
        std::size_t maxListSize = std::numeric_limits<std::size_t>::max();
        std::size_t keptDepth = kMaxNesting; ///< Lists and objects further in are left null.
    };

    Builder(const Source& source, Options options) : source_(&source), options_(options) {}

    Json build() {
        constexpr bool kAllowComments = true;
        Json::sax_parse(source_->bytes, this, Json::input_format_t::json, true, kAllowComments);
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
        Problems* problems = options_.problems;
        if (problems != nullptr && !problems->isFull() && !object.lowerKeys.insert(lowerCase(name)).second) {
            problems->warn(fmt::format(text::kDuplicateKey, source_->name, excerptOf(name)));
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
        std::set<std::string> lowerKeys{};
    };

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
            throw FileError(fmt::format(text::kListTooLong, source_->name, excerptOf(parent.lastKey),
                                        text::grouped(kMaxListSize), text::grouped(game::kMaxObstacles)));
        }
        return &parent.container->emplace_back();
    }

    template <typename Value>
    bool add(const Value& value) {
        if (Json* place = nextPlace()) {
            *place = value;
        }
        return true;
    }

    bool enter(Json::value_t type) {
        if (open_.size() == kMaxNesting) {
            throw FileError(fmt::format(text::kNestedTooDeeply, source_->name, kMaxNesting));
        }
        Json* place = nextPlace();
        Json* kept = open_.size() < options_.keptDepth ? place : nullptr;
        if (kept != nullptr) {
            *kept = Json(type);
        }
        // A list goes by the key that it stands under.
        open_.push_back({kept, type == Json::value_t::array && !open_.empty() ? open_.back().lastKey : ""});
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
};

} // namespace

Json parseJson(const Source& source, Problems& problems) {
    static_assert(kMaxListSize >= game::kMaxBalls);
    return Builder(source, {.problems = &problems, .maxListSize = kMaxListSize}).build();
}

Json parseGameJson(const Source& source) {
    return Builder(source, {}).build();
}

Json outlineOf(const Source& source) {
    return Builder(source, {.maxListSize = kMaxListSize, .keptDepth = 1}).build();
}

} // namespace minipong::data
