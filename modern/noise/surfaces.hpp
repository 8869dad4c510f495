#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <span>

#include "noise.hpp"

// Normals from slopes, and noise on round things, which has no seam because it is cut from a plane
// or from space.
namespace reseed::noise {

using Normal = std::array<float, 3>;

/// The unit normal of the surface z = height * noise(x, y), with `height` in samples.
[[nodiscard]] inline Normal height_normal(const std::array<float, 2>& slope, float height = 1) {
  const double x = -double{height} * slope[0];
  const double y = -double{height} * slope[1];
  const double length = std::sqrt(x * x + y * y + 1);
  return {static_cast<float>(x / length), static_cast<float>(y / length),
          static_cast<float>(1 / length)};
}

/// The unit normal out of the solid where the noise is above some level. All 0 where it is flat.
[[nodiscard]] inline Normal solid_normal(const std::array<float, 3>& slope) {
  const std::array<double, 3> in{slope[0], slope[1], slope[2]};
  const double length = std::sqrt(in[0] * in[0] + in[1] * in[1] + in[2] * in[2]);
  const auto part = [length](double it) {
    return length > 0 ? static_cast<float>(-it / length) : 0;
  };
  return {part(in[0]), part(in[1]), part(in[2])};
}

/// Column i is i / width of a turn from +x towards +y. Rows are circles about the origin, evenly
/// spaced from the inner radius to the outer. One row is a loop at the inner radius.
struct Polar {
  std::size_t width = 0;
  std::size_t height = 1;
  double inner_radius = 0;
  double outer_radius = 0;
};

/// An equirectangular map of a sphere about the origin, sampled at the middles of its pixels.
/// Longitude runs from +x towards +y, and rows from the pole at +z to that at -z.
struct Sphere {
  std::size_t width = 0;
  std::size_t height = 0;
  double radius = 0;
};

/// Fills `values` with whole rows, from `first_row` on. Slopes are along the noise's own axes.
void fill(const Noise<2>& noise, const Polar& map, std::span<float> values,
          std::size_t first_row = 0, const Slopes<2>& slopes = {});
void fill(const Noise<3>& noise, const Sphere& map, std::span<float> values,
          std::size_t first_row = 0, const Slopes<3>& slopes = {});

}  // namespace reseed::noise
