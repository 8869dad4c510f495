#pragma once

#include <cstdint>

namespace reseed::river_raid {

/// The 16-bit shift register behind the whole river. It steps once before each block.
struct Lfsr {
  /// Its polynomial has two factors, so the states fall into cycles of 57,337, 8,191, 7 and 1.
  /// After this many steps, every state is back where it was.
  static constexpr std::uint32_t longest_cycle = 7 * 8191;

  /// The cartridge's seed.
  std::uint16_t state = 0xA814;

  /// NextRandom16.
  [[nodiscard]] constexpr Lfsr stepped() const {
    return {static_cast<std::uint16_t>(state << 1 | ((state >> 15 ^ state >> 12) & 1))};
  }

  /// Any number of steps, in constant time.
  [[nodiscard]] Lfsr skipped(std::uint64_t steps) const;

  [[nodiscard]] constexpr int low() const { return state & 0xFF; }
  [[nodiscard]] constexpr int high() const { return state >> 8; }

  constexpr bool operator==(const Lfsr&) const = default;
};

}  // namespace reseed::river_raid
