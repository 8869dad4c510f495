#pragma once

#include <span>

#include "export/page.hpp"
#include "export/tile_map.hpp"
#include "fields.hpp"

namespace reseed::tools::rogue_cli {

/// A map with nothing on it yet, or a level's.
struct Ground {
  std::span<const Cell> cells;
  Geometry geometry;
  std::span<const Room> rooms;

  [[nodiscard]] static Ground of(const Level& level) { return {level.cells, screen, level.rooms}; }
  [[nodiscard]] int width() const { return static_cast<int>(geometry.width); }
  [[nodiscard]] int height() const { return static_cast<int>(geometry.height); }
  [[nodiscard]] Cell at(int x, int y) const {
    return cells[static_cast<std::size_t>(y) * geometry.width + static_cast<std::size_t>(x)];
  }
  [[nodiscard]] bool is_dark(int x, int y) const;
};

/// With secrets given away: ^ a trap, & a secret door, ~ a secret passage.
[[nodiscard]] char revealed_glyph(Cell cell);
[[nodiscard]] Colour colour_of(char glyph);

void print_ground(Page& page, const Ground& ground);
/// `game` may be null.
void print_level(Page& page, const Level& level, const Game* game);

[[nodiscard]] TileMap tile_map_of(const Ground& ground);
[[nodiscard]] TileMap tile_map_of(const Level& level);

}  // namespace reseed::tools::rogue_cli
