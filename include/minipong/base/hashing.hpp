#pragma once

#include <cstdint>

/// SplitMix64, which gives the same bits on every machine.
namespace minipong {

inline constexpr std::uint64_t kGoldenGamma = 0x9e3779b97f4a7c15U;

/// Spreads every bit of the input over the output.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

/// The hash with one more value in it.
constexpr std::uint64_t combine(std::uint64_t hash, std::uint64_t value) {
    return scramble((hash ^ value) + kGoldenGamma);
}

} // namespace minipong
