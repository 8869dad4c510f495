#include <algorithm>
#include <set>
#include <string>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <reseed/retro/sentinel/code.hpp>
#include <reseed/retro/sentinel/terrain.hpp>

#include "generators.hpp"

// `reseed verify` compares the whole domain with the original. These tests pin the API and quirks.
namespace reseed::sentinel {
namespace {

std::string code_text(const Landscape& landscape, Platform platform) {
  const SecretCode code = secret_code(landscape, platform);
  return {code.begin(), code.end()};
}

Grid level_ground(std::uint8_t altitude) {
  Grid grid{};
  grid.bytes.fill(altitude);
  return grid;
}

TEST(SentinelLandscape, TheFirstHasThePublishedCodes) {
  const Landscape first = generate({});
  EXPECT_EQ(code_text(first, Platform::bbc), "06045387");
  EXPECT_EQ(code_text(first, Platform::cpc), "41954266");
  EXPECT_EQ(code_text(first, Platform::spectrum), "75914644");
  EXPECT_EQ(code_text(first, Platform::pc), "63589488");
  EXPECT_EQ(code_text(first, Platform::amiga), "68515374");
}

TEST(SentinelLandscape, TheFirstHasAFixedScaleOneEnemyAndAFixedStart) {
  const Landscape first = generate({}, Stage::player);
  const Object player = first.population.objects().back();
  EXPECT_EQ(first.height_scale, 24);
  EXPECT_EQ(first.population.enemy_count(), 1);
  EXPECT_EQ(player.type, ObjectType::player);
  EXPECT_EQ(player.x, 8);
  EXPECT_EQ(player.z, 17);
}

RC_GTEST_PROP(SentinelLandscape, StagesCalledOneByOneGiveTheWhole, ()) {
  const LandscapeNumber number = any_number();
  Lfsr lfsr{number};
  const int scale = draw_height_scale(number, lfsr);
  const Grid tiles = finished(shaped(despiked(scaled(smoothed(random_heights(lfsr)), scale))));
  Population population;
  population.spawn_enemies(number, tiles, lfsr);
  population.spawn_player(number, tiles, lfsr);
  population.spawn_trees(tiles, lfsr);

  const Landscape whole = generate(number);
  RC_ASSERT(tiles == whole.tiles);
  RC_ASSERT(std::ranges::equal(population.objects(), whole.population.objects()));
  RC_ASSERT(lfsr.draws() == whole.lfsr.draws());
}

RC_GTEST_PROP(SentinelLandscape, EachObjectHasAFlatTileAndASlotOfItsOwn, ()) {
  const Landscape landscape = generate(any_number());
  std::set<int> places;
  std::set<int> slots;
  for (const Object& object : landscape.population.objects()) {
    const std::uint8_t tile = landscape.tiles.at(object.x, object.z);
    const int lift = object.type == ObjectType::sentinel ? 1 : 0;
    RC_ASSERT(shape_of(tile) == 0);
    RC_ASSERT(object.y == altitude_of(tile) + lift);
    RC_ASSERT(places.insert(object.x | object.z << 8 | lift << 16).second);
    RC_ASSERT(slots.insert(object.slot).second);
  }
}

TEST(SentinelLandscape, BelowOneHundredTheTensDigitCapsTheSentries) {
  for (unsigned number = 0; number < 100; ++number) {
    const auto landscape = generate(LandscapeNumber::from_decimal(number).value(), Stage::enemies);
    EXPECT_LE(landscape.population.enemy_count(), static_cast<int>(1 + number / 10)) << number;
  }
}

TEST(SentinelLandscape, TimersHaveSixBits) {
  int longest = 0;
  for (unsigned number = 0; number < 200; ++number) {
    const auto landscape = generate(LandscapeNumber::from_decimal(number).value(), Stage::enemies);
    longest = std::max<int>(longest, landscape.population.objects().back().timer);
  }
  EXPECT_EQ(longest, 63);
}

TEST(SentinelTerrain, SmoothingWrapsRoundTheEdges) {
  Grid heights{};
  for (int z = 0; z < Grid::side; ++z) {
    heights.at(0, z) = 160;
  }
  const Grid result = smoothed(heights);
  EXPECT_EQ(result.at(29, 5), 40);
  EXPECT_EQ(result.at(1, 5), 0);
}

TEST(SentinelTerrain, ScalingRoundsDownAndStaysWithinOneToEleven) {
  EXPECT_EQ(scaled(level_ground(128), 24), level_ground(7));
  EXPECT_EQ(scaled(level_ground(127), 24), level_ground(6));
  EXPECT_EQ(scaled(level_ground(0), 36), level_ground(1));
  EXPECT_EQ(scaled(level_ground(255), 36), level_ground(11));
}

TEST(SentinelTerrain, OnlyTheFrontLeftCornerKeepsItsSpike) {
  Grid spiky = level_ground(5);
  spiky.at(0, 0) = 9;
  const Grid expected = spiky;
  spiky.at(10, 10) = 9;
  spiky.at(31, 20) = 1;
  EXPECT_EQ(despiked(spiky), expected);
}

RC_GTEST_PROP(SentinelTerrain, TheLastRowAndColumnHaveNoShape, ()) {
  const Grid tiles = generate(any_number(), Stage::tiles).tiles;
  for (int i = 0; i < Grid::side; ++i) {
    RC_ASSERT(shape_of(tiles.at(i, 31)) == 0);
    RC_ASSERT(shape_of(tiles.at(31, i)) == 0);
  }
}

TEST(SentinelObjects, CrowdedGroundGetsFewerEnemiesThanWereDrawn) {
  Grid one_flat_tile = level_ground(0x5C);
  one_flat_tile.at(3, 3) = 0x50;
  const auto number = LandscapeNumber::from_decimal(9999).value();
  Lfsr lfsr = generate(number, Stage::tiles).lfsr;
  Population population;
  population.spawn_enemies(number, one_flat_tile, lfsr);
  EXPECT_GT(generate(number).population.enemy_count(), 1);
  EXPECT_EQ(population.enemy_count(), 1);
}

}  // namespace
}  // namespace reseed::sentinel
