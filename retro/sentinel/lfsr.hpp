#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "number.hpp"

namespace reseed::sentinel {

/// The 33-bit shift register behind every landscape: bit n is bit n - 20 XOR bit n - 33.
class Lfsr {
 public:
  /// InitialiseSeeds. Bit 16 is set so that the register is never zero.
  constexpr explicit Lfsr(LandscapeNumber number) : state_{0x1'0000U | number.bcd()} {}

  /// GetNextSeedNumber: eight shifts. Both taps lie further back than that, so they go as one.
  constexpr std::uint8_t next() {
    state_ = state_ << 8 | ((state_ >> (near_tap - 8) ^ state_ >> (far_tap - 8)) & 0xFF);
    ++draws_;
    return static_cast<std::uint8_t>(state_ >> 32);
  }

  /// GetNextSeed0To22: the sum of two bit fields, so middle values are likelier.
  constexpr int next_0_to_22() {
    const int bits = next();
    return (bits & 7) + (bits >> 3 & 15);
  }

  /// GetNextSeed0To30: draws again on 31.
  constexpr int next_0_to_30() {
    int value = 31;
    while (value == 31) {
      value = next() & 31;
    }
    return value;
  }

  /// Draws a byte for each place, from the last to the first.
  template <std::size_t Count>
  constexpr void fill_backwards(std::array<std::uint8_t, Count>& draws) {
    // Over GF(2), p(x)^8 = p(x^8): whole bytes obey the recurrence of the bits, and so do bytes
    // four times as far apart. At that distance, many can be worked out side by side.
    constexpr std::size_t lanes = 16;
    constexpr std::size_t lead = 9 * lanes;
    static_assert(lead >= 4 * far_tap && Count >= lead && Count % lanes == 0);
    Lfsr stepper = *this;
    for (std::size_t i = 1; i <= lead; ++i) {
      draws[Count - i] = stepper.next();
    }
    for (std::size_t end = Count - lead; end > 0; end -= lanes) {
      for (std::size_t i = end - lanes; i < end; ++i) {
        draws[i] = draws[i + 4 * near_tap] ^ draws[i + 4 * far_tap];
      }
    }
    // The register holds the last draw and the four to come.
    state_ = draws[0];
    for (std::size_t ahead = 1; ahead <= 4; ++ahead) {
      state_ = state_ << 8 | (std::uint64_t{draws[near_tap - ahead]} ^ draws[far_tap - ahead]);
    }
    draws_ += static_cast<std::uint32_t>(Count);
  }

  /// The five bytes at &0C7B, lowest first.
  [[nodiscard]] constexpr std::uint64_t state() const { return state_ & 0xFF'FFFF'FFFF; }

  /// How many bytes have been drawn since seeding.
  [[nodiscard]] constexpr std::uint32_t draws() const { return draws_; }

 private:
  static constexpr std::size_t near_tap = 20;
  static constexpr std::size_t far_tap = 33;

  std::uint64_t state_;
  std::uint32_t draws_ = 0;
};

}  // namespace reseed::sentinel
