#include <algorithm>
#include <vector>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <reseed/retro/rogue/layout.hpp>
#include <reseed/retro/rogue/level.hpp>

#include "generators.hpp"

namespace reseed::rogue {
namespace {

std::vector<Cell> cells_for(const Geometry& geometry) {
  return std::vector<Cell>(std::size_t{geometry.width} * geometry.height);
}

RC_GTEST_PROP(RogueLayout, OnTheGamesScreenItIsTheGamesLevel, ()) {
  const State state{*any_word(), *any_depth()};
  std::vector<Cell> cells = cells_for(screen);
  const std::optional<Layout> layout = lay_out(screen, state.generator, state.depth, cells);
  const std::optional<Level> level = generate(state);
  RC_ASSERT(layout.has_value() == level.has_value());
  RC_PRE(level.has_value());
  RC_ASSERT(std::ranges::equal(layout->rooms, level->rooms));
  RC_ASSERT(std::ranges::equal(cells, level->cells, [](Cell bare, Cell full) {
    return bare == full || bare.tile() == Tile::floor || full.tile() >= Tile::stairs;
  }));
}

RC_GTEST_PROP(RogueLayout, OnAnyGridItIsOnePieceWithEachRoomOnTheScreen, ()) {
  const std::uint32_t columns = *any_from(1, 16);
  const std::uint32_t rows = *any_from(1, 16);
  const Geometry geometry{*any_from(6 * columns, 20 * columns), *any_from(6 * rows, 14 * rows),
                          columns, rows};
  const std::uint32_t depth = *rc::gen::element(1U, 2U, 5U, 30U);
  std::vector<Cell> cells = cells_for(geometry);
  const std::optional<Layout> layout = lay_out(geometry, *any_word(), depth, cells);
  RC_ASSERT(layout.has_value() || depth > 1);
  RC_PRE(layout.has_value());
  RC_ASSERT(layout->rooms.size() == columns * rows);
  RC_ASSERT(is_connected(cells, geometry));
  for (const Room& room : layout->rooms) {
    const Box<std::uint32_t> box = box_of(room);
    RC_ASSERT(room.gone || (box.y > 0 && box.x + box.width <= geometry.width &&
                            box.y + box.height <= geometry.height));
  }
}

TEST(RogueLayout, AMazeCanFillTheLargestPlot) {
  constexpr Geometry geometry{Geometry::largest_plot, Geometry::largest_plot, 1, 1};
  std::vector<Cell> cells = cells_for(geometry);
  int mazes = 0;
  for (std::uint32_t generator = 0; generator < 60; ++generator) {
    if (lay_out(geometry, generator << 20, 30, cells).value().rooms[0].maze) {
      ++mazes;
      EXPECT_EQ(std::ranges::count_if(cells, &Cell::is_passage), 2 * 128 * 128 - 1);
    }
  }
  EXPECT_GT(mazes, 0);
}

TEST(RogueLayout, ABadGeometryOrBufferGivesNothing) {
  for (const Geometry geometry : {Geometry{80, 24, 3, 5}, Geometry{80, 24, 0, 3},
                                  Geometry{600, 24, 2, 3}, Geometry{120, 120, 17, 17}}) {
    std::vector<Cell> cells = cells_for(geometry);
    EXPECT_FALSE(lay_out(geometry, 1, 1, cells));
  }
  std::vector<Cell> too_few(100);
  EXPECT_FALSE(lay_out(screen, 1, 1, too_few));
}

}  // namespace
}  // namespace reseed::rogue
