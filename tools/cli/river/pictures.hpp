#pragma once

#include <cstdint>
#include <vector>

#include "cli/core/numbers.hpp"
#include "export/page.hpp"
#include "export/tile_map.hpp"
#include "fields.hpp"

// The plane flies up the screen, so in every picture the first section is at the bottom.
namespace reseed::tools::river_cli {

/// A console's pixel is about twice as wide as a line is high.
inline constexpr int pixel_width = 2;
/// The banks move in steps of this many console pixels and lines.
inline constexpr int cell_width = 4;
inline constexpr int cell_height = 2;

/// In the order of ground_tiles, from 1.
enum class Terrain : std::uint8_t {
  water = 1,
  ripple,
  sand,
  dark_grass,
  dark_tuft,
  bright_grass,
  bright_tuft,
  road,
  kerb,
  road_marking,
};

[[nodiscard]] Colour colour_of(Terrain terrain);
[[nodiscard]] std::vector<Tile> ground_tiles();
/// All face right, centred in one size of tile. The bridge is at half its width.
[[nodiscard]] std::vector<Tile> sprites();

/// The left edge on the screen. The console starts a stretched sprite one pixel late.
[[nodiscard]] constexpr int screen_x(const Object& object) {
  return object.x + (object.width() > 8 ? 1 : 0);
}

[[nodiscard]] TileMap tile_map_of(Checkpoint source, Range sections);

/// The river as a PNG, cut into `columns` that stand side by side.
void write_strip(Checkpoint source, Range sections, int columns, Sink& sink);

void print_map(Page& page, const Reach& reach);

}  // namespace reseed::tools::river_cli
