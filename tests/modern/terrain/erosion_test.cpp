#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <vector>

#include <gtest/gtest.h>

#include <reseed/modern/random/splitmix.hpp>
#include <reseed/modern/simd/level.hpp>
#include <reseed/modern/terrain/erosion.hpp>

#include "modern/work/threads.hpp"

namespace reseed::terrain {
namespace {

/// A slope of 1 in 2 down to a plain at half the height of the grid, with a little roughness.
std::vector<float> hillside(std::size_t width, std::size_t rows) {
  random::SplitMix64 bits{7};
  std::vector<float> heights(width * rows);
  for (std::size_t i = 0; i < heights.size(); ++i) {
    const std::size_t above_plain = rows / 2 - std::min(rows / 2, i / width);
    heights[i] = static_cast<float>(above_plain) / 2 + static_cast<float>(bits() % 64) / 256;
  }
  return heights;
}

double volume_of(std::span<const float> heights) {
  return std::accumulate(heights.begin(), heights.end(), 0.0);
}

std::uint64_t digest_of_heights(std::span<const float> heights) {
  std::uint64_t digest = 0;
  for (const float height : heights) {
    digest = random::mix(digest + std::bit_cast<std::uint32_t>(height));
  }
  return digest;
}

TEST(Erosion, CarvesValleysInASlopeAndLaysSedimentAtItsFoot) {
  constexpr std::size_t side = 128;
  const auto before = hillside(side, side);
  auto after = before;
  erode(after, side);
  const auto row = [](const std::vector<float>& heights, std::size_t y) {
    return std::span{heights}.subspan(y * side + 16, side - 32);
  };
  const auto relief = [](std::span<const float> heights) {
    return std::ranges::max(heights) - std::ranges::min(heights);
  };
  EXPECT_GT(relief(row(after, 30)), 6 * relief(row(before, 30)));
  EXPECT_LT(volume_of(row(after, 30)), volume_of(row(before, 30)) - 96);
  EXPECT_GT(volume_of(row(after, 68)), volume_of(row(before, 68)) + 96);
}

TEST(Erosion, TheBudgetAccountsForAllTheGroundAtAnySizeAndSetting) {
  random::SplitMix64 bits{1};
  const auto part = [&] { return static_cast<float>(bits() % 100) / 99; };
  for (int trial = 0; trial < 40; ++trial) {
    const std::size_t width = 4 + bits() % 90;
    auto heights = hillside(width, 8 + bits() % 90);
    const double before = volume_of(heights);
    const float highest = std::ranges::max(heights);
    const SedimentBudget budget = erode(heights, width,
                                        {.seed = bits(),
                                         .rain = 0.2F + part(),
                                         .scales = 1 + trial % 3,
                                         .lifetime = 2 + static_cast<int>(bits() % 40),
                                         .inertia = 0.99F * part(),
                                         .capacity = 1 + 63 * part(),
                                         .erosion_rate = std::max(part(), 0.01F),
                                         .deposition_rate = part()});
    SCOPED_TRACE(trial);
    EXPECT_GT(budget.eroded, 0);
    EXPECT_NEAR(budget.eroded, budget.deposited + budget.carried_off, budget.eroded * 1e-5);
    EXPECT_NEAR(before - volume_of(heights), budget.carried_off, budget.eroded * 1e-4);
    EXPECT_LT(std::ranges::max(heights), 2 * highest);
    EXPECT_GT(std::ranges::min(heights), -highest);
  }
}

TEST(Erosion, TheHarshestSettingsDigNoRunawayPit) {
  random::SplitMix64 bits{2};
  std::vector<float> heights(std::size_t{33} * 33);
  std::ranges::generate(heights, [&] { return static_cast<float>(bits() % 1000) * 1e9F; });
  const SedimentBudget budget = erode(heights, 33,
                                      {.rain = 16,
                                       .lifetime = 256,
                                       .inertia = 0,
                                       .capacity = 64,
                                       .erosion_rate = 1,
                                       .deposition_rate = 0});
  EXPECT_TRUE(std::isfinite(budget.eroded));
  EXPECT_TRUE(std::ranges::all_of(heights, [](float height) { return std::abs(height) < 4e12F; }));
}

TEST(Erosion, EveryInstructionSetAndThreadCountMatchesTheSnapshot) {
  for (const simd::Level level : simd::available_levels()) {
    const simd::ScopedCap cap{level};
    for (const unsigned threads : {1U, 3U}) {
      auto heights = hillside(301, 203);
      erode(heights, 301, {.seed = 5, .rain = 0.1F, .lifetime = 28, .sea_level = 2},
            backwards_on_threads(threads));
      EXPECT_EQ(digest_of_heights(heights), 405702597170612251U)
          << simd::name(level) << ", " << threads;
    }
  }
}

TEST(Erosion, TheUnitOfTheHeightsDoesNotMatter) {
  auto metres = hillside(64, 64);
  auto scaled = metres;
  std::ranges::for_each(scaled, [](float& height) { height /= 1024; });
  erode(metres, 64);
  erode(scaled, 64);
  std::ranges::for_each(scaled, [](float& height) { height *= 1024; });
  EXPECT_EQ(metres, scaled);
}

TEST(Erosion, LevelGroundTheSeaBedAndTinyGridsStayAsTheyAre) {
  const auto stays = [](const std::vector<float>& before, std::size_t width, float sea_level) {
    auto after = before;
    erode(after, width, {.sea_level = sea_level});
    return after == before;
  };
  EXPECT_TRUE(stays(std::vector<float>(1600, 3), 40, 0));
  EXPECT_TRUE(stays(hillside(40, 40), 40, 100));
  EXPECT_TRUE(stays(hillside(3, 40), 3, 0));
  EXPECT_TRUE(stays(hillside(40, 1), 40, 0));
  EXPECT_FALSE(stays(hillside(40, 40), 40, 0));
}

TEST(Erosion, ProgressRisesToOne) {
  auto heights = hillside(70, 70);
  std::vector<double> reports;
  erode(heights, 70, {}, {.progress = [&](double done) { reports.push_back(done); }});
  ASSERT_GT(reports.size(), 10U);
  EXPECT_TRUE(std::ranges::is_sorted(reports));
  EXPECT_EQ(reports.back(), 1);
}

TEST(Erosion, BadInputIsRefusedBeforeAnyChange) {
  auto heights = hillside(8, 8);
  for (const Erosion& erosion :
       {Erosion{.rain = NAN}, Erosion{.rain = -1}, Erosion{.scales = 0}, Erosion{.lifetime = 257},
        Erosion{.inertia = 1}, Erosion{.capacity = 65}, Erosion{.erosion_rate = 2},
        Erosion{.deposition_rate = -1}, Erosion{.sea_level = NAN}}) {
    EXPECT_THROW(erode(heights, 8, erosion), std::invalid_argument);
  }
  EXPECT_THROW(erode(heights, 0), std::invalid_argument);
  EXPECT_THROW(erode(heights, 7), std::invalid_argument);
  EXPECT_EQ(heights, hillside(8, 8));
  heights.back() = INFINITY;
  EXPECT_THROW(erode(heights, 8), std::invalid_argument);
}

}  // namespace
}  // namespace reseed::terrain
