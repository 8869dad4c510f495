#pragma once

#include <cstdint>
#include <limits>
#include <span>

namespace reseed::random {

/// SplitMix64's output function: a bijection in which every bit depends on every other.
[[nodiscard]] constexpr std::uint64_t mix(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31);
}

/// Steele, Lea and Flood's generator. Any value of its sequence costs the same as the next.
class SplitMix64 {
 public:
  using result_type = std::uint64_t;

  explicit constexpr SplitMix64(std::uint64_t seed) : seed_{seed} {}

  [[nodiscard]] constexpr std::uint64_t at(std::uint64_t index) const {
    return mix(seed_ + (index + 1) * 0x9E3779B97F4A7C15);
  }
  /// at(first), at(first + 1) and so on.
  void fill(std::uint64_t first, std::span<std::uint64_t> values) const;
  /// The value at each index. Throws std::invalid_argument if the lengths differ.
  void gather(std::span<const std::uint64_t> indices, std::span<std::uint64_t> values) const;

  constexpr std::uint64_t operator()() { return at(next_++); }
  constexpr void discard(std::uint64_t count) { next_ += count; }
  static constexpr std::uint64_t min() { return 0; }
  static constexpr std::uint64_t max() { return std::numeric_limits<std::uint64_t>::max(); }

 private:
  std::uint64_t seed_;
  std::uint64_t next_ = 0;
};

}  // namespace reseed::random
