#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

#include <reseed/modern/work/work.hpp>

// Hydraulic erosion by droplets, which take up ground where they run fast and drop it where they
// slow. The result has the same bits on any threads, compiler and instruction set. Water crosses
// the whole grid, so two grids that are eroded apart no longer meet. Heights may be in any unit.
namespace reseed::terrain {

struct Erosion {
  std::uint64_t seed = 0;
  /// Droplets for each sample, at each scale: 0 to 64. Time grows with it.
  float rain = 0.5F;
  /// 1 to 12. Each further scale first erodes a grid half as fine, for valleys twice as wide.
  int scales = 4;
  /// Steps of one cell until a droplet has dried up: 1 to 256.
  int lifetime = 64;
  /// 0 to 0.99: how much of its direction a droplet keeps at each step.
  float inertia = 0.3F;
  /// 0 to 64: the load that a fresh droplet can carry, as a multiple of its drop in one step.
  float capacity = 4;
  /// 0 to 1: the part of its spare capacity that a droplet fills at each step.
  float erosion_rate = 0.02F;
  /// 0 to 1: the part of its excess load that a droplet drops at each step.
  float deposition_rate = 0.1F;
  /// Below this height, droplets only drop their load.
  float sea_level = std::numeric_limits<float>::lowest();
};

/// Volumes, as sums of heights over samples. What is eroded is either deposited or carried off the
/// edge, so the sum of all heights falls by `carried_off`, but for the rounding of floats.
struct SedimentBudget {
  double eroded = 0;
  double deposited = 0;
  double carried_off = 0;
};

inline constexpr std::size_t max_erosion_side = 32768;

/// Erodes a grid in place. It has rows of `width` samples; one under 4 x 4 stays as it is. Throws
/// std::invalid_argument, before any change, for a setting out of range or a height past 10^12.
SedimentBudget erode(std::span<float> heights, std::size_t width, const Erosion& erosion = {},
                     const Work& work = {});

}  // namespace reseed::terrain
