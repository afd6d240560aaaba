#pragma once

#include "minipong/storage/stored_time.hpp"

#include <optional>

namespace minipong::storage {

/// In characters.
inline constexpr std::size_t kMaxNameLength = 12;

/// A name as a player gave it. Of two for the same game, the later holds.
struct Signature {
    std::string name{};
    Time givenAt{};

    bool operator==(const Signature&) const = default;
};

/// One game in a top ten.
struct Placing {
    Time game{}; ///< When it began, which tells it from all others.
    std::int64_t score = 0;
    int level = 0; ///< The last that it came to, from 1; 0 if it played none.
    Time date{};   ///< Of that score. Like `game`, it is zero for a score from before there were lists.
    Signature player{};

    bool operator==(const Placing&) const = default;
};

/// The best games, each of them once.
class TopTen {
public:
    static constexpr std::size_t kLength = 10;

    /// A game that is there already keeps the better score and the later name.
    void enter(const Placing& placing);
    void sign(Time game, const Signature& player);

    /// The best first, and of equals the earlier.
    const std::vector<Placing>& placings() const { return placings_; }
    /// From 0; nothing if the game is not among them.
    std::optional<int> rankOf(Time game) const;

    bool operator==(const TopTen&) const = default;

private:
    std::vector<Placing> placings_;
};

/// One line that can be shown, of no more than kMaxNameLength and with no spaces around it.
std::string tidyName(std::string_view typed);

// Reading throws a standard exception for what makes no sense.
Json signatureToJson(const Signature& player);
Signature signatureFromJson(const Json& json);
Json topTenToJson(const TopTen& best);
TopTen topTenFromJson(const Json& json);

} // namespace minipong::storage
