#include <array>
#include <map>
#include <numeric>
#include <vector>

#include <reseed/modern/random/sequential.hpp>

#include "modern/support.hpp"

namespace reseed::random {
namespace {

/// Whether `draw` gives each of so many outcomes equally often.
testing::AssertionResult draws_evenly(std::size_t outcomes, auto draw) {
  SplitMix64 generator{3};
  std::map<decltype(draw(generator)), double> seen;
  for (std::size_t i = 0; i < 500 * outcomes; ++i) {
    ++seen[draw(generator)];
  }
  std::vector<double> tallies;
  tallies.reserve(seen.size());
  for (const auto& entry : seen) {
    tallies.push_back(entry.second);
  }
  return seen.size() == outcomes ? is_even(tallies)
                                 : testing::AssertionFailure() << seen.size() << " outcomes";
}

TEST(Below, HasNoBiasWhereRemaindersAndPlainScalingWouldHaveMost) {
  const Uint128 bound = Uint128{3} << 62;
  EXPECT_TRUE(draws_evenly(9, [&](SplitMix64& generator) {
    const std::uint64_t value = below(generator, bound);
    return std::pair{value >> 62, value % 3};
  }));
}

TEST(Below, TakesEveryBoundFromOneToTwoToThe64) {
  SplitMix64 generator{4};
  EXPECT_EQ(below(generator, 1), 0U);
  EXPECT_EQ(below(generator, two_to_64), generator.at(1));
  EXPECT_THROW((void)below(generator, 0), std::invalid_argument);
  EXPECT_THROW((void)below(generator, two_to_64 + 1), std::invalid_argument);
}

TEST(Between, IncludesBothEndsAndCrossesZero) {
  EXPECT_TRUE(draws_evenly(7, [](SplitMix64& generator) {
    const int value = between(generator, -3, 3);
    EXPECT_LE(std::abs(value), 3);
    return value;
  }));
  SplitMix64 generator{5};
  EXPECT_THROW((void)between(generator, 1, 0), std::invalid_argument);
}

TEST(Bits, JoinsTwoWordsOfANarrowGenerator) {
  Xorshift32 generator{2463534242};
  EXPECT_EQ(bits(generator), 723471715ULL << 32 | 2497366906ULL);
}

TEST(Unit, IsSymmetricAndNeverZeroOrOne) {
  EXPECT_EQ(unit(0), 0x1p-53);
  EXPECT_EQ(unit(~0ULL), 1 - 0x1p-53);
}

TEST(Chance, ComesUpAsOftenAsAsked) {
  SplitMix64 generator{6};
  std::array<int, 4> hits{};
  for (int i = 0; i < 90'000; ++i) {
    hits[0] += chance(generator, 0.0) || chance(generator, 0, 5) ? 1 : 0;
    hits[1] += chance(generator, 1.0) && chance(generator, 5, 5) ? 1 : 0;
    hits[2] += chance(generator, 0.1) ? 1 : 0;
    hits[3] += chance(generator, 1, 3) ? 1 : 0;
  }
  EXPECT_EQ(hits[0], 0);
  EXPECT_EQ(hits[1], 90'000);
  EXPECT_NEAR(hits[2], 9'000, 400);
  EXPECT_NEAR(hits[3], 30'000, 600);
  EXPECT_THROW((void)chance(generator, std::nan("")), std::invalid_argument);
  EXPECT_THROW((void)chance(generator, 4, 3), std::invalid_argument);
}

TEST(Shuffle, GivesEveryOrderEqually) {
  EXPECT_TRUE(draws_evenly(24, [](SplitMix64& generator) {
    std::array items{0, 1, 2, 3};
    shuffle(generator, items);
    return items;
  }));
}

TEST(Places, GivesEverySetEqually) {
  EXPECT_TRUE(draws_evenly(20, [](SplitMix64& generator) { return places(generator, 3, 6); }));
}

TEST(Places, FillsASmallBlockAndSpreadsOverTheLargest) {
  SplitMix64 generator{7};
  EXPECT_EQ(places(generator, 3, 3), (std::vector<std::uint64_t>{0, 1, 2}));
  EXPECT_TRUE(places(generator, 0, 0).empty());
  EXPECT_GT(places(generator, 100, two_to_64).back(), 15ULL << 60);
  EXPECT_THROW((void)places(generator, 4, 3), std::invalid_argument);
}

TEST(UniformSnapshot, ASeedKeepsItsChoices) {
  MersenneTwister generator{8};
  std::vector<std::uint64_t> items = places(generator, 50, 1000);
  shuffle(generator, items);
  Digest digest;
  for (const std::uint64_t item : items) {
    digest.add(below(generator, item + 1));
    digest.add(chance(generator, 0.3) ? item : 0);
  }
  EXPECT_EQ(digest.value(), 14633959642229766147U);
}

}  // namespace
}  // namespace reseed::random
