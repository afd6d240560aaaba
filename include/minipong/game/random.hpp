#pragma once

#include "minipong/base/hashing.hpp"

#include <cstdint>

namespace minipong::game {

struct Range {
    double min = 0;
    double max = 0;

    constexpr bool operator==(const Range&) const = default;
};

/// The same numbers on every machine, which the standard distributions do not give. Draw once a
/// statement: compilers evaluate arguments in different orders.
struct Random {
    std::uint64_t state = 0;

    constexpr std::uint64_t next() { return scramble(state += kGoldenGamma); }

    /// In [0, 1).
    constexpr double fraction() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
    constexpr double within(Range range) { return range.min + (range.max - range.min) * fraction(); }
    constexpr int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }
    constexpr bool chance(double probability) { return fraction() < probability; }
    constexpr double sign() { return chance(0.5) ? -1 : 1; }
};

} // namespace minipong::game
