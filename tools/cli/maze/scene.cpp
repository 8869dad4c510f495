#include "scene.hpp"

#include <algorithm>
#include <array>

namespace reseed::tools::maze_cli {
namespace {

using maze::Side;

constexpr std::uint8_t on_path_mark = 16;
constexpr Colour floor_colour = rgb(0xFAF7F0);
constexpr Colour wall_colour = rgb(0x23262E);
constexpr Colour path_colour = rgb(0xE01B24);

constexpr std::uint8_t bit(Side side) { return static_cast<std::uint8_t>(side); }

Side side_towards(grid::Point from, grid::Point to) {
  if (from.x != to.x) {
    return to.x > from.x ? Side::east : Side::west;
  }
  return to.y > from.y ? Side::south : Side::north;
}

}  // namespace

Scene::Scene(const maze::Maze& maze, const grid::Rect& rect,
             const std::optional<maze::Route>& route)
    : window_{maze.window(rect)}, path_(window_.walls.size()) {
  if (!route) {
    return;
  }
  // One cell more all round shows where the path crosses the window's edge.
  const grid::Rect wider{std::max<Uint128>(rect.x0, 1) - 1, std::max<Uint128>(rect.y0, 1) - 1,
                         std::min(rect.x1 + 1, maze.size().width),
                         std::min(rect.y1 + 1, maze.size().height)};
  const auto mark = [&](grid::Point cell, std::uint8_t marks) {
    if (rect.contains(cell)) {
      path_[static_cast<std::size_t>((cell.y - rect.y0) * rect.width() + cell.x - rect.x0)] |=
          marks;
    }
  };
  for (const maze::Stretch& stretch : maze.path(wider, *route)) {
    for (std::size_t i = 0; i < stretch.size(); ++i) {
      mark(stretch[i], on_path_mark);
      if (i > 0) {
        mark(stretch[i], bit(side_towards(stretch[i], stretch[i - 1])));
        mark(stretch[i - 1], bit(side_towards(stretch[i - 1], stretch[i])));
      }
    }
  }
}

Scene::Tile Scene::tile(int column, int row) const {
  if (column % 2 == 0 && row % 2 == 0) {
    return Tile::wall;
  }
  const std::size_t x = std::min(static_cast<std::size_t>(column / 2), window_.width - 1);
  const std::size_t y = std::min(static_cast<std::size_t>(row / 2), window_.height - 1);
  std::uint8_t part = on_path_mark;
  if (column % 2 == 0) {
    part = bit(column + 1 == columns() ? Side::east : Side::west);
  } else if (row % 2 == 0) {
    part = bit(row + 1 == rows() ? Side::south : Side::north);
  }
  if ((window_.walls[y * window_.width + x] & part) != 0) {
    return Tile::wall;
  }
  return (path_[y * window_.width + x] & part) != 0 ? Tile::path : Tile::floor;
}

bool Scene::is_wall(int column, int row) const {
  return column >= 0 && row >= 0 && column < columns() && row < rows() &&
         tile(column, row) == Tile::wall;
}

unsigned Scene::walls_meeting(int column, int row) const {
  return (is_wall(column, row - 1) ? bit(Side::north) : 0U) |
         (is_wall(column + 1, row) ? bit(Side::east) : 0U) |
         (is_wall(column, row + 1) ? bit(Side::south) : 0U) |
         (is_wall(column - 1, row) ? bit(Side::west) : 0U);
}

CellGrid Scene::text() const {
  constexpr std::array junctions{"·", "╵", "╶", "└", "╷", "│", "┌", "├",
                                 "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
  // A character is twice as tall as it is wide, so a cell is three across.
  CellGrid cells{2 * columns() - 1, rows()};
  for (int row = 0; row < rows(); ++row) {
    for (int x = 0; x < cells.width(); ++x) {
      const int column = x % 2 == 0 ? x / 2 : x / 4 * 2 + 1;
      const Tile shown = tile(column, row);
      if (shown == Tile::wall) {
        cells.at(x, row).glyph = junctions[walls_meeting(column, row)];
      } else if (shown == Tile::path && x % 2 == 0) {
        cells.at(x, row) = {"•", path_colour};
      }
    }
  }
  return cells;
}

void Scene::paint_path(int column, int row, int edge, int gap, std::span<Colour> pixels) const {
  const auto paint_towards = [&](int across, int down, std::span<Colour> part) {
    if (tile(column + across, row + down) == Tile::path) {
      std::ranges::fill(part, path_colour);
    }
  };
  const auto margin = static_cast<std::size_t>(column % 2 == 0 ? 0 : gap);
  if (edge == 0) {
    paint_towards(-column % 2, 0, pixels.first(margin));
    paint_towards(column % 2, 0, pixels.last(margin));
  }
  paint_towards(0, edge, pixels.subspan(margin, pixels.size() - 2 * margin));
}

Scanlines Scene::picture(int pitch) const {
  const int wall = std::max(1, pitch / 5);
  // Where there is room, the path keeps clear of the walls.
  const int gap = (pitch - wall) / 4;
  const auto paint = [this, pitch, wall, gap](int y, std::span<Colour> pixels) {
    const int down = y % pitch - wall;
    const int row = y / pitch * 2 + (down < 0 ? 0 : 1);
    const int edge = int{down >= pitch - wall - gap} - int{down >= 0 && down < gap};
    for (int column = 0; column < columns(); ++column) {
      const Tile shown = tile(column, row);
      const auto part =
          pixels.first(static_cast<std::size_t>(column % 2 == 0 ? wall : pitch - wall));
      std::ranges::fill(part, shown == Tile::wall ? wall_colour : floor_colour);
      if (shown == Tile::path) {
        paint_path(column, row, edge, gap, part);
      }
      pixels = pixels.subspan(part.size());
    }
  };
  return {columns() / 2 * pitch + wall, rows() / 2 * pitch + wall, paint};
}

}  // namespace reseed::tools::maze_cli
