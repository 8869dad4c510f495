#include "grid.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace reseed::wfc {

void check_shape(const Grid& grid) {
  if (grid.width < 0 || grid.height < 0 ||
      std::ssize(grid.cells) != std::int64_t{grid.width} * grid.height) {
    throw std::invalid_argument{"a grid must have width x height cells"};
  }
}

std::vector<Orientation> orientations(Symmetry symmetry) {
  const int turns = symmetry == Symmetry::rotate || symmetry == Symmetry::all ? 4 : 1;
  const int sides = symmetry == Symmetry::mirror || symmetry == Symmetry::all ? 2 : 1;
  std::vector<Orientation> all;
  all.reserve(8);
  for (int i = 0; i < turns * sides; ++i) {
    all.push_back({i % turns, i >= turns});
  }
  return all;
}

Grid oriented(Grid grid, Orientation orientation) {
  if (orientation.mirrored) {
    for (auto row = grid.cells.begin(); row != grid.cells.end(); row += grid.width) {
      std::reverse(row, row + grid.width);
    }
  }
  for (int turn = 0; turn < orientation.quarter_turns; ++turn) {
    Grid turned{grid.height, grid.width};
    turned.cells.reserve(grid.cells.size());
    for (int x = 0; x < grid.width; ++x) {
      for (int y = grid.height - 1; y >= 0; --y) {
        turned.cells.push_back(grid.at(x, y));
      }
    }
    grid = std::move(turned);
  }
  return grid;
}

}  // namespace reseed::wfc
