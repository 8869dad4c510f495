#pragma once

#include <cstdint>
#include <optional>

#include "galaxy.hpp"

// The geometry of the charts, in the game's own arithmetic (TT111).
namespace reseed::elite {

/// In tenths of a light year, always a multiple of 4: y is halved and the root is rounded down.
[[nodiscard]] int distance(Position from, Position to);

/// The game sums the squares in 16 bits. Right across a chart that can overflow,
/// and the distance comes out short.
[[nodiscard]] bool distance_wraps(Position from, Position to);

/// The system that the cursor snaps to: the first with the least |dx| / 2 + |dy| / 2. Empty if that
/// is 127 or more for all, as only in a custom galaxy. The game then takes stale bytes for a seed.
[[nodiscard]] std::optional<SystemIndex> nearest(const Galaxy& galaxy, Position cursor);

/// Whether any place of the cursor snaps to the system. An earlier one can hide it.
[[nodiscard]] bool can_select(const Galaxy& galaxy, SystemIndex index);

/// Where galactic hyperspace into this galaxy comes out (Ghy).
[[nodiscard]] inline std::optional<SystemIndex> arrival(const Galaxy& galaxy) {
  return nearest(galaxy, {96, 96});
}

/// Whether the short-range chart around `centre` has it (TT23).
[[nodiscard]] bool on_short_range_chart(Position centre, Position position);

}  // namespace reseed::elite
