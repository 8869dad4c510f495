#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "recipe.hpp"
#include "relief.hpp"

// A world on a sphere. Its fields are cut from noise in space, so it has no seam and no pinch.
namespace reseed::terrain {

/// Of length 1, from the centre. North is +z, and longitude runs east from +x towards +y.
using Direction = std::array<float, 3>;

/// In degrees.
[[nodiscard]] Direction direction_at(double longitude, double latitude);

struct Compass {
  Direction east;
  Direction south;
};

/// At a pole, east is +y.
[[nodiscard]] Compass compass_at(const Direction& up);

/// The middles of the pixels in some rows of a map from 180 degrees west and 90 north.
[[nodiscard]] std::vector<Direction> equirectangular_rows(std::size_t width, std::size_t height,
                                                          std::size_t first_row, std::size_t rows);

class Planet {
 public:
  explicit Planet(const Recipe& recipe);

  /// Heights are measured from a sphere of this radius.
  [[nodiscard]] float radius() const { return radius_; }
  /// For heights and their gradients in space, at radius() times a direction.
  [[nodiscard]] const Relief<3>& relief() const { return relief_; }

  void fill(std::span<const Direction> directions, std::span<float> heights) const;
  [[nodiscard]] std::vector<Place> survey(std::span<const Direction> directions) const;

 private:
  Relief<3> relief_;
  float radius_;
  float polar_cooling_;
};

}  // namespace reseed::terrain
