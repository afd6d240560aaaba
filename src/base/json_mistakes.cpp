#include "minipong/base/json_mistakes.hpp"

#include "minipong/base/json.hpp"
#include "minipong/base/strings.hpp"
#include "minipong/base/text.hpp"
#include "minipong/base/utf8.hpp"

namespace minipong {
namespace {

using Kind = Token::Kind;

bool isNumber(const Token& token) {
    return token.kind == Kind::word && parseNumber(token.text).has_value();
}

/// Follows JSON's grammar up to the first token that breaks it.
class Proofreader {
public:
    explicit Proofreader(std::string_view json) : json_(json), lexer_(json) {}

    std::optional<Mistake> read() {
        do {
            beforeLast_ = last_;
            last_ = token_;
            token_ = lexer_.next();
            if (std::optional<Mistake> mistake = check()) {
                return missingQuote().value_or(*mistake);
            }
        } while (token_.kind != Kind::end && open_.size() <= kMaxNesting);
        return std::nullopt;
    }

private:
    enum class Expected : std::uint8_t { value, key, colon, comma, end };

    std::optional<Mistake> check() {
        if (token_.kind == Kind::unclosedComment) {
            return here(tr("this comment never ends; close it with */"));
        }
        if (token_.kind == Kind::end && !open_.empty()) {
            return unpairedBracketIn(json_);
        }
        if (token_.closes() && !open_.empty() &&
            (expected_ == Expected::comma || last_.opens() || last_.is(','))) {
            return close();
        }
        switch (expected_) {
        case Expected::value:
            return takeValue();
        case Expected::key:
            return takeKey();
        case Expected::colon:
            return takeColon();
        case Expected::comma:
            return takeComma();
        case Expected::end:
            break;
        }
        return takeEnd();
    }

    std::optional<Mistake> close() {
        if (last_.is(',')) {
            return bracketOr({last_.offset, tr("a trailing comma: remove it, since nothing follows it")});
        }
        const char wanted = open_.back().closer();
        if (!token_.is(wanted)) {
            return bracketOr(here(tr(
                "a closing {closer} is missing, probably here; the {opener} in line {line} is never closed",
                wanted, open_.back().text, open_.back().line)));
        }
        open_.pop_back();
        endValue();
        return std::nullopt;
    }

    std::optional<Mistake> takeValue() {
        if (token_.opens()) {
            open_.push_back(token_);
            expected_ = token_.is('{') ? Expected::key : Expected::value;
            return std::nullopt;
        }
        if (token_.kind != Kind::mark && token_.kind != Kind::end) {
            endValue();
            return open_.empty() && token_.kind == Kind::word
                       ? here(tr("the file must start with {{, and end with }}"))
                       : misspellingOf(token_);
        }
        if (open_.empty()) {
            return here(tr("the file must start with {{, and end with }}"));
        }
        const bool endsMember = token_.is(',') || token_.closes();
        return last_.is(':') && endsMember ? afterLast(tr("a value is missing after the colon")) : stray();
    }

    std::optional<Mistake> takeKey() {
        if (token_.kind == Kind::string || token_.kind == Kind::unclosedString) {
            expected_ = Expected::colon;
            return misspellingOf(token_);
        }
        if (token_.kind == Kind::mark) {
            return token_.opens() ? bracketOr(here(tr("this {bracket} needs a key before it, as in \"ball\": "
                                                      "{{ … }}, or else it is one too many",
                                                      token_.text)))
                                  : stray();
        }
        if (isNumber(beforeLast_) && last_.is(',') && isDigit(token_.text.front()) &&
            token_.line == beforeLast_.line) {
            return commaInNumber();
        }
        return wordOutOfPlace().value_or(
            here(tr("a key needs double quotes around it: write \"{key}\"", shortened(token_.text))));
    }

    std::optional<Mistake> takeColon() {
        expected_ = Expected::value;
        if (token_.is(':')) {
            return std::nullopt;
        }
        return token_.is('=') ? here(tr("write a colon (:) in place of the equals sign (=)"))
                              : afterLast(tr("a colon (:) is missing after {key}", shortened(last_.text)));
    }

