#include <reseed/modern/maze/maze.hpp>

#include "peer.hpp"

namespace reseed::bench {
namespace {

void time_full_hd_window(benchmark::State& state, const maze::Maze& maze, grid::Point corner) {
  const grid::Rect rect{corner.x, corner.y, corner.x + 1920, corner.y + 1080};
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(maze.window(rect));
    benchmark::DoNotOptimize(maze.path(rect, maze.corner_to_corner()));
  }
  state.SetItemsProcessed(state.iterations() * 1920 * 1080);
}

/// The path runs through the middle of the window.
void window_of_largest_maze(benchmark::State& state) {
  const maze::Maze maze{1};
  const grid::Point centre = maze.along(maze.corner_to_corner(), 0.37);
  time_full_hd_window(state, maze, {centre.x - 960, centre.y - 540});
}

void maze_of_the_windows_size(benchmark::State& state) {
  time_full_hd_window(state, maze::Maze{1, {1920, 1080}}, {0, 0});
}

BENCHMARK(window_of_largest_maze)->Name("maze/largest");
BENCHMARK(maze_of_the_windows_size)->Name("maze/own_size");
const Ratio largest_against_own_size{"maze/largest", "maze/own_size"};

}  // namespace
}  // namespace reseed::bench
