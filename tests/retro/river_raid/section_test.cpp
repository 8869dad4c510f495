#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <set>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <reseed/retro/river_raid/banks.hpp>
#include <reseed/retro/river_raid/section.hpp>

#include "generators.hpp"

// `reseed verify river` compares with the cartridge. These state what its dumps do not.
namespace reseed::river_raid {
namespace {

/// Visits the blocks of many sections at one level.
template <class Visit>
void for_blocks_at(int level, Visit visit) {
  Checkpoint start{{}, Level::from(level).value()};
  for (int count = 0; count < 500; ++count) {
    const Section section = generate(start);
    std::ranges::for_each(section.blocks, visit);
    start.lfsr = section.end().lfsr;
  }
}

template <class Read>
std::set<int> values_at(int level, Read read) {
  std::set<int> values;
  for_blocks_at(level, [&](const Block& block) { values.insert(static_cast<int>(read(block))); });
  return values;
}

RC_GTEST_PROP(RiverSection, RunsFromAHouseToTheOnlyBridge, ()) {
  const Section section = generate(any_checkpoint());
  RC_ASSERT(section.blocks.front().object.shape == Shape::house);
  for (const Block& block : section.blocks) {
    RC_ASSERT((block.object.shape == Shape::bridge) == (&block == &section.blocks.back()));
  }
}

RC_GTEST_PROP(RiverSection, ObjectsLeaveTheCourseAsItWas, ()) {
  const Checkpoint start = any_checkpoint();
  Section section = generate(start);
  for (Block& block : section.blocks) {
    block.object = {};
  }
  RC_ASSERT(section == lay_course(start));
}

RC_GTEST_PROP(RiverBanks, NeverJumpOrCloseTheRiver, ()) {
  int bank = bank_width(12);
  int island = 0;
  for (const Block& block : generate(any_checkpoint()).blocks) {
    const Banks banks = banks_of(block);
    for (std::size_t y = 0; y < lines_a_block; ++y) {
      RC_ASSERT(std::abs(banks.bank[y] - bank) <= 4);
      RC_ASSERT(std::abs(banks.island[y] - island) <= 8);
      bank = banks.bank[y];
      island = banks.island[y];
      RC_ASSERT(screen_width - 2 * bank - island >= 16);
    }
  }
  RC_ASSERT(bank == bank_width(12));
}

RC_GTEST_PROP(RiverObjects, HousesStandOnLandAndTheRestOnWater, ()) {
  for (const Block& block : generate(any_checkpoint()).blocks) {
    const int middle = block.object.x + block.object.width() / 2;
    RC_ASSERT(banks_of(block).is_land(middle, 13) == (block.object.shape == Shape::house));
  }
}

TEST(RiverBanks, GrowAtTheStartOfABlockAndShrinkAtItsEnd) {
  const Banks growing = banks_of({.previous_pattern = 2, .pattern = 5});
  EXPECT_EQ(growing.bank[0], bank_width(3));
  EXPECT_EQ(growing.bank[4], bank_width(5));
  const Banks shrinking = banks_of({.previous_pattern = 5, .pattern = 2});
  EXPECT_EQ(shrinking.bank[27], bank_width(5));
  EXPECT_EQ(shrinking.bank[31], bank_width(3));
}

TEST(RiverQuirks, TheBridgeHasTheColourOfTheNextSection) {
  const Section first = generate({});
  EXPECT_TRUE(first.blocks[30].bright);
  EXPECT_FALSE(first.blocks[31].bright);
  EXPECT_FALSE(generate(first.end()).blocks[0].bright);
}

TEST(RiverQuirks, TheFirstLevelsHaveNoPlanesAndNoNarrows) {
  const auto is_plane = [](const Block& block) { return block.object.shape == Shape::plane; };
  EXPECT_EQ(values_at(2, is_plane), (std::set{0}));
  EXPECT_EQ(values_at(3, is_plane), (std::set{0, 1}));
  const auto pattern = [](const Block& block) { return block.pattern; };
  EXPECT_EQ(values_at(4, pattern), (std::set{0, 2, 3, 4, 5, 6, 7, 8, 12}));
  EXPECT_EQ(values_at(6, pattern), (std::set{0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14}));
}

TEST(RiverQuirks, AShipThatWouldNotFitBecomesAHelicopter) {
  int stand_ins = 0;
  for_blocks_at(48, [&](const Block& block) {
    const int most_land = std::max(block.previous_pattern, block.pattern);
    const bool is_tight = most_land > (block.has_island() ? 10 : 13);
    EXPECT_NE(block.object.shape, is_tight ? Shape::ship : Shape::helicopter_for_ship);
    stand_ins += block.object.shape == Shape::helicopter_for_ship ? 1 : 0;
  });
  EXPECT_GT(stand_ins, 0);
}

TEST(RiverQuirks, AShipKeepsFurtherFromLandOnItsRightThanOnItsLeft) {
  const auto gap = [](const Block& block) {
    const Object& ship = block.object;
    if (ship.shape != Shape::ship || block.has_island()) {
      return 0;
    }
    const int bank = bank_width(std::max(block.previous_pattern, block.pattern));
    return ship.direction == Direction::right ? bank - ship.x
                                              : screen_width - bank - ship.x - ship.width();
  };
  EXPECT_EQ(values_at(48, gap), (std::set{-2, 0, 4}));
}

TEST(RiverQuirks, FuelNeverFacesLeft) {
  const auto fuel_faces_left = [](const Block& block) {
    return block.object.shape == Shape::fuel && block.object.direction == Direction::left;
  };
  EXPECT_EQ(values_at(5, fuel_faces_left), (std::set{0}));
  EXPECT_EQ(values_at(6, fuel_faces_left), (std::set{0}));
}

}  // namespace
}  // namespace reseed::river_raid
