#include "planet.hpp"

#include <cmath>

#include <reseed/modern/math/portable.hpp>

namespace reseed::terrain {
namespace {

using Lists = std::array<std::vector<float>, 3>;

Lists on_sphere(std::span<const Direction> directions, float radius) {
  Lists lists;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    lists[axis].resize(directions.size());
    for (std::size_t i = 0; i < directions.size(); ++i) {
      lists[axis][i] = radius * directions[i][axis];
    }
  }
  return lists;
}

noise::Points<3> points_of(const Lists& lists) { return {{lists[0], lists[1], lists[2]}}; }

Direction direction_of(math::Direction longitude, math::Direction latitude) {
  return {static_cast<float>(latitude.cos * longitude.cos),
          static_cast<float>(latitude.cos * longitude.sin), static_cast<float>(latitude.sin)};
}

/// From -0.5 to 0.5.
double middle_of(std::size_t pixel, std::size_t pixels) {
  return (static_cast<double>(pixel) + 0.5) / static_cast<double>(pixels) - 0.5;
}

}  // namespace

Direction direction_at(double longitude, double latitude) {
  return direction_of(math::direction(longitude / 360), math::direction(latitude / 360));
}

Compass compass_at(const Direction& up) {
  const auto [x, y, z] = up;
  const float from_axis = std::sqrt(x * x + y * y);
  const float cos = from_axis > 1e-12F ? x / from_axis : 1;
  const float sin = from_axis > 1e-12F ? y / from_axis : 0;
  return {{-sin, cos, 0}, {z * cos, z * sin, -from_axis}};
}

std::vector<Direction> equirectangular_rows(std::size_t width, std::size_t height,
                                            std::size_t first_row, std::size_t rows) {
  std::vector<math::Direction> longitudes(width);
  for (std::size_t x = 0; x < width; ++x) {
    longitudes[x] = math::direction(middle_of(x, width));
  }
  std::vector<Direction> directions;
  directions.reserve(width * rows);
  for (std::size_t y = first_row; y < first_row + rows; ++y) {
    const math::Direction latitude = math::direction(-middle_of(y, height) / 2);
    for (const math::Direction longitude : longitudes) {
      directions.push_back(direction_of(longitude, latitude));
    }
  }
  return directions;
}

Planet::Planet(const Recipe& recipe)
    : relief_{recipe},
      radius_{recipe.planet.value().radius},
      polar_cooling_{recipe.climate.polar_cooling} {}

void Planet::fill(std::span<const Direction> directions, std::span<float> heights) const {
  relief_.scatter(points_of(on_sphere(directions, radius_)), heights);
}

std::vector<Place> Planet::survey(std::span<const Direction> directions) const {
  const Lists positions = on_sphere(directions, radius_);
  std::vector<float> heights(directions.size());
  Lists gradients{heights, heights, heights};
  relief_.scatter(points_of(positions), heights, {gradients[0], gradients[1], gradients[2]});
  std::vector<Place> places(directions.size());
  relief_.climate(points_of(positions), places);
  for (std::size_t i = 0; i < places.size(); ++i) {
    const auto slope_towards = [&](const Direction& way) {
      return gradients[0][i] * way[0] + gradients[1][i] * way[1] + gradients[2][i] * way[2];
    };
    const auto [east, south] = compass_at(directions[i]);
    places[i].height = heights[i];
    places[i].slope = {slope_towards(east), slope_towards(south)};
    places[i].temperature -= polar_cooling_ * directions[i][2] * directions[i][2];
  }
  return places;
}

}  // namespace reseed::terrain
