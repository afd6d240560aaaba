#pragma once

#include "minipong/base/text.hpp"

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

namespace minipong {

/// A failure with a message for the player.
class Error : public std::runtime_error {
public:
    explicit Error(Text message) : std::runtime_error(message.english()), message_(std::move(message)) {}

    const Text& message() const { return message_; }

private:
    Text message_;
};

/// A file that cannot be used at all. The message names the file and the cause.
class FileError : public Error {
public:
    using Error::Error;
};

class WriteError : public FileError {
public:
    WriteError(const std::string& file, Text cause);

    const Text& cause() const { return cause_; }

private:
    Text cause_;
};

/// What libraries throw stays in their own words.
Text messageOf(const std::exception& error);

enum class Severity : std::uint8_t { warning, error };

struct Problem {
    Severity severity;
    Text message; ///< Any lines after the first quote the file.

    bool operator==(const Problem&) const = default;
};

/// What was wrong with input that could be used in part. Each problem is listed once.
class Problems {
public:
    static constexpr std::size_t kMaxListed = 50;

    void warn(Text message) { add({Severity::warning, std::move(message)}); }
    void fail(Text message) { add({Severity::error, std::move(message)}); }
    void add(Problem problem);

    const std::vector<Problem>& all() const { return problems_; }
    bool hasErrors() const { return hasErrors_; }

    /// True once so many are listed that further ones are dropped.
    bool isFull() const;

private:
    std::vector<Problem> problems_;
    bool hasErrors_ = false;
};

} // namespace minipong
