#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace reseed::noise {

inline constexpr std::size_t max_dimensions = 4;
inline constexpr int max_octaves = 32;
inline constexpr double min_frequency = 1e-8;
/// This limits the last octave too.
inline constexpr double max_frequency = 0x1p30;
/// How far from zero a position may be, in samples.
inline constexpr std::int64_t max_coordinate = std::int64_t{1} << 62;
inline constexpr std::int64_t max_period = std::int64_t{1} << 31;
inline constexpr std::int64_t max_step = 65536;

/// Cellular noise has 2 or 3 dimensions, and the others 1 to 4.
enum class Basis : std::uint8_t { value, perlin, simplex, cellular };
inline constexpr std::array<std::string_view, 4> basis_names{"value", "perlin", "simplex",
                                                             "cellular"};

/// What each octave's value n adds to the sum: n, 1 - 2|n| or 2|n| - 1.
enum class Fractal : std::uint8_t { fbm, ridged, billow };
inline constexpr std::array<std::string_view, 3> fractal_names{"fbm", "ridged", "billow"};

/// What cellular noise measures: the distance to the nearest point, that to the second nearest,
/// their difference, or a random value for each point. Distances of 0 to 1 cell give -1 to 1.
enum class Feature : std::uint8_t { nearest, second, edge, cell };
inline constexpr std::array<std::string_view, 4> feature_names{"nearest", "second", "edge", "cell"};

/// Moves each position, along each axis, by a further noise before it is sampled.
struct Warp {
  /// The longest move, in samples. 0 is no warp.
  double distance = 0;
  double frequency = 1.0 / 128;
  int octaves = 1;
};

struct Settings {
  Basis basis = Basis::perlin;
  std::uint64_t seed = 0;
  /// Lattice cells a sample, in the first octave.
  double frequency = 1.0 / 128;
  int octaves = 1;
  /// Values lie from -amplitude to amplitude, whatever the other settings are.
  double amplitude = 1;
  /// Each octave has `gain` times the weight and `lacunarity` times the frequency of the one
  /// before.
  double gain = 0.5;
  double lacunarity = 2;
  /// Degrees by which each octave is turned from the one before, in the planes xy, yz and zw.
  double rotation = 0;
  Fractal fractal = Fractal::fbm;
  Feature feature = Feature::nearest;
  /// How far cellular points stray from a regular grid, from 0 to 1.
  double jitter = 1;
  Warp warp{};
  /// The samples after which each axis repeats, or 0. Each octave's frequency is rounded to fit.
  std::array<std::int64_t, max_dimensions> period{};
};

}  // namespace reseed::noise
