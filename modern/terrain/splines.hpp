#pragma once

#include <cstddef>
#include <limits>
#include <string>
#include <vector>

#include "recipe.hpp"

namespace reseed::terrain::detail {

/// A checked recipe's splines, with names turned into indices and the tangents worked out.
struct SplineTable {
  static constexpr std::size_t no_curve = std::numeric_limits<std::size_t>::max();

  struct Point {
    float at = 0;
    float height = 0;
    /// The curve that stands in for `height`.
    std::size_t curve = no_curve;
    float tangent = 0;
  };

  struct Curve {
    std::size_t field = 0;
    std::vector<Point> points;
  };

  explicit SplineTable(const Recipe& recipe);

  /// Only those on which the height depends.
  std::vector<std::string> fields;
  std::vector<Curve> curves;
  std::vector<std::size_t> sum;
  float low;
  float high;
};

/// A channel's length is a multiple of this, so that no vector is cut short.
inline constexpr std::size_t channel_padding = 16;

/// Each field, and the height, has a channel of values and then `slopes` (0, 2 or 3) channels of
/// derivatives. Channels are `length` floats each, and lie one after another.
void apply_splines(const SplineTable& table, const float* fields, std::size_t slopes,
                   std::size_t length, float* height);

}  // namespace reseed::terrain::detail
