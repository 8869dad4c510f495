#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

#include <gtest/gtest.h>

#include <reseed/modern/terrain/palette.hpp>
#include <reseed/modern/terrain/planet.hpp>
#include <reseed/modern/terrain/relief.hpp>

#include "modern/support.hpp"
#include "recipes.hpp"

namespace reseed::terrain {
namespace {

/// Heights, then slopes along x, then along y.
using Channels = std::array<std::vector<float>, 3>;

Channels channels_of(const Land& land, const noise::Grid<2>& grid) {
  Channels channels;
  channels.fill(std::vector<float>(grid.size[0] * grid.size[1]));
  land.fill(grid, channels[0], {channels[1], channels[2]});
  return channels;
}

/// The height that some splines give where their one field, "level", has a value.
float height_where(float level, const std::map<std::string, Spline>& splines) {
  const Field field{{.amplitude = 0}, Island{.inside = level, .outside = level}};
  const Recipe recipe{.fields = {{"level", field}}, .splines = splines, .height = {{"land"}}};
  return Land{recipe}.sample({0, 0}).value;
}

TEST(Spline, PassesThroughItsPointsAndIsLevelBeyondThem) {
  const Spline land{"level", {{-1, -30.0F}, {0, 2.0F}, {0.5F, 40.0F}}};
  for (const auto& [level, height] :
       {std::pair{-7.0F, -30.0F}, {-1, -30}, {0, 2}, {0.5F, 40}, {3, 40}}) {
    EXPECT_FLOAT_EQ(height_where(level, {{"land", land}}), height);
  }
}

TEST(Spline, OfTwoPointsIsALine) {
  EXPECT_FLOAT_EQ(height_where(0.5F, {{"land", {"level", {{-1, 0.0F}, {1, 80.0F}}}}}), 60);
}

TEST(Spline, NeverOvershoots) {
  const Spline land{"level", {{0, 0.0F}, {0.4F, 1.0F}, {0.45F, 90.0F}, {1, 91.0F}}};
  float before = 0;
  for (int i = 0; i <= 200; ++i) {
    const float height = height_where(static_cast<float>(i) / 200, {{"land", land}});
    ASSERT_GE(height, before - 1e-4F) << i;
    ASSERT_LE(height, 91.0001F) << i;
    before = height;
  }
}

TEST(Spline, BlendsIntoANestedOne) {
  const std::map<std::string, Spline> splines{{"land", {"level", {{0, 10.0F}, {1, "inner"}}}},
                                              {"inner", {"level", {{0, 0.0F}, {2, 200.0F}}}}};
  EXPECT_FLOAT_EQ(height_where(0.5F, splines), (10 + 50) / 2.0F);
  EXPECT_FLOAT_EQ(height_where(1.5F, splines), 150);
}

TEST(Land, AChunkEqualsTheCropOfTheWholeOnEveryInstructionSet) {
  const Land land{varied_recipe()};
  for (const std::int64_t far : {std::int64_t{0}, std::int64_t{1'000'000'000'000'000}}) {
    const noise::Grid<2> whole{{far - 150, -20}, {301, 37}};
    const Channels expected = channels_of(land, whole);
    ASSERT_GT(std::ranges::max(expected[0]) - std::ranges::min(expected[0]), 10);
    random::SplitMix64 generator{1};
    on_every_level([&] {
      ASSERT_EQ(channels_of(land, whole), expected);
      for (std::int64_t step = 1; step <= 4; ++step) {
        const std::size_t x = generator() % 200;
        const std::size_t y = generator() % 10;
        const std::size_t width = 1 + generator() % 25;
        const Channels chunk = channels_of(land, {{whole.origin[0] + static_cast<std::int64_t>(x),
                                                   whole.origin[1] + static_cast<std::int64_t>(y)},
                                                  {width, 7},
                                                  step});
        for (std::size_t i = 0; i < 3 * width * 7; ++i) {
          const std::size_t at = i / 3;
          const std::size_t offset =
              (at / width * 301 + at % width) * static_cast<std::size_t>(step);
          ASSERT_EQ(chunk[i % 3][at], expected[i % 3][y * 301 + x + offset]) << i;
        }
      }
    });
  }
}

TEST(Land, AGridEqualsItsPointsWithOrWithoutSlopes) {
  const Land land{varied_recipe()};
  const noise::Grid<2> grid{{-40, -30}, {90, 50}};
  const Channels expected = channels_of(land, grid);
  std::array<std::vector<float>, 2> offsets;
  for (int i = 0; i < 90 * 50; ++i) {
    offsets[0].push_back(static_cast<float>(i % 90));
    offsets[1].push_back(std::floor(static_cast<float>(i) / 90));
  }
  Channels points = channels_of(land, {{}, grid.size});
  land.scatter({{offsets[0], offsets[1]}, grid.origin}, points[0], {points[1], points[2]});
  EXPECT_EQ(points, expected);
  land.fill(grid, points[1]);
  EXPECT_EQ(points[1], expected[0]);
  const auto [height, slope] = land.sample({-33, -28});
  EXPECT_EQ((std::array{height, slope[0], slope[1]}),
            (std::array{expected[0][187], expected[1][187], expected[2][187]}));
}

// One point samples only the fields that it reaches, where a wide grid samples them all.
TEST(Land, LeavingOutAFieldChangesNoHeight) {
  const Land land{varied_recipe()};
  const std::vector<float> heights = channels_of(land, {{-200, -200}, {50, 50}, 8})[0];
  for (std::int64_t i = 0; i < 50 * 50; ++i) {
    ASSERT_EQ(land.sample({}, {i % 50 * 8 - 200, i / 50 * 8 - 200}).value,
              heights[static_cast<std::size_t>(i)]);
  }
}

TEST(Land, SlopesAreTheDerivativesOfHeights) {
  const Land land{varied_recipe()};
  constexpr double nudge = 1.0 / 256;
  float steepest = 0;
  for (int i = 0; i < 400; ++i) {
    const std::array at{i * 0.75 - 130, i % 23 * 7.25 - 80};
    const auto slope = land.sample(at).slope;
    for (std::size_t axis = 0; axis < 2; ++axis) {
      std::array<double, 2> ahead = at;
      std::array<double, 2> behind = at;
      ahead[axis] += nudge;
      behind[axis] -= nudge;
      ASSERT_NEAR(slope[axis], (land.sample(ahead).value - land.sample(behind).value) / (2 * nudge),
                  0.01);
      steepest = std::max(steepest, std::fabs(slope[axis]));
    }
  }
  EXPECT_GT(steepest, 1);
}

TEST(Land, StopsAtItsRangeAndIsLevelThere) {
  Recipe recipe = varied_recipe();
  recipe.height.low = -3;
  recipe.height.high = 6;
  const auto [heights, east, south] = channels_of(Land{recipe}, {{-200, -200}, {100, 100}, 4});
  EXPECT_EQ(std::ranges::min(heights), -3);
  EXPECT_EQ(std::ranges::max(heights), 6);
  EXPECT_EQ(east[static_cast<std::size_t>(std::ranges::max_element(heights) - heights.begin())], 0);
}

TEST(Land, AnIslandStandsAloneInTheSea) {
  Recipe recipe = varied_recipe();
  recipe.fields["continentalness"].island = Island{{500, 500}, 100, 1.5F, -1.5F};
  const Land land{recipe};
  EXPECT_GT(land.sample({500, 500}).value, 0);
  EXPECT_LT(std::ranges::max(channels_of(land, {{600, 0}, {64, 64}, 16})[0]), 0);
}

TEST(Land, DependsOnTheSeedButNotOnFieldsThatItDoesNotUse) {
  const noise::Grid<2> grid{{3, 5}, {8, 8}};
  Recipe recipe = varied_recipe();
  const Channels before = channels_of(Land{recipe}, grid);
  recipe.fields["another"] = {};
  EXPECT_EQ(channels_of(Land{recipe}, grid), before);
  ++recipe.seed;
  EXPECT_NE(channels_of(Land{recipe}, grid), before);
  const Place place = Land{recipe}.survey(grid).front();
  EXPECT_NE(place.temperature, place.moisture) << "fields that differ only in name";
}

TEST(Land, RefusesBadBuffersAndPositions) {
  const Land land{varied_recipe()};
  std::vector<float> six(6);
  std::vector<float> five(5);
  EXPECT_THROW(land.fill({.size = {2, 2}}, six), std::invalid_argument);
  EXPECT_THROW(land.fill({.size = {0, 2}}, {}), std::invalid_argument);
  EXPECT_THROW(land.fill({.size = {2, 3}, .step = 0}, six), std::invalid_argument);
  EXPECT_THROW(land.fill({.size = {2, 3}}, six, {six, five}), std::invalid_argument);
  EXPECT_THROW(land.scatter({{six, five}}, six), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(land.sample({std::nan(""), 0})), std::invalid_argument);
  EXPECT_THROW(Land{planet_recipe()}, std::invalid_argument);
  EXPECT_THROW(Planet{varied_recipe()}, std::invalid_argument);
}

TEST(Recipe, AFaultIsNamedByItsPath) {
  const auto path_after = [](const std::function<void(Recipe&)>& spoil) -> std::string {
    Recipe recipe = varied_recipe();
    spoil(recipe);
    try {
      check(recipe);
    } catch (const RecipeError& error) {
      return error.path;
    }
    return "no fault";
  };
  EXPECT_EQ(path_after([](Recipe& it) { it.fields["peaks"].noise.octaves = 99; }), "fields.peaks");
  EXPECT_EQ(path_after([](Recipe& it) { it.splines["bumps"].over = "?"; }), "splines.bumps.over");
  EXPECT_EQ(path_after([](Recipe& it) { it.splines["land"].points[2].at = -1; }),
            "splines.land.points[2]");
  EXPECT_EQ(path_after([](Recipe& it) { it.splines["bumps"].points[1].value = "bumps"; }),
            "splines.bumps.points[1]");
  EXPECT_EQ(path_after([](Recipe& it) { it.height.low = std::nanf(""); }), "height.low");
  EXPECT_EQ(path_after([](Recipe& it) { it.biomes.push_back({"bare", {}}); }), "biomes[0].colours");
  EXPECT_EQ(path_after([](Recipe& it) { it.volume.tunnels = {.band = 0}; }), "volume.tunnels.band");
}

TEST(Planet, HasNoSeamAtTheDateLineOrThePoles) {
  const Planet planet{planet_recipe()};
  const std::array directions{direction_at(179.999, 10), direction_at(-179.999, 10),
                              direction_at(0, 89.999), direction_at(140, 89.999)};
  const std::vector<Place> places = planet.survey(directions);
  EXPECT_NEAR(places[0].height, places[1].height, 0.02);
  EXPECT_NEAR(places[2].height, places[3].height, 0.02);
  EXPECT_GT(std::fabs(places[0].height - places[2].height), 0.02);
}

TEST(Planet, SlopesRunEastAndSouth) {
  const Planet planet{planet_recipe()};
  const double arc = 0.04 * std::numbers::pi / 180 * planet.radius();
  for (int i = 0; i < 100; ++i) {
    const double longitude = 3.6 * i;
    const double latitude = i % 13 * 10 - 60;
    const std::vector<Place> at = planet.survey(std::array{
        direction_at(longitude, latitude), direction_at(longitude + 0.02, latitude),
        direction_at(longitude - 0.02, latitude), direction_at(longitude, latitude - 0.02),
        direction_at(longitude, latitude + 0.02)});
    const double narrowing = std::cos(latitude * std::numbers::pi / 180);
    ASSERT_NEAR(at[0].slope[0], (at[1].height - at[2].height) / (arc * narrowing), 0.02);
    ASSERT_NEAR(at[0].slope[1], (at[3].height - at[4].height) / arc, 0.02);
  }
}

TEST(Planet, IsTheSameOnEveryInstructionSetAndColdAtThePoles) {
  Recipe recipe = planet_recipe();
  recipe.climate.polar_cooling = 3;
  const Planet planet{recipe};
  const std::vector<Direction> directions = equirectangular_rows(30, 15, 0, 15);
  std::vector<float> expected(directions.size());
  planet.fill(directions, expected);
  on_every_level([&] {
    const std::vector<Place> places = planet.survey(directions);
    EXPECT_TRUE(std::ranges::equal(places, expected, {}, &Place::height));
    EXPECT_LT(places.front().temperature, -1.5);
    EXPECT_GT(places[7 * 30].temperature, -1);
  });
}

Palette three_biomes() {
  Recipe recipe = varied_recipe();
  recipe.climate.lapse = 0.01F;
  recipe.biomes = {{"sea", {{-10, {0, 0, 100}}, {0, {0, 0, 200}}}, {.high = 0}},
                   {"snow", {{0, {200, 200, 200}}}, {}, {.high = -0.5F}, {}, {}, 0.2F},
                   {"grass", {{0, {0, 100, 0}}}, {}, {}, {.low = 0}}};
  return Palette{recipe};
}

TEST(Palette, TakesTheFirstBiomeThatFitsOrElseTheLast) {
  const Palette palette = three_biomes();
  EXPECT_EQ(palette.biome({.height = -1, .temperature = -1}), 0U);
  EXPECT_EQ(palette.biome({.height = 1, .temperature = -1}), 1U);
  EXPECT_EQ(palette.biome({.height = 49}), 2U);
  EXPECT_EQ(palette.biome({.height = 51}), 1U) << "it is colder higher up";
  EXPECT_EQ(palette.biome({.height = 1, .moisture = -1}), 2U);
}

TEST(Palette, FollowsRampsAndBlendsAtLimits) {
  const Palette palette = three_biomes();
  EXPECT_EQ(palette.colour({.height = -50}), (Rgb{0, 0, 100}));
  EXPECT_EQ(palette.colour({.height = -2.5F}), (Rgb{0, 0, 175}));
  EXPECT_EQ(palette.colour({.height = 39}), (Rgb{0, 100, 0}));
  EXPECT_EQ(palette.colour({.height = 50}), (Rgb{100, 150, 100}));
  EXPECT_EQ(palette.colour({.height = 61}, 2), (Rgb{255, 255, 255}));
}

TEST(Palette, LightsSlopesThatFaceTheNorthWest) {
  const Palette palette = three_biomes();
  EXPECT_EQ(palette.light({.height = 1}), 1);
  EXPECT_GT(palette.light({1, {0.5F, 0.5F}}), 1.2);
  EXPECT_FLOAT_EQ(palette.light({1, {-5, -5}}), 0.3F);
  EXPECT_FLOAT_EQ(palette.light({-1, {-5, -5}}), 0.85F);
}

}  // namespace
}  // namespace reseed::terrain
