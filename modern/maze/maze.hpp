#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <reseed/modern/grid/rect.hpp>

namespace reseed::maze {

/// North is towards y = 0. Each is a bit of Window::walls.
enum class Side : std::uint8_t { north = 1, east = 2, south = 4, west = 8 };

/// The walls of a rectangle's cells.
struct Window {
  std::size_t width = 0;
  std::size_t height = 0;
  /// Row by row, the sum of each cell's walled sides.
  std::vector<std::uint8_t> walls;

  /// x and y count from the window's corner.
  [[nodiscard]] bool has_wall(std::size_t x, std::size_t y, Side side) const {
    return (walls[y * width + x] & static_cast<std::uint8_t>(side)) != 0;
  }
};

/// Neighbouring cells, in the order that they are walked.
using Stretch = std::vector<grid::Point>;

struct Route {
  grid::Point from;
  grid::Point to;
};

/// A perfect maze by recursive division: one way leads between any two cells. It is never stored,
/// and may be used from many threads at once. A bad parameter throws std::invalid_argument.
class Maze {
 public:
  static constexpr std::size_t most_window_cells = std::size_t{1} << 28;

  explicit Maze(std::uint64_t seed, grid::Size size = {});

  [[nodiscard]] grid::Size size() const { return size_; }
  /// From the top left cell to the bottom right.
  [[nodiscard]] Route corner_to_corner() const { return {{}, last_cell_}; }

  /// The border is all wall.
  [[nodiscard]] bool has_wall(grid::Point cell, Side side) const;

  [[nodiscard]] Window window(const grid::Rect& rect) const;

  /// The parts of the way that lie in a window, in order. It leaves the window between each two.
  [[nodiscard]] std::vector<Stretch> path(const grid::Rect& rect, const Route& route) const;

  /// A cell on the way, from its start at 0 to its end at 1. More progress never leads back, but
  /// progress counts doors, not steps: a half is at the door of the first wall that parts the ends.
  [[nodiscard]] grid::Point along(const Route& route, double progress) const;

 private:
  void check_window(const grid::Rect& rect) const;

  std::uint64_t seed_;
  grid::Size size_;
  grid::Point last_cell_;
};

}  // namespace reseed::maze
