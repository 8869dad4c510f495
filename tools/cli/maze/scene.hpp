#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <reseed/modern/maze/maze.hpp>

#include "export/image.hpp"
#include "export/page.hpp"

namespace reseed::tools::maze_cli {

/// A window of a maze, with the path through it.
class Scene {
 public:
  Scene(const maze::Maze& maze, const grid::Rect& rect, const std::optional<maze::Route>& route);

  [[nodiscard]] const maze::Window& window() const { return window_; }
  [[nodiscard]] bool is_on_path(std::size_t x, std::size_t y) const {
    return path_[y * window_.width + x] != 0;
  }

  [[nodiscard]] CellGrid text() const;
  /// `pitch` is the pixels from one wall to the next. The scene must outlive the result.
  [[nodiscard]] Scanlines picture(int pitch) const;

 private:
  enum class Tile : std::uint8_t { floor, wall, path };

  /// Cells are at odd columns and rows, and their sides and corners are between them.
  [[nodiscard]] Tile tile(int column, int row) const;
  [[nodiscard]] bool is_wall(int column, int row) const;
  [[nodiscard]] unsigned walls_meeting(int column, int row) const;
  /// One line of a tile's pixels. `edge` is -1 or 1 within `gap` of its top or bottom, and else 0.
  void paint_path(int column, int row, int edge, int gap, std::span<Colour> pixels) const;
  [[nodiscard]] int columns() const { return 2 * static_cast<int>(window_.width) + 1; }
  [[nodiscard]] int rows() const { return 2 * static_cast<int>(window_.height) + 1; }

  maze::Window window_;
  /// For each cell on the path, a mark and the sides that the path crosses.
  std::vector<std::uint8_t> path_;
};

}  // namespace reseed::tools::maze_cli
