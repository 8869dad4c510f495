#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <reseed/retro/river_raid/section.hpp>

#include "generators.hpp"

namespace reseed::river_raid {
namespace {

constexpr std::uint32_t true_period = 114'674;

TEST(RiverLfsr, HasCyclesOfFourLengths) {
  std::vector<bool> seen(0x10000);
  std::vector<int> lengths;
  for (std::uint32_t state = 0; state < seen.size(); ++state) {
    int length = 0;
    for (Lfsr at{static_cast<std::uint16_t>(state)}; !seen[at.state]; at = at.stepped()) {
      seen[at.state] = true;
      ++length;
    }
    if (length > 0) {
      lengths.push_back(length);
    }
  }
  std::ranges::sort(lengths);
  EXPECT_EQ(lengths, (std::vector{1, 7, 8191, 57'337}));
}

// Steps and jumps are both linear, so agreement on each single bit is agreement on every state.
TEST(RiverLfsr, EveryJumpEqualsStepping) {
  for (int bit = 0; bit < 16; ++bit) {
    const Lfsr start{static_cast<std::uint16_t>(1 << bit)};
    Lfsr reached = start;
    for (std::uint32_t steps = 0; steps <= Lfsr::longest_cycle; ++steps) {
      ASSERT_EQ(start.skipped(steps).state, reached.state) << "bit " << bit << ", " << steps;
      reached = reached.stepped();
    }
  }
}

TEST(RiverLevel, RisesTo48AndThenAlternatesWith47) {
  const auto after = [](std::uint64_t sections) { return Level{}.skipped(sections).number(); };
  EXPECT_EQ((std::vector{after(0), after(46), after(47), after(48), after(49), after(50)}),
            (std::vector{1, 47, 48, 47, 48, 47}));
  EXPECT_EQ(after(std::numeric_limits<std::uint64_t>::max()), 48);
  EXPECT_FALSE(Level::from(0));
  EXPECT_FALSE(Level::from(49));
}

TEST(RiverCheckpoint, JumpingEqualsFlyingForMoreThanAPeriod) {
  Checkpoint reached;
  for (std::uint32_t sections = 0; sections < true_period + 100; ++sections) {
    ASSERT_EQ(Checkpoint{}.skipped(sections), reached) << sections;
    reached = lay_course(reached).end();
  }
}

RC_GTEST_PROP(RiverCheckpoint, AnyFarSectionLeadsToTheNext, ()) {
  const Checkpoint start = any_checkpoint();
  const std::uint64_t far = any_number<std::uint64_t>() - 1;
  RC_PRE(far + 1 != 0);
  RC_ASSERT(generate(start.skipped(far)).end() == start.skipped(far + 1));
}

RC_GTEST_PROP(RiverCheckpoint, JumpsAddUp, ()) {
  const Checkpoint start = any_checkpoint();
  const std::uint64_t first = any_number<std::uint64_t>() / 2;
  const std::uint64_t second = any_number<std::uint8_t>();
  RC_ASSERT(start.skipped(first).skipped(second) == start.skipped(first + second));
}

TEST(RiverPeriod, TheRealRiverRepeatsFromSection47) {
  const Repetition repetition = repetition_of({});
  EXPECT_EQ(repetition.lead_in, 46U);
  EXPECT_EQ(repetition.period, true_period);
}

// The checkpoints' period is only an upper bound on the period of what a player sees.
TEST(RiverPeriod, NothingThatAPlayerSeesRepeatsSooner) {
  const auto looks = [](std::uint64_t skipped) {
    auto blocks = generate(Checkpoint{}.skipped(skipped)).blocks;
    for (Block& block : blocks) {
      block.lfsr = {};
    }
    return blocks;
  };
  EXPECT_EQ(looks(46), looks(46 + true_period));
  // No roll in section 46 tells its level from 48.
  EXPECT_EQ(looks(45), looks(45 + true_period));
  EXPECT_NE(looks(44), looks(44 + true_period));
  for (const std::uint32_t factor : {2U, 7U, 8191U}) {
    EXPECT_NE(looks(46), looks(46 + true_period / factor)) << factor;
  }
}

TEST(RiverPeriod, SeedsOnShortCyclesRepeatSooner) {
  for (const std::uint32_t cycle : {1U, 7U, 8191U}) {
    Lfsr seed{cycle == 1 ? std::uint16_t{0} : std::uint16_t{1}};
    while (seed.skipped(cycle) != seed) {
      ++seed.state;
    }
    EXPECT_EQ(repetition_of({seed}).period, 2 * cycle);
  }
}

}  // namespace
}  // namespace reseed::river_raid
