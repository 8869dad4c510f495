#pragma once

#include <cstdint>

#include "level.hpp"
#include "lfsr.hpp"

namespace reseed::river_raid {

inline constexpr int blocks_a_section = 32;

/// All that one section hands on to the next, and what the game saves for the player's next life.
/// Every section ends in the same bridge, so the shape of the river carries nothing over.
/// The default is a new game.
struct Checkpoint {
  Lfsr lfsr{};
  Level level{};

  /// Any number of sections further up the river, in constant time.
  [[nodiscard]] Checkpoint skipped(std::uint64_t sections) const {
    return {lfsr.skipped(sections % Lfsr::longest_cycle * blocks_a_section),
            level.skipped(sections)};
  }

  constexpr bool operator==(const Checkpoint&) const = default;
};

}  // namespace reseed::river_raid
