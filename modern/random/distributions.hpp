#pragma once

#include <cstdint>
#include <span>

#include <reseed/modern/grid/rect.hpp>

// Each draw is the distribution's quantile at unit(bits): it takes exactly 64 uniform bits, never
// rejects, and grows with them. A bad parameter throws std::invalid_argument.
//
// A count's distribution function is everywhere within 10^-12 of the true one. Up to a variance of
// 2^24 that error is only rounding. Above, the quantile comes from an asymptotic expansion.
namespace reseed::random {

/// Mean 0 and variance 1. It stays within 8.21 of the mean.
[[nodiscard]] double gaussian(std::uint64_t bits);

/// How many of up to 2^64 trials succeed.
[[nodiscard]] Uint128 binomial(std::uint64_t bits, Uint128 trials, double probability);

/// How many marked items there are among those drawn, without replacement, from up to 2^64.
[[nodiscard]] Uint128 hypergeometric(std::uint64_t bits, Uint128 total, Uint128 marked,
                                     Uint128 drawn);

// The same values in SIMD batches. All the spans of a call have one length, and none overlaps the
// results.

using Column = std::span<const std::uint64_t>;

void gaussian(Column bits, std::span<double> results);
void binomial(Column bits, Column trials, std::span<const double> probabilities,
              std::span<std::uint64_t> results);
void hypergeometric(Column bits, Column totals, Column marked, Column drawn,
                    std::span<std::uint64_t> results);

}  // namespace reseed::random
