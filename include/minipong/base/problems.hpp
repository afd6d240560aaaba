#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace minipong {

/// A file that cannot be used at all. The message is for the player, and names the file and the cause.
class FileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

enum class Severity { warning, error };

struct Problem {
    Severity severity;
    std::string message; ///< Any lines after the first quote the file.

    bool operator==(const Problem&) const = default;
};

/// What was wrong with input that could be used in part. Each problem is listed once.
class Problems {
public:
    static constexpr std::size_t kMaxListed = 50;

    void warn(std::string message) { add({Severity::warning, std::move(message)}); }
    void fail(std::string message) { add({Severity::error, std::move(message)}); }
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
