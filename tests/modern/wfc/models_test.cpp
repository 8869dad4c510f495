#include <algorithm>
#include <set>
#include <string_view>

#include <gtest/gtest.h>

#include <reseed/modern/wfc/overlapping.hpp>
#include <reseed/modern/wfc/tiled.hpp>

#include "modern/work/threads.hpp"

namespace reseed::wfc {
namespace {

Grid drawn(int width, std::string_view symbols) {
  return {width, static_cast<int>(symbols.size()) / width, {symbols.begin(), symbols.end()}};
}

Grid garden() {
  return drawn(9,
               "........."
               "........."
               "..*......"
               "..|...*.."
               "..|/..|.."
               "..|...|.."
               "..|...|.."
               "#########");
}

std::set<std::vector<std::uint32_t>> windows_of(const Grid& grid, int side, Wrap wrap) {
  std::set<std::vector<std::uint32_t>> windows;
  for (int y = 0; y + (wrap.y ? 1 : side) <= grid.height; ++y) {
    for (int x = 0; x + (wrap.x ? 1 : side) <= grid.width; ++x) {
      std::vector<std::uint32_t> window(static_cast<std::size_t>(side * side));
      for (int i = 0; std::uint32_t & symbol : window) {
        symbol = grid.at((x + i % side) % grid.width, (y + i / side) % grid.height);
        ++i;
      }
      windows.insert(window);
    }
  }
  return windows;
}

TEST(WfcGrid, AnOrientationMirrorsAndThenTurnsClockwise) {
  EXPECT_EQ(oriented(drawn(3, "abcdef"), {1, false}), drawn(2, "daebfc"));
  EXPECT_EQ(oriented(drawn(3, "abcdef"), {0, true}), drawn(3, "cbafed"));
  EXPECT_EQ(oriented(drawn(3, "abcdef"), {1, true}), drawn(2, "fcebda"));
}

TEST(WfcOverlapping, EveryWindowOfTheOutputIsOneOfTheSample) {
  for (unsigned trial = 0; trial < 96; ++trial) {
    const Wrap wrap{(trial & 1) != 0, (trial & 2) != 0};
    const Learning learning{2 + static_cast<int>(trial / 32),
                            static_cast<Symmetry>(trial / 4 % 4),
                            {true, (trial & 16) != 0}};
    std::set<std::vector<std::uint32_t>> known;
    for (const auto& window : windows_of(garden(), learning.window, learning.wrap)) {
      for (const Orientation orientation : orientations(learning.symmetry)) {
        known.insert(oriented({learning.window, learning.window, window}, orientation).cells);
      }
    }
    const OverlappingModel model{garden(), learning};
    EXPECT_EQ(model.pattern_count(), known.size()) << trial;
    const Solution solution = model.generate({18, 16, wrap, trial});
    ASSERT_EQ(solution.outcome, Outcome::solved) << trial;
    ASSERT_EQ(solution.grid.cells.size(), 18U * 16);
    EXPECT_TRUE(std::ranges::includes(known, windows_of(solution.grid, learning.window, wrap)))
        << trial;
  }
}

TEST(WfcOverlapping, GroundStaysAtTheBottom) {
  for (const bool wraps : {false, true}) {
    const OverlappingModel model{garden(), {3, Symmetry::mirror, {true, wraps}, true}};
    const Grid grid = model.generate({30, 20, {wraps, wraps}}).grid;
    EXPECT_EQ(std::ranges::count(grid.cells, '#'), 30);
    EXPECT_EQ(std::ranges::count(std::span{grid.cells}.last(30), '#'), 30);
  }
}

TEST(WfcOverlapping, FixedCellsHoldEvenInTheLastWindow) {
  const OverlappingModel model{garden()};
  const std::vector<FixedSymbol> fixed{{0, 0, '*'}, {10, 7, '/'}, {19, 19, '#'}, {18, 3, '*'}};
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    const Solution solution = model.generate({20, 20, {}, seed}, fixed);
    ASSERT_EQ(solution.outcome, Outcome::solved);
    for (const auto [x, y, symbol] : fixed) {
      EXPECT_EQ(solution.grid.at(x, y), symbol);
    }
  }
}

TEST(WfcOverlapping, FixedCellsThatClashAreImpossibleAndAreLocated) {
  const std::vector<FixedSymbol> fixed{{30, 20, '*'}, {31, 20, '*'}};
  const Solution solution = OverlappingModel{garden()}.generate({}, fixed);
  EXPECT_EQ(solution.outcome, Outcome::impossible);
  EXPECT_NEAR(solution.conflict_x, 30, 2);
  EXPECT_NEAR(solution.conflict_y, 20, 2);
}

TEST(WfcOverlapping, ThreadsThatShareAModelGetWhatOneThreadGets) {
  const OverlappingModel model{garden()};
  const auto grids = [&model](const Work& work) {
    std::vector<std::vector<std::uint32_t>> all(9);
    work.for_each(all.size(), [&](std::size_t seed) {
      all[seed] = model.generate({32, 32, {}, seed}).grid.cells;
    });
    return all;
  };
  const auto alone = grids({});
  EXPECT_EQ(grids(backwards_on_threads(3)), alone);
  EXPECT_EQ(std::set(alone.begin(), alone.end()).size(), alone.size());
}

TEST(WfcOverlapping, BadSamplesAndRequestsAreRefused) {
  EXPECT_THROW(OverlappingModel{drawn(2, "abcd")}, std::invalid_argument);
  EXPECT_THROW(OverlappingModel(Grid{4, 4, {1}}), std::invalid_argument);
  EXPECT_THROW(OverlappingModel(garden(), {.window = 1}), std::invalid_argument);
  const OverlappingModel model{garden()};
  EXPECT_THROW((void)model.generate({2, 9}), std::invalid_argument);
  EXPECT_THROW((void)model.generate({9, 9}, std::vector<FixedSymbol>{{9, 0, '.'}}),
               std::invalid_argument);
}

Tile pictured(std::string_view symbols, Symmetry symmetry) {
  return {edges_of(drawn(3, symbols)), 1, symmetry, drawn(3, symbols)};
}

TEST(WfcTiled, EdgesTurnWithTheirPictureAndEqualVariantsMerge) {
  const TiledModel model{
      {{pictured("abcdefghi", Symmetry::all), pictured("...###...", Symmetry::all),
        pictured(".........", Symmetry::all), pictured(".#..##...", Symmetry::all)}}};
  EXPECT_EQ(model.variants().size(), 8U + 2 + 1 + 4);
  for (const Variant& variant : model.variants()) {
    EXPECT_EQ(variant.edges, edges_of(variant.picture));
  }
}

TEST(WfcTiled, LaidTilesFitEachOtherTheBorderAndTheFixedCells) {
  const TiledModel model{
      {{pictured(".........", Symmetry::none), pictured("#........", Symmetry::all),
        pictured("###......", Symmetry::all), pictured("####..#..", Symmetry::all),
        pictured("#########", Symmetry::none)}}};
  const std::vector<FixedTile> fixed{{5, 4, {13}}};
  const Grid grid = model.generate({12, 9, {true, false}}, fixed, 0).grid;
  ASSERT_EQ(grid.cells.size(), 12U * 9);
  EXPECT_EQ(grid.at(5, 4), 13U);
  const auto edges = [&](int x, int y) {
    return model.variants()[y < 0 || y > 8 ? 0 : grid.at(x % 12, y)].edges;
  };
  for (int y = -1; y < 9; ++y) {
    for (int x = 0; x < 12; ++x) {
      EXPECT_EQ(edges(x, y)[east], edges(x + 1, y)[west]);
      EXPECT_EQ(edges(x, y)[south], edges(x, y + 1)[north]);
    }
  }
}

TEST(WfcTiled, RiversThatCannotEndFillALargeWrappingMapWithLittleEffort) {
  const TiledModel model{
      {{pictured(".........", Symmetry::none), pictured("...~~~...", Symmetry::rotate),
        pictured(".~..~~...", Symmetry::rotate)}}};
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    EXPECT_EQ(model.generate({200, 200, {true, true}, seed, 20}).outcome, Outcome::solved) << seed;
  }
}

TEST(WfcTiled, APairedEdgeFitsItsPartnerAndNotItself) {
  const Edge plug{"plug"};
  const Edge socket{"socket"};
  const TiledModel model{
      {{{{plug, plug, plug, plug}}, {{socket, socket, socket, socket}}}, {{plug, socket}}}};
  EXPECT_EQ(model.generate({3, 2}, std::vector<FixedTile>{{0, 0, {1}}}).grid,
            (Grid{3, 2, {1, 0, 1, 0, 1, 0}}));
  EXPECT_EQ(model.generate({1, 1}, {}, 0).grid, (Grid{1, 1, {1}}));
  EXPECT_EQ(model.generate({3, 2, {true, true}}).outcome, Outcome::impossible);
}

}  // namespace
}  // namespace reseed::wfc
