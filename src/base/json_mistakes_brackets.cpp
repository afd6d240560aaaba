#include "minipong/base/json.hpp"
#include "minipong/base/json_mistakes.hpp"
#include "minipong/base/text.hpp"

namespace minipong {
namespace {

/// How many more are opened than closed.
struct Balance {
    std::ptrdiff_t braces = 0;
    std::ptrdiff_t brackets = 0;

    std::ptrdiff_t& of(const Token& token) { return token.is('{') || token.is('}') ? braces : brackets; }
};

Balance balanceOf(std::string_view json) {
    Balance balance;
    Lexer lexer(json);
    for (Token token = lexer.next(); token.kind != Token::Kind::end; token = lexer.next()) {
        balance.of(token) += (token.opens() ? 1 : 0) - (token.closes() ? 1 : 0);
    }
    return balance;
}

Mistake missingAfter(const Token& last, const Token& opener) {
    return {last.is(',') ? last.offset : last.end(),
            tr("a closing {closer} is missing, probably here; the {opener} in line {line} is never closed",
               opener.closer(), opener.text, opener.line)};
}

Mistake surplus(const Token& closer) {
    return {closer.offset, tr("there is one closing {bracket} too many, probably this one", closer.text)};
}

/// Whether `token`, the first of its line, stands too far left to be inside what `opener` began.
bool hasLeft(const Token& opener, const Token& token) {
    return opener.indent > 0 &&
           (token.closes() ? token.indent < opener.indent : token.indent <= opener.indent);
}

/// Whether the layout says that what `opener` began goes on after `closer`. `rest` reads on from there.
bool closesEarly(const Token& opener, const Token& closer, bool startsLine, Lexer rest) {
    if (startsLine || closer.line == opener.line) {
        return startsLine && closer.indent > opener.indent;
    }
    Token next = rest.next();
    while (next.line == closer.line && (next.is(',') || next.closes())) {
        next = rest.next();
    }
    return next.line > closer.line &&
           (next.closes() ? next.indent >= opener.indent : next.indent > opener.indent);
}

} // namespace

std::optional<Mistake> unpairedBracketIn(std::string_view json) {
    Balance balance = balanceOf(json);
    if (balance.braces == 0 && balance.brackets == 0) {
        return std::nullopt;
    }
    std::vector<Token> open;
    Lexer lexer(json);
    Token last;
    for (Token token = lexer.next(); open.size() <= kMaxNesting; last = token, token = lexer.next()) {
        const bool startsLine = token.line > last.line;
        const bool mismatches = token.closes() && (open.empty() || !token.is(open.back().closer()));
        if (!open.empty() && balance.of(open.back()) > 0 &&
            (token.kind == Token::Kind::end || mismatches || (startsLine && hasLeft(open.back(), token)))) {
            return missingAfter(last, open.back());
        }
        if (token.kind == Token::Kind::end) {
            break;
        }
        if (token.opens()) {
            open.push_back(token);
        } else if (token.closes()) {
            if (mismatches || (balance.of(token) < 0 && closesEarly(open.back(), token, startsLine, lexer))) {
                return surplus(token);
            }
            open.pop_back();
        }
    }
    return std::nullopt;
}

} // namespace minipong
