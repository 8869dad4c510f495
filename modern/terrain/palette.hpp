#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "recipe.hpp"
#include "relief.hpp"

namespace reseed::terrain {

/// From a place to its biome and its colour.
class Palette {
 public:
  /// A recipe with no biome gets one, named "ground", from dark to light grey.
  explicit Palette(const Recipe& recipe);

  [[nodiscard]] const std::vector<Biome>& biomes() const { return biomes_; }

  /// At the place's own height.
  [[nodiscard]] float temperature(const Place& place) const;
  /// An index into biomes().
  [[nodiscard]] std::size_t biome(const Place& place) const;
  /// The hill shading, as a factor for the colour. It is 1 on level ground.
  [[nodiscard]] float light(const Place& place) const;
  [[nodiscard]] Rgb colour(const Place& place, float light = 1) const;

 private:
  std::vector<Biome> biomes_;
  float sea_level_;
  float lapse_;
  Shading shading_;
  /// Towards the sun, with a z of 1.
  std::array<float, 2> sun_{};
};

/// A biome's own colour at a height, from 0 to 255.
[[nodiscard]] std::array<float, 3> ramp_colour(const Biome& biome, float height);

}  // namespace reseed::terrain
