#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "image.hpp"
#include "record.hpp"
#include "sink.hpp"

namespace reseed::tools {

struct Tile {
  std::string name;
  Image picture;
};

/// Tiles count from 1, in the order of the tile set. 0 is no tile.
struct TileLayer {
  std::string name;
  Raster<std::uint16_t> tiles;
};

/// Something that stands on a map, placed by its top left corner, in pixels.
struct TileObject {
  std::uint16_t tile = 0;
  int x = 0;
  int y = 0;
  bool mirrored = false;
  /// Whole numbers, flags and text, which become its custom properties in Tiled.
  Record properties = Record::object();
  /// How many times as wide as its tile it is drawn.
  int stretch = 1;
};

/// All tiles of a set have one size, and so have all layers.
struct TileMap {
  std::vector<Tile> tile_set{};
  std::vector<TileLayer> layers{};
  std::vector<TileObject> objects{};
  /// For objects of another size than the map's tiles. If there are any, objects count in these.
  std::vector<Tile> sprites{};
};

/// A map for Tiled. Its tile set's picture goes beside it, as NAME.tiles.png, and that of any
/// sprites as NAME.sprites.png.
void write_tmj(const TileMap& map, Sink& sink);

[[nodiscard]] Image rasterise(const TileMap& map);

}  // namespace reseed::tools
