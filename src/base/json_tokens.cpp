#include "minipong/base/json_tokens.hpp"

#include <algorithm>

namespace minipong {
namespace {

constexpr std::string_view kBom = "\xEF\xBB\xBF";
constexpr int kTabWidth = 4;

/// JSON's own, and two that people type in their place.
bool isMark(char letter) {
    return letter == '{' || letter == '}' || letter == '[' || letter == ']' || letter == ':' ||
           letter == ',' || letter == '=' || letter == ';';
}

bool isSpace(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
}

bool startsComment(std::string_view text) {
    return text.starts_with("//") || text.starts_with("/*");
}

/// Of the comment that `text` starts with; 0 if there is none, or it never ends.
std::size_t commentLength(std::string_view text) {
    if (text.starts_with("//")) {
        return std::min(text.find_first_of("\r\n"), text.size());
    }
    const std::size_t close = text.starts_with("/*") ? text.find("*/", 2) : std::string_view::npos;
    return close == std::string_view::npos ? 0 : close + 2;
}

} // namespace

Lexer::Lexer(std::string_view text) : text_(text), offset_(text.starts_with(kBom) ? kBom.size() : 0) {}

Token Lexer::next() {
    skipBlanks();
    if (offset_ == text_.size()) {
        return take(Token::Kind::end, offset_);
    }
    if (isMark(text_[offset_])) {
        return take(Token::Kind::mark, offset_ + 1);
    }
    if (text_[offset_] == '"') {
        return takeString();
    }
    if (startsComment(text_.substr(offset_))) {
        return take(Token::Kind::unclosedComment, text_.size());
    }
    std::size_t end = offset_;
    while (end < text_.size() && !isSpace(text_[end]) && !isMark(text_[end]) && text_[end] != '"' &&
           !startsComment(text_.substr(end))) {
        ++end;
    }
    return take(Token::Kind::word, end);
}

void Lexer::skipBlanks() {
    while (offset_ < text_.size()) {
        const char letter = text_[offset_];
        if (letter == '\n') {
            ++line_;
            indent_ = 0;
            isInMargin_ = true;
        } else if (!isSpace(letter)) {
            const std::string_view comment = text_.substr(offset_, commentLength(text_.substr(offset_)));
            isInMargin_ = false;
            if (comment.empty()) {
                return;
            }
            line_ += static_cast<int>(std::ranges::count(comment, '\n'));
            offset_ += comment.size();
            continue;
        } else if (isInMargin_) {
            indent_ += letter == '\t' ? kTabWidth : 1;
        }
        ++offset_;
    }
}

Token Lexer::take(Token::Kind kind, std::size_t end) {
    const Token token{kind, text_.substr(offset_, end - offset_), offset_, line_, indent_};
    offset_ = end;
    return token;
}

Token Lexer::takeString() {
    bool isEscaped = false;
    std::size_t end = offset_ + 1;
    for (; end < text_.size() && text_[end] != '\n'; ++end) {
        if (text_[end] == '"' && !isEscaped) {
            return take(Token::Kind::string, end + 1);
        }
        isEscaped = text_[end] == '\\' && !isEscaped;
    }
    return take(Token::Kind::unclosedString, end);
}

} // namespace minipong
