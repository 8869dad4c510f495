#pragma once

#include <array>

#include "erosion.hpp"

// The inner loop of erosion.cpp.
namespace reseed::terrain::detail {

struct Ground {
  std::span<float> heights;
  int width = 0;
  int height = 0;

  [[nodiscard]] float& at(int x, int y) const {
    return heights[static_cast<std::size_t>(std::ptrdiff_t{y} * width + x)];
  }
};

/// A droplet changes the 4 x 4 samples around it, so it keeps this far from the outermost ones.
inline constexpr int shore = 1;

/// Droplets that run in step: all read the ground, then each in turn changes it. Their number is
/// the same for every vector width, so the result is too.
struct Shower {
  static constexpr std::size_t size = 16;

  /// The droplets start this far from (left, top), which keeps precision on a large grid.
  std::array<float, size> x{};
  std::array<float, size> y{};
  int left = 0;
  int top = 0;
  std::size_t count = 0;
};

void run_shower(const Ground& ground, const Shower& shower, const Erosion& erosion,
                SedimentBudget& budget);

}  // namespace reseed::terrain::detail
