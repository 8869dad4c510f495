#pragma once

#include <cstdint>
#include <optional>

#include "galaxy.hpp"

// The disc game's descriptions, on one line with single spaces. The cassette game has none.
namespace reseed::elite {

using Description = Text<288>;

/// The game's general random number generator (DORND): the four bytes at RAND, lowest first.
struct Dice {
  std::uint32_t state = 0;
  /// The routine takes in the processor's carry, and leaves one.
  bool carry = false;

  constexpr std::uint8_t roll() {
    const auto byte = [this](int place) { return state >> 8 * place & 0xFF; };
    const std::uint32_t doubled = byte(0) << 1 | (carry ? 1U : 0U);
    const std::uint32_t feeder = (doubled & 0xFF) + byte(2) + (doubled >> 8);
    const std::uint32_t sum = byte(1) + byte(3) + (feeder >> 8);
    state = (feeder & 0xFF) | (sum & 0xFF) << 8 | (doubled & 0xFF) << 16 | byte(1) << 24;
    carry = sum > 0xFF;
    return static_cast<std::uint8_t>(sum);
  }
};

/// What the data screen says of a system, seen from anywhere else (PDESC).
[[nodiscard]] Description describe(System system);

/// Bit 0 of the commander's mission byte, TP.
enum class Mission : std::uint8_t { none, hunting_the_constrictor };

/// What the screen says instead while docked there, for the 25 systems that have such a text. The
/// game goes by galaxy number and index, not by seed. It does not seed its dice for these, so
/// some of their words depend on play.
[[nodiscard]] std::optional<Description> mission_override(int galaxy, SystemIndex index,
                                                          System system, Mission mission,
                                                          Dice dice = {});

}  // namespace reseed::elite
