#pragma once

#include <cmath>
#include <cstdint>
#include <ostream>
#include <span>

#include <gtest/gtest.h>

#include <reseed/modern/grid/rect.hpp>
#include <reseed/modern/random/splitmix.hpp>
#include <reseed/modern/random/uniform.hpp>
#include <reseed/modern/simd/level.hpp>

namespace reseed {

namespace grid {
inline std::ostream& operator<<(std::ostream& out, Point point) {
  return out << point.x << ',' << point.y;
}
inline std::ostream& operator<<(std::ostream& out, const Rect& rect) {
  return out << decimal(rect.x0) << ',' << decimal(rect.y0) << ',' << decimal(rect.x1) << ','
             << decimal(rect.y1);
}
}  // namespace grid

/// Runs a check once on each instruction set that this CPU has.
void on_every_level(auto check) {
  for (const simd::Level level : simd::available_levels()) {
    const simd::ScopedCap cap{level};
    SCOPED_TRACE(simd::name(level));
    check();
  }
}

/// For snapshots of our own output, which pin a seed's world.
class Digest {
 public:
  void add(Uint128 value) {
    state_ = random::SplitMix64{state_ ^ static_cast<std::uint64_t>(value)}.at(
        static_cast<std::uint64_t>(value >> 64));
  }
  [[nodiscard]] std::uint64_t value() const { return state_; }

 private:
  std::uint64_t state_ = 0;
};

/// Pearson's statistic for equally likely outcomes must be within 4.5 deviations of its mean.
inline testing::AssertionResult is_even(std::span<const double> tallies) {
  double total = 0;
  double squares = 0;
  for (const double tally : tallies) {
    total += tally;
    squares += tally * tally;
  }
  const auto outcomes = static_cast<double>(tallies.size());
  const double statistic = squares * outcomes / total - total;
  return testing::AssertionResult{std::abs(statistic - (outcomes - 1)) <
                                  4.5 * std::sqrt(2 * (outcomes - 1))}
         << "chi-squared is " << statistic << " for " << outcomes << " outcomes";
}

/// Never empty.
inline grid::Rect any_rect(random::SplitMix64& generator, const grid::Rect& within) {
  const auto ends = [&](Uint128 start, Uint128 end) {
    const Uint128 a = start + random::below(generator, end - start);
    const Uint128 b = start + random::below(generator, end - start);
    return std::pair{std::min(a, b), std::max(a, b) + 1};
  };
  const auto [x0, x1] = ends(within.x0, within.x1);
  const auto [y0, y1] = ends(within.y0, within.y1);
  return {x0, y0, x1, y1};
}

}  // namespace reseed
