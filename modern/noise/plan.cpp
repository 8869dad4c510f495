#include "plan.hpp"

#include <algorithm>
#include <cmath>

#include "../random/splitmix.hpp"
#include "direction.hpp"
#include "kernels/constants.hpp"
#include "require.hpp"

namespace reseed::noise::detail {
namespace {

using Matrix = PerAxis<PerAxis<double>>;

bool within(double value, double least, double most) { return value >= least && value <= most; }

void check(const Settings& settings, std::size_t dimensions) {
  require(settings.basis <= Basis::cellular && settings.fractal <= Fractal::billow &&
              settings.feature <= Feature::cell,
          "the basis, fractal or feature is not one of those listed");
  require(settings.basis != Basis::cellular || dimensions == 2 || dimensions == 3,
          "cellular noise has 2 or 3 dimensions");
  require(within(settings.frequency, min_frequency, max_frequency),
          "frequency must be from 1e-8 to 2^30");
  require(within(settings.octaves, 1, max_octaves), "octaves must be from 1 to 32");
  require(settings.amplitude == 0 || within(settings.amplitude, 1e-12, 1e12),
          "amplitude must be 0, or from 1e-12 to 1e12");
  require(within(settings.gain, 0, 4), "gain must be from 0 to 4");
  require(within(settings.lacunarity, 1, 16), "lacunarity must be from 1 to 16");
  require(within(settings.rotation, -360, 360), "rotation must be from -360 to 360 degrees");
  require(settings.rotation == 0 || dimensions > 1, "rotation needs at least 2 dimensions");
  require(within(settings.jitter, 0, 1), "jitter must be from 0 to 1");
  require(within(settings.warp.distance, 0, 1e9), "warp distance must be from 0 to 1e9");
  require(within(settings.warp.frequency, min_frequency, 1024),
          "warp frequency must be from 1e-8 to 1024");
  require(within(settings.warp.octaves, 1, 16), "warp octaves must be from 1 to 16");
  for (std::size_t axis = 0; axis < max_dimensions; ++axis) {
    const std::int64_t period = settings.period[axis];
    require(period >= 0 && period <= max_period, "a period must be from 0 to 2^31");
    require(period == 0 || axis < dimensions, "there are more periods than dimensions");
    require(period == 0 || settings.rotation == 0, "rotated octaves cannot have a period");
  }
}

/// A key of its own for each seed, basis, layer, octave and axis.
std::uint64_t mixed(std::uint64_t key, std::uint64_t index) {
  return random::SplitMix64{key}.at(index);
}

/// The nearest value that Axis::step allows.
double exact_step(double step) {
  int exponent = 0;
  std::frexp(step, &exponent);
  const double unit = std::max(2 / parts_per_cell, std::ldexp(1.0, exponent - 29));
  return std::round(step / unit) * unit;
}

void turn(Matrix& matrix, std::size_t dimensions, Direction by) {
  for (std::size_t row = 0; row + 1 < dimensions; ++row) {
    for (std::size_t column = 0; column < dimensions; ++column) {
      const double upper = matrix[row][column];
      const double lower = matrix[row + 1][column];
      matrix[row][column] = by.cosine * upper - by.sine * lower;
      matrix[row + 1][column] = by.sine * upper + by.cosine * lower;
    }
  }
}

Axis make_axis(std::size_t index, const PerAxis<double>& heading, double frequency,
               std::int64_t period, std::uint64_t key) {
  Axis axis{.shift = static_cast<std::uint32_t>(key >> 32),
            .multiplier = axis_multipliers[index],
            .salt = static_cast<std::uint32_t>(key),
            .period = period};
  if (period == 0) {
    for (std::size_t i = 0; i < max_dimensions; ++i) {
      axis.step[i] = exact_step(heading[i] * frequency);
      axis.parts[i] = static_cast<std::int64_t>(axis.step[i] * parts_per_cell);
    }
    return axis;
  }
  const double cells = std::max(1.0, std::round(static_cast<double>(period) * frequency));
  require(cells <= 0x1p31, "the last octave has over 2^31 cells in a period");
  axis.cells = static_cast<std::int64_t>(cells);
  axis.step[index] = cells / static_cast<double>(period);
  return axis;
}

/// The first octave's weight, such that all of them add up to the amplitude.
double first_weight(const Settings& settings) {
  double total = 0;
  for (int octave = 0; octave < settings.octaves; ++octave) {
    total = total * settings.gain + 1;
  }
  // The margin covers the rounding of the sum.
  return settings.amplitude * (1 - 0x1p-17) / total;
}

Layer make_layer(const Settings& settings, std::size_t dimensions, std::uint64_t key) {
  const Shape shape = shape_of(settings.basis, dimensions);
  const double sign = settings.fractal == Fractal::ridged ? -1 : 1;
  const bool folded = settings.fractal != Fractal::fbm;
  Layer layer{settings.basis, dimensions, {}};
  Matrix heading{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
  double frequency = settings.frequency;
  double share = first_weight(settings);
  for (std::uint64_t index = 0; index < static_cast<std::uint64_t>(settings.octaves); ++index) {
    require(frequency <= max_frequency, "the last octave's frequency is over 2^30");
    const double weight = (folded ? 2 * sign : 1) * share / shape.peak;
    Octave octave{.first = index == 0,
                  .folded = folded,
                  .start = folded ? static_cast<float>(-sign * settings.amplitude) : 0.0F,
                  .weight = static_cast<float>(weight),
                  .rotated = index > 0 && settings.rotation != 0,
                  .feature = settings.feature,
                  .jitter = static_cast<float>(settings.jitter)};
    for (std::size_t i = 0; i < dimensions; ++i) {
      Axis& axis = octave.axes[i];
      axis = make_axis(i, heading[i], frequency / shape.cell_size[i], settings.period[i],
                       mixed(key, index * max_dimensions + i));
      axis.shift = octave.first ? 0 : axis.shift;
      for (std::size_t j = 0; j < dimensions; ++j) {
        octave.slope_weights[i][j] = static_cast<float>(weight * shape.cell_size[i] * axis.step[j]);
      }
    }
    layer.octaves.push_back(octave);
    turn(heading, dimensions, direction(settings.rotation / 360));
    frequency *= settings.lacunarity;
    share *= settings.gain;
  }
  return layer;
}

}  // namespace

Plan make_plan(const Settings& settings, std::size_t dimensions) {
  check(settings, dimensions);
  const std::uint64_t key =
      mixed(mixed(settings.seed, 0), static_cast<std::uint64_t>(settings.basis));
  Plan plan{make_layer(settings, dimensions, mixed(key, 0)), {}};
  const Settings warp{.basis = settings.basis == Basis::cellular ? Basis::perlin : settings.basis,
                      .frequency = settings.warp.frequency,
                      .octaves = settings.warp.octaves,
                      .amplitude = settings.warp.distance,
                      .period = settings.period};
  for (std::size_t axis = 0; axis < dimensions && settings.warp.distance > 0; ++axis) {
    plan.warps.push_back(make_layer(warp, dimensions, mixed(key, axis + 1)));
  }
  return plan;
}

}  // namespace reseed::noise::detail
