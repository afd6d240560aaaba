#include "minipong/base/json_search.hpp"

#include "minipong/base/json_tokens.hpp"
#include "minipong/base/strings.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace minipong {
namespace {

std::string keyOf(const Token& string) {
    const bool hasEscapes = string.text.contains('\\');
    return hasEscapes ? lowerCase(trimmed(nlohmann::json::parse(string.text).get<std::string>()))
                      : lowerCase(trimmed(string.text.substr(1, string.text.size() - 2)));
}

/// Goes into only those values that lie on the path. A step of it is ".key" or "[index]".
class Search {
public:
    explicit Search(std::string_view json) : json_(json), lexer_(json) {}

    std::optional<Occurrences> run(std::string_view steps) {
        enter(lexer_.next(), steps);
        return found_;
    }

private:
    void enter(const Token& value, std::string_view steps) {
        if (!value.opens()) {
            return;
        }
        std::size_t index = 0;
        for (Token token = lexer_.next(); !token.closes() && token.kind != Token::Kind::end;
             token = lexer_.next()) {
            if (token.is(',')) {
                continue;
            }
            if (value.is('[')) {
                visit(fmt::format("[{}]", index++), token.offset, token, steps);
            } else {
                lexer_.next(); // The colon.
                visit("." + keyOf(token), token.offset, lexer_.next(), steps);
            }
        }
    }

    void visit(std::string_view step, std::size_t offset, const Token& value, std::string_view steps) {
        if (steps == step) {
            const std::string_view text = json_.substr(value.offset, skip(value) - value.offset);
            found_ = {found_ ? found_->first : offset, offset, text};
        } else if (steps.starts_with(step)) {
            enter(value, steps.substr(step.size()));
        } else {
            skip(value);
        }
    }

    /// Returns where the value ends.
    std::size_t skip(Token token) {
        for (int depth = token.opens() ? 1 : 0; depth > 0 && token.kind != Token::Kind::end;) {
            token = lexer_.next();
            depth += (token.opens() ? 1 : 0) - (token.closes() ? 1 : 0);
        }
        return token.end();
    }

    std::string_view json_;
    Lexer lexer_;
    std::optional<Occurrences> found_;
};

} // namespace

std::optional<Occurrences> findInJson(std::string_view json, std::string_view path) {
    return Search(json).run("." + lowerCase(path));
}

} // namespace minipong
