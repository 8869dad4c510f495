#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include <reseed/modern/maze/maze.hpp>

#include "modern/support.hpp"

namespace reseed::maze {
namespace {

using grid::Point;

constexpr std::array all_sides{Side::north, Side::east, Side::south, Side::west};

Point beyond(Point cell, Side side) {
  return {cell.x + (side == Side::east ? 1 : 0) - (side == Side::west ? 1 : 0),
          cell.y + (side == Side::south ? 1 : 0) - (side == Side::north ? 1 : 0)};
}

/// Breadth-first search through the open sides of a whole maze.
struct Search {
  Search(const Window& its_maze, Point goal) : maze{its_maze}, onward(maze.walls.size()) {
    reached.push_back(goal);
    next(goal) = goal;
    for (std::size_t done = 0; done < reached.size(); ++done) {
      const Point cell = reached[done];
      for (const Side side : all_sides) {
        if (!maze.has_wall(cell.x, cell.y, side)) {
          ++openings;
          if (!next(beyond(cell, side))) {
            next(reached.emplace_back(beyond(cell, side))) = cell;
          }
        }
      }
    }
  }

  std::optional<Point>& next(Point cell) { return onward.at(cell.y * maze.width + cell.x); }

  Stretch path_from(Point start) {
    Stretch path{start};
    while (path.back() != reached.front()) {
      path.push_back(next(path.back()).value());
    }
    return path;
  }

