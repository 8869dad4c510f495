#pragma once

#include <cstdint>
#include <limits>
#include <random>
#include <stdexcept>

// Generators that reach a value only by way of all those before it.
namespace reseed::random {

/// Marsaglia's generator with the shifts 13, 17 and 5. It gives every value but 0 once a period.
class Xorshift32 {
 public:
  using result_type = std::uint32_t;

  explicit constexpr Xorshift32(std::uint32_t seed) : state_{seed} {
    if (seed == 0) {
      throw std::invalid_argument{"xorshift32 cannot have the seed 0: it would give only zeros"};
    }
  }

  constexpr std::uint32_t operator()() {
    state_ ^= state_ << 13;
    state_ ^= state_ >> 17;
    state_ ^= state_ << 5;
    return state_;
  }
  constexpr void discard(std::uint64_t count) {
    for (count %= max(); count > 0; --count) {
      (*this)();
    }
  }
  static constexpr std::uint32_t min() { return 1; }
  static constexpr std::uint32_t max() { return std::numeric_limits<std::uint32_t>::max(); }

 private:
  std::uint32_t state_;
};

/// The standard fixes the output of its engines, though not that of its distributions.
using MersenneTwister = std::mt19937;
using MersenneTwister64 = std::mt19937_64;

}  // namespace reseed::random
