#pragma once

#include <cstdint>
#include <string_view>

namespace minipong {

/// A piece of JSON text as it was typed, mistakes included.
struct Token {
    enum class Kind : std::uint8_t { mark, string, unclosedString, unclosedComment, word, end };

    Kind kind = Kind::end;
    std::string_view text{}; ///< A string's includes its quotes.
    std::size_t offset = 0;
    int line = 0;
    int indent = 0; ///< Of its line.

    bool is(char mark) const { return kind == Kind::mark && text.front() == mark; }
    bool opens() const { return is('{') || is('['); }
    /// For one that opens.
    char closer() const { return is('{') ? '}' : ']'; }
    bool closes() const { return is('}') || is(']'); }
    std::size_t end() const { return offset + text.size(); }
};

/// Splits any text into tokens. The JSON library reads the values, but cannot tell where they stand, nor
/// look past a mistake.
class Lexer {
public:
    /// `text` must outlive the lexer and its tokens.
    explicit Lexer(std::string_view text);

    /// Skips spaces and comments.
    Token next();

private:
    void skipBlanks();
    Token take(Token::Kind kind, std::size_t end);
    Token takeString();

    std::string_view text_;
    std::size_t offset_;
    int line_ = 1;
    int indent_ = 0;
    bool isInMargin_ = true;
};

} // namespace minipong
