#pragma once

#include "minipong/game/modifiers.hpp"

#include <string>
#include <vector>

namespace minipong::game {

inline constexpr int kMaxPhases = 5;

/// One phase of a boss. The parts of the level say which phases they belong to.
struct BossPhase {
    int hits = 3; ///< On the core. A smash counts twice.
    std::string hint{};
    std::optional<Pickup> attack{}; ///< What a paddle that is hit suffers.
    double every = 6;               ///< Seconds from one volley to the next.
    int volley = 1;
    double width = 70;

    bool operator==(const BossPhase&) const = default;
};

struct BossPlan {
    std::vector<BossPhase> phases{}; ///< Never empty.

    bool operator==(const BossPlan&) const = default;
};

} // namespace minipong::game
