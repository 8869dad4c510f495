#include "lfsr.hpp"

#include <array>
#include <cstddef>

// A step is linear over GF(2), and 16 steps equal 3 steps XOR none. So n steps equal the
// polynomial x^n mod (x^16 + x^3 + 1), with a step for x.
namespace reseed::river_raid {
namespace {

using Polynomial = std::uint16_t;

constexpr Polynomial times_x(Polynomial value) {
  return static_cast<Polynomial>(value << 1 ^ (value >> 15) * 0b1001);
}

constexpr std::uint16_t step(std::uint16_t state) { return Lfsr{state}.stepped().state; }

/// Horner's rule: the polynomial, with `Operator` for x, applied to `value`.
template <auto Operator>
constexpr std::uint16_t evaluate(Polynomial polynomial, std::uint16_t value) {
  std::uint16_t sum = 0;
  for (int power = 15; power >= 0; --power) {
    sum = static_cast<std::uint16_t>(Operator(sum) ^ (polynomial >> power & 1) * value);
  }
  return sum;
}

constexpr std::size_t stride = 256;

constexpr std::array<Polynomial, stride> powers_of(Polynomial base) {
  std::array<Polynomial, stride> powers{1};
  for (std::size_t i = 1; i < stride; ++i) {
    powers[i] = evaluate<times_x>(base, powers[i - 1]);
  }
  return powers;
}

constexpr auto short_jumps = powers_of(times_x(1));
constexpr auto long_jumps = powers_of(times_x(short_jumps.back()));

}  // namespace

Lfsr Lfsr::skipped(std::uint64_t steps) const {
  const auto rest = static_cast<std::size_t>(steps % longest_cycle);
  const std::uint16_t nearly = evaluate<step>(long_jumps[rest / stride], state);
  return {evaluate<step>(short_jumps[rest % stride], nearly)};
}

}  // namespace reseed::river_raid