  const Window& maze;
  std::vector<std::optional<Point>> onward;
  std::vector<Point> reached;
  std::size_t openings = 0;
};

std::vector<Stretch> clipped(const std::vector<Stretch>& stretches, const grid::Rect& rect) {
  std::vector<Stretch> parts;
  for (const Stretch& stretch : stretches) {
    for (std::size_t i = 0; i < stretch.size(); ++i) {
      if (rect.contains(stretch[i])) {
        if (i == 0 || !rect.contains(stretch[i - 1])) {
          parts.emplace_back();
        }
        parts.back().push_back(stretch[i]);
      }
    }
  }
  return parts;
}

void for_small_mazes(auto check) {
  random::SplitMix64 generator{1};
  for (std::uint64_t seed = 0; seed < 300 && !testing::Test::HasFailure(); ++seed) {
    const std::uint64_t most = seed % 3 == 0 ? 3 : 40;
    SCOPED_TRACE(seed);
    check(Maze{seed, {1 + random::below(generator, most), 1 + random::below(generator, most)}},
          generator);
  }
}

grid::Rect around(Point cell, Uint128 reach) {
  return {cell.x - std::min<Uint128>(cell.x, reach), cell.y - std::min<Uint128>(cell.y, reach),
          std::min(cell.x + reach + 1, two_to_64), std::min(cell.y + reach + 1, two_to_64)};
}

TEST(SmallMaze, IsPerfectAndWalledAllRound) {
  for_small_mazes([](const Maze& maze, random::SplitMix64& /*generator*/) {
    const Window whole = maze.window(maze.size().whole());
    const Search search{whole, {0, 0}};
    EXPECT_EQ(search.reached.size(), whole.walls.size());
    EXPECT_EQ(search.openings, 2 * (whole.walls.size() - 1));
    for (const Point cell : search.reached) {
      for (const Side side : all_sides) {
        ASSERT_TRUE(maze.size().whole().contains(beyond(cell, side)) ||
                    whole.has_wall(cell.x, cell.y, side));
      }
    }
  });
}

TEST(SmallMaze, ThePathInAnyWindowIsThatOfBreadthFirstSearch) {
  for_small_mazes([](const Maze& maze, random::SplitMix64& generator) {
    const grid::Size size = maze.size();
    const auto any_cell = [&] {
      return Point{random::below(generator, size.width), random::below(generator, size.height)};
    };
    const Window whole = maze.window(size.whole());
    for (const Route& route : {maze.corner_to_corner(), Route{any_cell(), any_cell()}}) {
      const Stretch expected = Search{whole, route.to}.path_from(route.from);
      EXPECT_EQ(maze.path(size.whole(), route), std::vector<Stretch>(1, expected));
      const grid::Rect rect = any_rect(generator, size.whole());
      EXPECT_EQ(maze.path(rect, route), clipped({expected}, rect)) << rect;
      auto place = expected.begin();
      for (int step = 0; step <= 16; ++step) {
        place = std::find(place, expected.end(), maze.along(route, step / 16.0));
        ASSERT_NE(place, expected.end()) << "progress led off the path, or back";
      }
      EXPECT_EQ(maze.along(route, 0), route.from);
      EXPECT_EQ(*place, route.to);
    }
  });
}

TEST(LargestMaze, WindowsSegmentsAndPathsAgreeAllAlongTheWay) {
  const Maze maze{7};
  const Route route = maze.corner_to_corner();
  random::SplitMix64 generator{2};
  for (int step = 0; step <= 30; ++step) {
    const Point centre = maze.along(route, step / 30.0);
    const grid::Rect outer = around(centre, 20);
    const grid::Rect inner = any_rect(generator, outer);
    const Window window = maze.window(outer);
    const auto has_wall = [&](Point cell, Side side) {
      return window.has_wall(static_cast<std::size_t>(cell.x - outer.x0),
                             static_cast<std::size_t>(cell.y - outer.y0), side);
    };
    const Window part = maze.window(inner);
    for (std::size_t i = 0; i < part.walls.size(); ++i) {
      const Point cell{static_cast<std::uint64_t>(inner.x0 + i % part.width),
                       static_cast<std::uint64_t>(inner.y0 + i / part.width)};
      const Side side = all_sides[i % 4];
      ASSERT_EQ(part.has_wall(i % part.width, i / part.width, side), has_wall(cell, side));
      ASSERT_EQ(maze.has_wall(cell, side), has_wall(cell, side));
    }
    const std::vector<Stretch> path = maze.path(outer, route);
    EXPECT_EQ(maze.path(inner, route), clipped(path, inner));
    EXPECT_EQ(clipped(path, around(centre, 0)).size(), 1U);
    for (const Stretch& stretch : path) {
      for (std::size_t i = 1; i < stretch.size(); ++i) {
        ASSERT_TRUE(std::ranges::any_of(all_sides, [&](Side side) {
          return beyond(stretch[i - 1], side) == stretch[i] && !has_wall(stretch[i - 1], side);
        }));
      }
    }
  }
}

TEST(LargestMaze, ACorridorOfTwoToThe64CellsIsCrossedAtOnce) {
  const Maze maze{1, {two_to_64, 1}};
  EXPECT_EQ(maze.path({1ULL << 63, 0, (1ULL << 63) + 3, 1}, maze.corner_to_corner()).at(0).size(),
            3U);
}

TEST(Maze, BadRequestsAreRefused) {
  const Maze maze{1, {10, 10}};
  EXPECT_THROW((Maze{1, {0, 1}}), std::invalid_argument);
  EXPECT_THROW((void)maze.has_wall({10, 0}, Side::east), std::invalid_argument);
  EXPECT_THROW((void)maze.window({3, 3, 2, 4}), std::invalid_argument);
  EXPECT_THROW((void)maze.window({3, 3, 3, 4}), std::invalid_argument);
  EXPECT_THROW((void)maze.path({0, 0, 1, 1}, {{0, 0}, {0, 10}}), std::invalid_argument);
  EXPECT_THROW((void)maze.along(maze.corner_to_corner(), 1.5), std::invalid_argument);
  EXPECT_THROW((void)Maze{1}.window({0, 0, two_to_64, two_to_64}), std::invalid_argument);
}

TEST(MazeSnapshot, ASeedKeepsItsMaze) {
  Digest digest;
  for (const Maze& maze : {Maze{1}, Maze{2, {1000, 77}}}) {
    const Point centre = maze.along(maze.corner_to_corner(), 0.3);
    digest.add(centre.x);
    for (const std::uint8_t walls : maze.window({centre.x, 0, centre.x + 50, 77}).walls) {
      digest.add(walls);
    }
  }
  EXPECT_EQ(digest.value(), 13115892352038213694U);
}

}  // namespace
}  // namespace reseed::maze
