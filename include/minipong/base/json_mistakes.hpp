#pragma once

#include "minipong/base/json_tokens.hpp"
#include "minipong/base/text.hpp"

#include <optional>
#include <string>

/// Finds out what a person got wrong in a text that is not JSON.
namespace minipong {

struct Mistake {
    std::size_t offset = 0; ///< Where to mend it, which may be well before the place where reading fails.
    Text cause{};
};

/// Nothing for a text that is well formed, though the library may still refuse it, as it does 1e999.
std::optional<Mistake> firstMistakeIn(std::string_view json);

/// The bracket that is missing or too many, at the place that the indentation suggests.
std::optional<Mistake> unpairedBracketIn(std::string_view json);

/// What is wrong with a string, or with a word that stands for a value.
std::optional<Mistake> misspellingOf(const Token& token);

/// False for a word that starts with the wrong kind of quote or space.
bool startsLikeText(std::string_view word);

} // namespace minipong
