#include "surfaces.hpp"

#include <vector>

#include "direction.hpp"
#include "require.hpp"

namespace reseed::noise {
namespace {

using detail::require;

struct Circle {
  double radius;
  double z;
};

void check_radius(double radius) {
  require(radius >= 0 && radius <= 1e12, "a radius must be from 0 to 1e12");
}

/// Each row is a circle about the z axis. Column i is (i + `lead`) / width of the way round.
template <std::size_t D, class Map, class CircleOf>
void fill_circles(const Noise<D>& noise, const Map& map, double lead, CircleOf circle_of,
                  std::span<float> values, std::size_t first_row, const Slopes<D>& slopes) {
  const std::size_t width = map.width;
  require(width > 0 && map.height > 0, "a map's size must be at least 1 along each axis");
  const std::size_t rows = values.size() / width;
  require(rows > 0 && rows * width == values.size() && first_row < map.height &&
              rows <= map.height - first_row,
          "the buffer must hold whole rows of the map");
  for (const std::span<float> slope : slopes) {
    require(slope.size() == (slopes[0].empty() ? 0 : values.size()),
            "each axis must have one slope for each value");
  }
  std::vector<Direction> columns(width);
  for (std::size_t i = 0; i < width; ++i) {
    columns[i] = direction((static_cast<double>(i) + lead) / static_cast<double>(width));
  }
  std::vector<float> offsets(3 * width);
  for (std::size_t row = 0; row < rows; ++row) {
    const Circle circle = circle_of(static_cast<double>(first_row + row));
    for (std::size_t i = 0; i < width; ++i) {
      offsets[i] = static_cast<float>(circle.radius * columns[i].cosine);
      offsets[width + i] = static_cast<float>(circle.radius * columns[i].sine);
      offsets[2 * width + i] = static_cast<float>(circle.z);
    }
    Points<D> points;
    Slopes<D> row_slopes;
    for (std::size_t axis = 0; axis < D; ++axis) {
      points.offsets[axis] = std::span{offsets}.subspan(axis * width, width);
      row_slopes[axis] = slopes[0].empty() ? slopes[0] : slopes[axis].subspan(row * width, width);
    }
    noise.scatter(points, values.subspan(row * width, width), row_slopes);
  }
}

}  // namespace

void fill(const Noise<2>& noise, const Polar& map, std::span<float> values, std::size_t first_row,
          const Slopes<2>& slopes) {
  check_radius(map.inner_radius);
  check_radius(map.outer_radius);
  const double spacing =
      map.height > 1 ? (map.outer_radius - map.inner_radius) / static_cast<double>(map.height - 1)
                     : 0;
  const auto circle_of = [&](double row) { return Circle{map.inner_radius + row * spacing, 0}; };
  fill_circles(noise, map, 0, circle_of, values, first_row, slopes);
}

void fill(const Noise<3>& noise, const Sphere& map, std::span<float> values, std::size_t first_row,
          const Slopes<3>& slopes) {
  check_radius(map.radius);
  const auto circle_of = [&](double row) {
    const Direction from_pole = direction((row + 0.5) / (2 * static_cast<double>(map.height)));
    return Circle{map.radius * from_pole.sine, map.radius * from_pole.cosine};
  };
  fill_circles(noise, map, 0.5, circle_of, values, first_row, slopes);
}

}  // namespace reseed::noise
