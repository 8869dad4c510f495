#include <algorithm>
#include <random>
#include <vector>

#include <gtest/gtest.h>

#include <reseed/retro/elite/recovery.hpp>

namespace reseed::elite {
namespace {

constexpr std::size_t no_limit = 1 << 24;

Clue clue_to(Seed galaxy, SystemIndex index, bool with_index) {
  const System system = system_at(galaxy, index);
  return {std::string{system.name()}, system.position(),
          with_index ? std::optional{index} : std::nullopt};
}

bool has_all(Seed seed, const std::vector<Clue>& clues) {
  const Galaxy galaxy{seed};
  return std::ranges::all_of(clues, [&](const Clue& it) { return it.find_in(galaxy).has_value(); });
}

/// The true seed is found, every seed found fits, and so does no galaxy one system to either side
/// of them that is left out.
void expect_recovered(Seed truth, const std::vector<Clue>& clues) {
  SCOPED_TRACE(testing::Message{} << std::hex << truth.bits());
  const Recovery found = recover(clues, no_limit);
  EXPECT_EQ(found.candidates, found.seeds.size());
  EXPECT_TRUE(std::ranges::binary_search(found.seeds, truth));
  for (std::size_t i = 0; i < found.seeds.size(); i += 1 + found.seeds.size() / 1000) {
    for (const int shift : {-1, 0, 1}) {
      const Seed seed = found.seeds[i].systems_on(shift);
      ASSERT_EQ(has_all(seed, clues), std::ranges::binary_search(found.seeds, seed));
    }
  }
}

// Each case takes too long for RapidCheck's hundred, so these draw their own.

TEST(EliteRecovery, FindsAnyGalaxyFromTwoSystemsWithIndices) {
  std::mt19937_64 random{1984};
  for (int round = 0; round < 100; ++round) {
    const Seed seed = Seed::from_bits(random());
    const auto index = static_cast<SystemIndex>(random());
    const auto other = static_cast<SystemIndex>(index + 1 + random() % 255);
    expect_recovered(seed, {clue_to(seed, index, true), clue_to(seed, other, true)});
  }
}

TEST(EliteRecovery, FindsAnyGalaxyFromNamesAndPositions) {
  std::mt19937_64 random{1985};
  for (const int count : {2, 4}) {
    const Seed seed = Seed::from_bits(random());
    std::vector<Clue> clues;
    while (std::ssize(clues) < count) {
      clues.push_back(clue_to(seed, static_cast<SystemIndex>(random()), clues.size() == 3));
    }
    expect_recovered(seed, clues);
  }
}

TEST(EliteRecovery, CountsAGalaxyOnceThoughItsSystemsRepeat) {
  const Seed short_cycle{0x2000, 0x4000, 0x6100};
  expect_recovered(short_cycle, {clue_to(short_cycle, 255, false), clue_to(short_cycle, 0, false),
                                 clue_to(short_cycle, 1, false), clue_to(short_cycle, 0, false)});
}

TEST(EliteRecovery, TheTopBitOfTheLastWordNeverShows) {
  std::vector<Clue> clues;
  clues.reserve(systems_per_galaxy);
  for (const SystemIndex index : Galaxy::indices) {
    clues.push_back(clue_to(galaxy_seed(1), index, true));
  }
  EXPECT_EQ(recover(clues, 9).seeds, (std::vector{Seed{0x5A4A, 0x0248, 0x3753}, galaxy_seed(1)}));
  ++clues.back().position.x;
  EXPECT_EQ(recover(clues, 9).candidates, 0U);
}

TEST(EliteRecovery, OneSystemGivesACountAndASample) {
  const std::vector clues{clue_to(galaxy_seed(1), 0, true)};
  const Recovery found = recover(clues, 50);
  EXPECT_TRUE(found.exact);
  EXPECT_EQ(found.seeds.size(), 50U);
  EXPECT_TRUE(std::ranges::all_of(found.seeds, [&](Seed it) { return has_all(it, clues); }));

  // The position leaves 32 bits, of which the name fixes the five that spell TI.
  std::mt19937_64 random{1986};
  constexpr int samples = 1 << 16;
  int hits = 0;
  for (int i = 0; i < samples; ++i) {
    const Seed seed = Seed::from_bits(0x5A00'0200'1700 | (random() & 0xFF'00FF'E0FF));
    hits += clues[0].describes({seed}) ? 1 : 0;
  }
  EXPECT_NEAR(static_cast<double>(found.candidates) / (1 << 27), 1.0 * hits / samples, 0.005);
}

TEST(EliteRecovery, OnlyTheGamesSyllablesMakeNames) {
  EXPECT_TRUE(can_be_spelt("riedQUAT"));
  EXPECT_TRUE(can_be_spelt("Aate"));
  EXPECT_FALSE(can_be_spelt("Earth"));
  EXPECT_FALSE(can_be_spelt("Lavelavela"));
}

}  // namespace
}  // namespace reseed::elite
