#include "minipong/data/json.hpp"

#include "minipong/data/strings.hpp"
#include "minipong/data/text.hpp"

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
    const auto startsCharacter = [](char byte) {
        return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
    };
    return fmt::format(text::kSyntaxError, source.name, std::ranges::count(before, '\n') + 1,
                       std::ranges::count_if(line, startsCharacter) + 1, cause);
}

/// Looks for what the library would let through, before any of the document is built.
class Inspector : public nlohmann::json_sax<Json> {
public:
    Inspector(const Source& source, Problems& problems) : source_(&source), problems_(&problems) {}

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return true; }
    bool string(string_t& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_object(std::size_t /*size*/) override { return enter(); }
    bool start_array(std::size_t /*size*/) override { return enter(); }
    bool end_object() override { return leave(); }
    bool end_array() override { return leave(); }

    bool key(string_t& name) override {
        if (!openKeys_.back().insert(lowerCase(name)).second && !problems_->isFull()) {
            problems_->warn(fmt::format(text::kDuplicateKey, source_->name, excerptOf(name)));
        }
        return true;
    }

    bool parse_error(std::size_t bytesRead, const std::string& /*token*/,
                     const Json::exception& error) override {
        throw FileError(describeSyntaxError(*source_, bytesRead, error));
    }

private:
    bool enter() {
        if (openKeys_.size() == kMaxNesting) {
            throw FileError(fmt::format(text::kNestedTooDeeply, source_->name, kMaxNesting));
        }
        openKeys_.emplace_back();
        return true;
    }

    bool leave() {
        openKeys_.pop_back();
        return true;
    }

    const Source* source_;
    Problems* problems_;
    std::vector<std::set<std::string>> openKeys_;
};

std::string dumped(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace

Json parseJson(const Source& source, Problems& problems) {
    constexpr bool kAllowComments = true;
    Inspector inspector(source, problems);
    Json::sax_parse(source.bytes, &inspector, Json::input_format_t::json, true, kAllowComments);
    return Json::parse(source.bytes, nullptr, true, kAllowComments);
}

const Json* memberOf(const Json& object, std::string_view name) {
    if (!object.is_object()) {
        return nullptr;
    }
    const std::string wanted = lowerCase(name);
    for (auto member = object.begin(); member != object.end(); ++member) {
        if (lowerCase(trimmed(member.key())) == wanted) {
            return &member.value();
        }
    }
    return nullptr;
}

void warnOfUnknownKeys(const Json& object, const std::vector<std::string>& known, std::string_view where,
                       Problems& problems) {
    for (auto member = object.begin(); member != object.end() && !problems.isFull(); ++member) {
        const std::string name = lowerCase(trimmed(member.key()));
        if (std::ranges::none_of(known, [&](const std::string& key) { return lowerCase(key) == name; })) {
            problems.warn(
                fmt::format(text::kUnknownKey, where, excerptOf(member.key()), nearestOf(name, known)));
        }
    }
}

std::string excerptOf(const Json& value) {
    constexpr std::size_t kMaxBytes = 60;
    const std::string whole = dumped(value);
    return whole.size() <= kMaxBytes ? whole : asUtf8(whole.substr(0, kMaxBytes)) + "…";
}

std::string asUtf8(std::string_view bytes) {
    return Json::parse(dumped(bytes)).get<std::string>();
}

} // namespace minipong::data
