#include <algorithm>
#include <utility>
#include <vector>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <reseed/retro/elite/chart.hpp>
#include <reseed/retro/elite/routes.hpp>

#include "generators.hpp"

namespace reseed::elite {
namespace {

TEST(EliteChart, DistanceHalvesYAndRoundsTheRootDown) {
  EXPECT_EQ(distance({20, 173}, {11, 174}), 36);
  EXPECT_EQ(distance({0, 0}, {0, 1}), 0);
  EXPECT_EQ(distance({0, 0}, {3, 7}), 16);
}

TEST(EliteChart, AJumpAcrossTheChartWrapsAndIsTakenOnRequest) {
  const Galaxy galaxy{galaxy_seed(1)};
  const SystemIndex from = index_of(1, "Cemave");
  const SystemIndex to = index_of(1, "Beenri");
  EXPECT_TRUE(distance_wraps(galaxy[from].position(), galaxy[to].position()));
  EXPECT_FALSE(Navigator{galaxy}.can_jump(from, to));
  EXPECT_TRUE(Navigator(galaxy, {.uses_wraps = true}).can_jump(from, to));
}

TEST(EliteChart, TheCursorFindsNothingFarFromEverySystem) {
  const Galaxy crowd{Seed{}};
  EXPECT_EQ(nearest(crowd, {126, 126}), 0);
  EXPECT_EQ(nearest(crowd, {128, 126}), std::nullopt);
}

TEST(EliteChart, ASystemCanBeSelectedIfAnyCursorSnapsToIt) {
  // The custom galaxies are crowded: their systems hide each other in every way.
  for (const Seed seed : {galaxy_seed(5), Seed{0, 0, 0x0080}, Seed{0x0100, 0x0100, 0x0100}}) {
    const Galaxy galaxy{seed};
    std::array<bool, systems_per_galaxy> snapped{};
    for (const std::uint8_t x : Galaxy::indices) {
      for (const std::uint8_t y : Galaxy::indices) {
        if (const auto index = nearest(galaxy, {x, y})) {
          snapped[*index] = true;
        }
      }
    }
    EXPECT_GT(std::ranges::count(snapped, false), 0);
    for (const SystemIndex index : Galaxy::indices) {
      EXPECT_EQ(can_select(galaxy, index), snapped[index]) << int{index};
    }
  }
}

TEST(EliteRoutes, OresratiCannotBeReached) {
  const Galaxy galaxy{galaxy_seed(8)};
  const SystemIndex start = arrival(galaxy).value();
  const Navigator navigator{galaxy};
  EXPECT_EQ(std::ranges::count(navigator.unreachable(start), index_of(8, "Oresrati")), 1);
  EXPECT_FALSE(navigator.route(start, index_of(8, "Oresrati")));
  EXPECT_TRUE(Navigator(galaxy, {.fuel = 80}).route(start, index_of(8, "Oresrati")));
}

TEST(EliteRoutes, ATwinIsANeighbourButTheGameWillNotJumpThere) {
  const Galaxy galaxy{galaxy_seed(5)};
  const SystemIndex hidden = index_of(5, "Lazaso");
  const Navigator navigator{galaxy};
  const SystemIndex twin = navigator.neighbours(hidden)[0];
  EXPECT_EQ(galaxy[twin].position(), galaxy[hidden].position());
  EXPECT_FALSE(navigator.can_jump(hidden, twin));
}

/// Bellman and Ford's method, as a second opinion. A cost is the goal's measure, then the other.
TEST(EliteRoutes, NoRouteBeatsTheOneFound) {
  using Cost = std::pair<int, int>;
  constexpr Cost never{1 << 20, 0};
  for (int number = 1; number <= galaxy_count; ++number) {
    const Galaxy galaxy{galaxy_seed(number)};
    const Navigator navigator{galaxy, {60 + 3 * number, number > 4}};
    const Goal goal = number % 2 == 0 ? Goal::least_fuel : Goal::fewest_jumps;
    const auto after = [&](Cost cost, SystemIndex from, SystemIndex to) {
      const int fuel = distance(galaxy[from].position(), galaxy[to].position());
      return !navigator.can_jump(from, to) ? never
             : goal == Goal::least_fuel    ? Cost{cost.first + fuel, cost.second + 1}
                                           : Cost{cost.first + 1, cost.second + fuel};
    };
    std::vector<Cost> best(systems_per_galaxy, never);
    best[0] = {0, 0};
    for (std::vector<Cost> before; std::exchange(before, best) != best;) {
      for (const SystemIndex from : Galaxy::indices) {
        for (const SystemIndex to : Galaxy::indices) {
          best[to] = std::min(best[to], after(best[from], from, to));
        }
      }
    }
    EXPECT_EQ(std::ssize(navigator.unreachable(0)), std::ranges::count(best, never));
    for (SystemIndex to = 0; to < 250; to += 10) {
      const auto route = navigator.route(0, to, goal);
      Cost cost = route ? Cost{} : never;
      for (std::size_t i = 1; route && i < route->size(); ++i) {
        cost = after(cost, (*route)[i - 1], (*route)[i]);
      }
      EXPECT_EQ(cost, best[to]) << "galaxy " << number << ", system " << int{to};
    }
  }
}

RC_GTEST_PROP(EliteRoutes, NeighboursAreThoseInRangeNearestFirst, ()) {
  const Galaxy galaxy{any_seed()};
  const SystemIndex from = any_byte();
  const int fuel = any_byte();
  const auto span = [&](System to) { return distance(galaxy[from].position(), to.position()); };
  const SystemList near = Navigator{galaxy, {fuel, true}}.neighbours(from);
  RC_ASSERT(std::ranges::is_sorted(near, {}, [&](SystemIndex it) { return span(galaxy[it]); }));
  RC_ASSERT(std::ssize(near) + 1 ==
            std::ranges::count_if(galaxy, [&](System it) { return span(it) <= fuel; }));
}

}  // namespace
}  // namespace reseed::elite