    std::optional<Mistake> takeComma() {
        const bool inList = open_.back().is('[');
        if (token_.is(',')) {
            expected_ = inList ? Expected::value : Expected::key;
            return std::nullopt;
        }
        if (token_.is(':') && last_.kind == Kind::string) {
            // What was taken for a value is a key.
            return inList ? bracketOr({last_.offset, tr("a key cannot stand in a list; put it between {{ and "
                                                        "}}, or close the list with ] first")})
                          : Mistake{beforeLast_.end(),
                                    tr("an opening brace {{ or a value is missing here, before the key {key}",
                                       shortened(last_.text))};
        }
        if (token_.kind == Kind::mark && !token_.opens()) {
            return token_.is(';') ? here(tr("write a comma (,) in place of the semicolon (;)")) : stray();
        }
        Mistake commaMissing = afterLast(tr("a comma is missing after {text}", shortened(last_.text)));
        if (token_.kind != Kind::word) {
            return commaMissing;
        }
        const bool continuesNumber =
            isNumber(last_) && token_.line == last_.line && !(inList && isNumber(token_));
        return wordOutOfPlace().value_or(continuesNumber ? spaceInNumber() : commaMissing);
    }

    std::optional<Mistake> takeEnd() const {
        if (token_.kind == Kind::end) {
            return std::nullopt;
        }
        if (!last_.closes()) {
            return Mistake{last_.offset, tr("the file must start with {{, and end with }}")};
        }
        return unpairedBracketIn(json_).value_or(
            here(tr("this stands after the }} that ends the file; move it inside, or remove it")));
    }

    void endValue() { expected_ = open_.empty() ? Expected::end : Expected::comma; }

    Mistake commaInNumber() const {
        const std::string whole = shortened(beforeLast_.text);
        const std::string part = shortened(token_.text);
        const bool mayBeThousands = part.size() == 3 && whole != "0";
        return {
            last_.offset,
            mayBeThousands
                ? tr("a number cannot have a comma: write {whole}{part} or {whole}.{part} for {whole},{part}",
                     whole, part)
                : tr("a number takes a decimal point, not a comma: write {whole}.{part} for {whole},{part}",
                     whole, part)};
    }

    Mistake spaceInNumber() const {
        const std::string typed = shortened(json_.substr(last_.offset, token_.end() - last_.offset));
        const bool isUnit =
            token_.text.find_first_of("0123456789+-*") == std::string_view::npos && token_.text != "/";
        return here(
            isUnit ? tr("a number takes no unit: write {right}, not {typed}", shortened(last_.text), typed)
                   : tr("{typed} is not a number such as 20 or 0.5; if it is text, put it in double quotes",
                        typed));
    }

    /// For the words that are wrong wherever a key or a comma is due.
    std::optional<Mistake> wordOutOfPlace() const {
        if (token_.text.starts_with('#')) {
            return here(tr("a comment starts with //, not with #"));
        }
        return startsLikeText(token_.text)
                   ? std::nullopt
                   : std::optional(here(tr("an unexpected character; use plain spaces, and straight double "
                                           "quotes (\") around words")));
    }

    /// One quote too few turns the rest of its line inside out, so it explains any other mistake there.
    std::optional<Mistake> missingQuote() const {
        Lexer rest = lexer_;
        Token later = token_;
        while (later.line == token_.line && later.kind != Kind::unclosedString && later.kind != Kind::end) {
            later = rest.next();
        }
        if (later.kind != Kind::unclosedString || later.line != token_.line) {
            return std::nullopt;
        }
        if (last_.kind == Kind::string && last_.end() == token_.offset) {
            return Mistake{last_.offset, tr("a closing quote (\") is missing")};
        }
        const bool endsAtQuote = token_.kind == Kind::word && json_.substr(token_.end()).starts_with('"');
        return endsAtQuote && startsLikeText(token_.text)
                   ? std::optional(here(tr("an opening quote (\") is missing")))
                   : std::nullopt;
    }

    /// An unpaired bracket further up is the likelier cause.
    Mistake bracketOr(const Mistake& other) const {
        const std::optional<Mistake> bracket = unpairedBracketIn(json_);
        return bracket && bracket->offset <= token_.offset ? *bracket : other;
    }

    Mistake here(Text cause) const { return {token_.offset, std::move(cause)}; }
    Mistake afterLast(Text cause) const { return {last_.end(), std::move(cause)}; }
    Mistake stray() const { return here(tr("this \"{mark}\" is one too many; remove it", token_.text)); }

    std::string_view json_;
    Lexer lexer_;
    Token token_;
    Token last_;
    Token beforeLast_;
    std::vector<Token> open_;
    Expected expected_ = Expected::value;
};

} // namespace

std::optional<Mistake> firstMistakeIn(std::string_view json) {
    return Proofreader(json).read();
}

} // namespace minipong
