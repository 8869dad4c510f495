#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace reseed::wfc {

/// Colours, characters or any other symbols, top row first.
struct Grid {
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> cells{};

  [[nodiscard]] std::uint32_t at(int x, int y) const {
    return cells[static_cast<std::size_t>(std::ptrdiff_t{y} * width + x)];
  }
  bool operator==(const Grid&) const = default;
};

/// Throws std::invalid_argument unless the grid has width x height cells.
void check_shape(const Grid& grid);

/// Mirrored left to right if so marked, and then turned clockwise.
struct Orientation {
  int quarter_turns = 0;
  bool mirrored = false;
};

/// The copies of a sample or a tile that count as well as the original.
enum class Symmetry : std::uint8_t { none, mirror, rotate, all };

/// 1, 2, 4 or 8 of them, the original first.
[[nodiscard]] std::vector<Orientation> orientations(Symmetry symmetry);

[[nodiscard]] Grid oriented(Grid grid, Orientation orientation);

/// Whether the right edge joins the left, and the bottom the top.
struct Wrap {
  bool x = false;
  bool y = false;
};

}  // namespace reseed::wfc
