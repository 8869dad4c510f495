#pragma once

#include <cstdint>

#include "grid.hpp"
#include "lfsr.hpp"
#include "number.hpp"
#include "objects.hpp"

namespace reseed::sentinel {

/// The points at which generation can stop, in order.
enum class Stage : std::uint8_t {
  random,
  smoothed,
  scaled,
  despiked,
  shaped,
  tiles,
  enemies,
  player,
  trees,
};

struct Landscape {
  LandscapeNumber number;
  /// As the last stage left it, with the count of draws so far.
  Lfsr lfsr{number};
  int height_scale = 0;
  /// From Stage::tiles on, read these with altitude_of and shape_of.
  Grid tiles{};
  Population population{};
};

/// Generates a landscape, up to and including the stage `last`.
[[nodiscard]] Landscape generate(LandscapeNumber number, Stage last = Stage::trees);

}  // namespace reseed::sentinel
