#include "palette.hpp"

#include <algorithm>
#include <cmath>

#include <reseed/modern/math/portable.hpp>

namespace reseed::terrain {
namespace {

float steepness_of(const Place& place) {
  return std::sqrt(place.slope[0] * place.slope[0] + place.slope[1] * place.slope[1]);
}

/// Negative outside.
float depth_in(const Interval& interval, float value) {
  return std::min(value - interval.low, interval.high - value);
}

/// How far inside a biome's limits a place is. A limit on height is sharp, as a shore is.
float margin_in(const Biome& biome, const Place& place, float temperature, float steepness) {
  if (depth_in(biome.height, place.height) < 0) {
    return -std::numeric_limits<float>::infinity();
  }
  return std::min(
      std::min(depth_in(biome.temperature, temperature), depth_in(biome.moisture, place.moisture)),
      depth_in(biome.steepness, steepness));
}

float cover_of(float margin, float blend) {
  if (2 * margin >= blend) {
    return 1;
  }
  return 2 * margin <= -blend ? 0 : 0.5F + margin / blend;
}

}  // namespace

std::array<float, 3> ramp_colour(const Biome& biome, float height) {
  const ColourStop* below = &biome.colours.front();
  const ColourStop* above = below;
  while (above != &biome.colours.back() && above->height < height) {
    below = above++;
  }
  const float share = height >= above->height || above == below
                          ? 1
                          : (height - below->height) / (above->height - below->height);
  std::array<float, 3> colour{};
  for (std::size_t i = 0; i < 3; ++i) {
    const float start = below->colour[i];
    colour[i] = start + (static_cast<float>(above->colour[i]) - start) * share;
  }
  return colour;
}

Palette::Palette(const Recipe& recipe)
    : biomes_{recipe.biomes},
      sea_level_{recipe.height.sea_level},
      lapse_{recipe.climate.lapse},
      shading_{recipe.shading} {
  check(recipe);
  if (biomes_.empty()) {
    biomes_.push_back(
        {"ground", {{recipe.height.low, {32, 32, 32}}, {recipe.height.high, {240, 240, 240}}}});
  }
  const math::Direction azimuth = math::direction(shading_.azimuth / 360.0);
  const math::Direction altitude = math::direction(shading_.altitude / 360.0);
  const double run = altitude.cos / altitude.sin;
  sun_ = {static_cast<float>(run * azimuth.sin), static_cast<float>(-run * azimuth.cos)};
}

float Palette::temperature(const Place& place) const {
  return place.temperature - lapse_ * std::max(0.0F, place.height - sea_level_);
}

std::size_t Palette::biome(const Place& place) const {
  const float warmth = temperature(place);
  const float steepness = steepness_of(place);
  std::size_t index = 0;
  while (index + 1 < biomes_.size() && margin_in(biomes_[index], place, warmth, steepness) < 0) {
    ++index;
  }
  return index;
}

float Palette::light(const Place& place) const {
  const auto [east, south] = place.slope;
  const float facing =
      (1 - east * sun_[0] - south * sun_[1]) / std::sqrt(1 + east * east + south * south);
  const float strength =
      place.height < sea_level_ ? shading_.strength_under_sea : shading_.strength;
  return 1 + strength * (std::max(0.0F, facing) - 1);
}

Rgb Palette::colour(const Place& place, float light) const {
  const float warmth = temperature(place);
  const float steepness = steepness_of(place);
  std::array<float, 3> mixed{};
  float bare = 1;
  for (auto biome = biomes_.begin(); bare > 0; ++biome) {
    const float cover = biome + 1 == biomes_.end()
                            ? 1
                            : cover_of(margin_in(*biome, place, warmth, steepness), biome->blend);
    if (cover > 0) {
      const std::array<float, 3> own = ramp_colour(*biome, place.height);
      for (std::size_t i = 0; i < 3; ++i) {
        mixed[i] += bare * cover * own[i];
      }
      bare *= 1 - cover;
    }
  }
  const auto level = [light](float part) {
    return static_cast<std::uint8_t>(std::min(255.0F, std::max(0.0F, part * light + 0.5F)));
  };
  return {level(mixed[0]), level(mixed[1]), level(mixed[2])};
}

}  // namespace reseed::terrain
