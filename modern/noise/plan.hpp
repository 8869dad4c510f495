#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "settings.hpp"

// Settings, checked and turned into the numbers that the kernels use.
namespace reseed::noise::detail {

template <class T>
using PerAxis = std::array<T, max_dimensions>;

/// Lattice coordinates are whole numbers of this many parts of a cell.
inline constexpr double parts_per_cell = 0x1p32;

/// How positions map to one axis of one octave's lattice.
struct Axis {
  /// Cells a sample, along each axis of the position. Each is an even number of parts with at most
  /// 29 significant bits, so its product with a float is exact in a double.
  PerAxis<double> step{};
  /// The same, in parts.
  PerAxis<std::int64_t> parts{};
  /// In parts. It keeps the octaves' lattices apart at the origin.
  std::uint32_t shift = 0;
  /// A cell's phase, which is its share of the hash, is cell * multiplier + salt.
  std::uint32_t multiplier = 0;
  std::uint32_t salt = 0;
  /// If the axis repeats, the samples and the cells in a period. Then `step` is their ratio.
  std::int64_t period = 0;
  std::int64_t cells = 0;
};

struct Octave {
  PerAxis<Axis> axes{};
  /// The sum starts from `start`, and gains weight * n, or weight * |n| if it is folded.
  bool first = false;
  bool folded = false;
  float start = 0;
  float weight = 0;
  /// What the slope along each lattice axis adds to the slope along each axis of the position.
  PerAxis<PerAxis<float>> slope_weights{};
  bool rotated = false;
  Feature feature = Feature::nearest;
  float jitter = 0;
};

/// A sum of octaves.
struct Layer {
  Basis basis = Basis::perlin;
  std::size_t dimensions = 0;
  std::vector<Octave> octaves;
};

struct Plan {
  Layer main;
  /// Empty, or the move along each axis.
  std::vector<Layer> warps;
};

[[nodiscard]] Plan make_plan(const Settings& settings, std::size_t dimensions);

}  // namespace reseed::noise::detail
