#include <algorithm>

#include <gtest/gtest.h>

#include <reseed/modern/terrain/surface.hpp>
#include <reseed/modern/terrain/volume.hpp>

#include "modern/support.hpp"
#include "recipes.hpp"

namespace reseed::terrain {
namespace {

std::vector<float> density_in(const Volume& volume, const noise::Grid<3>& grid,
                              Volume::Skip skip = Volume::Skip::where_bias_wins) {
  std::vector<float> density(grid.size[0] * grid.size[1] * grid.size[2]);
  volume.fill(grid, density, skip);
  return density;
}

/// The depths below the land's height at which there is air, in one box.
std::vector<float> depths_of_air(const Recipe& recipe) {
  const Volume volume{recipe};
  const std::vector<Place> places = volume.land().survey({.size = {48, 48}});
  const std::vector<float> density = density_in(volume, {{0, 0, -110}, {48, 48, 200}});
  std::vector<float> depths;
  for (std::size_t i = 0; i < density.size(); ++i) {
    const std::size_t layer = i / places.size();
    const float depth = places[i % places.size()].height - (static_cast<float>(layer) - 110);
    if (density[i] < 0 && depth > 0) {
      depths.push_back(depth);
    }
  }
  return depths;
}

TEST(Volume, SkippingNoiseChangesNoDensityAndNoSurface) {
  const Volume volume{varied_recipe()};
  const noise::Grid<3> grid{{-20, -5, -200}, {44, 20, 360}};
  std::vector<float> quick(44 * 20 * 360);
  std::vector<float> slow = quick;
  EXPECT_EQ(volume.fill(grid, slow, Volume::Skip::never), 4 * slow.size());
  EXPECT_LT(volume.fill(grid, quick), 2 * quick.size());
  ASSERT_EQ(quick, slow);
  const Surface surface = extract_surface({quick, {44, 20, 360}});
  EXPECT_GT(surface.triangles.size(), 3000U);
  EXPECT_EQ(surface.positions, extract_surface({slow, {44, 20, 360}}).positions);
}

// Value noise of one octave comes nearest to its bound, and single columns have the tightest
// limits.
TEST(Volume, SkippingIsExactForAnySettings) {
  random::SplitMix64 generator{7};
  const auto up_to = [&](std::uint64_t most) { return static_cast<float>(1 + generator() % most); };
  for (int trial = 0; trial < 150; ++trial) {
    Recipe recipe = varied_recipe();
    recipe.seed = generator();
    const auto any_noise = [&](float amplitude) {
      return noise::Settings{
          .basis = noise::Basis::value, .frequency = 1 / (1 + up_to(40)), .amplitude = amplitude};
    };
    recipe.volume = {Overhangs{any_noise(up_to(80))},
                     Caverns{any_noise(1), up_to(18) / 10 - 1, {-up_to(60), up_to(90)}},
                     Tunnels{any_noise(1), up_to(9) / 10, {up_to(20), 20 + up_to(90)}}};
    const std::size_t side = trial % 2 == 0 ? 1 : 3;
    const noise::Grid<3> grid{{trial, 0, -300}, {side, side, 500}, 1 + trial % 3};
    const Volume volume{recipe};
    ASSERT_EQ(density_in(volume, grid), density_in(volume, grid, Volume::Skip::never)) << trial;
  }
}

TEST(Volume, TakesNoNoiseInTheSkyOrTheDeep) {
  const Volume volume{varied_recipe()};
  std::vector<float> density(8 * 8 * 8);
  for (const std::int64_t z : {200, -400}) {
    EXPECT_EQ(volume.fill({{0, 0, z}, {8, 8, 8}}, density), 0U);
    EXPECT_EQ(density, std::vector(density.size(), z > 0 ? -density_limit : density_limit));
  }
}

TEST(Volume, AChunkEqualsTheCropOfTheWholeOnEveryInstructionSet) {
  const Volume volume{varied_recipe()};
  const std::vector<float> whole = density_in(volume, {{-30, -9, -40}, {50, 45, 70}});
  on_every_level([&] {
    const std::vector<float> chunk = density_in(volume, {{-13, 4, -29}, {19, 17, 50}});
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      ASSERT_EQ(chunk[i], whole[((i / 19 / 17 + 11) * 45 + i / 19 % 17 + 13) * 50 + i % 19 + 17]);
    }
  });
}

TEST(Volume, IsSolidBelowTheLandButForWhatTheRecipeAdds) {
  const Underground all = varied_recipe().volume;
  const auto air_with = [](const Underground& volume) {
    Recipe recipe = varied_recipe();
    recipe.volume = volume;
    return depths_of_air(recipe);
  };
  EXPECT_TRUE(air_with({}).empty());
  for (const auto& [volume, limits] :
       {std::pair{Underground{.overhangs = all.overhangs}, Interval{0, 20}},
        {{.caverns = all.caverns}, {10, 50}},
        {{.tunnels = all.tunnels}, {0, 60}}}) {
    const std::vector<float> depths = air_with(volume);
    ASSERT_GT(depths.size(), 1000U);
    EXPECT_GE(std::ranges::min(depths), limits.low);
    EXPECT_LE(std::ranges::max(depths), limits.high);
  }
}

TEST(Volume, RefusesBadBuffersAndPlaces) {
  const Volume volume{varied_recipe()};
  std::vector<float> eight(8);
  EXPECT_THROW(volume.fill({.size = {2, 2, 3}}, eight), std::invalid_argument);
  EXPECT_THROW(volume.fill({.size = {2, 0, 2}}, {}), std::invalid_argument);
  EXPECT_THROW(volume.fill({{0, 0, max_altitude}, {2, 2, 2}}, eight), std::invalid_argument);
  EXPECT_THROW(volume.fill({.size = {2, 2, 2}}, eight, eight), std::invalid_argument);
}

}  // namespace
}  // namespace reseed::terrain
