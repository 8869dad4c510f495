#include "tile_map.hpp"

#include "refuse.hpp"

namespace reseed::tools {
namespace {

void stamp(Image& image, const Image& tile, int left, int top, bool mirrored = false) {
  for (int y = 0; y < tile.height(); ++y) {
    for (int x = 0; x < tile.width(); ++x) {
      const Colour colour = tile.at(mirrored ? tile.width() - 1 - x : x, y);
      if (colour.alpha != 0 && image.contains(left + x, top + y)) {
        image.at(left + x, top + y) = colour;
      }
    }
  }
}

Record tiled_properties(const Record& properties) {
  Record list = Record::array();
  for (const auto& [name, value] : properties.items()) {
    const char* const scalar_type = value.is_boolean() ? "bool" : "int";
    list.push_back(
        {{"name", name}, {"type", value.is_string() ? "string" : scalar_type}, {"value", value}});
  }
  return list;
}

Record tiled_objects(const TileMap& map) {
  constexpr std::uint32_t flipped_horizontally = 0x8000'0000;
  Record list = Record::array();
  for (const TileObject& object : map.objects) {
    const Tile& tile = map.tile_set.at(object.tile - 1U);
    list.push_back({{"id", list.size() + 1},
                    {"gid", object.tile | (object.mirrored ? flipped_horizontally : 0)},
                    {"name", tile.name},
                    {"type", tile.name},
                    {"x", object.x},
                    {"y", object.y + tile.picture.height()},  // Tiled places the bottom edge.
                    {"width", tile.picture.width()},
                    {"height", tile.picture.height()},
                    {"rotation", 0},
                    {"visible", true},
                    {"properties", tiled_properties(object.properties)}});
  }
  return list;
}

Record tiled_layers(const TileMap& map) {
  Record layers = Record::array();
  const auto add = [&layers](const std::string& name, const char* type) -> Record& {
    return layers.emplace_back(Record{{"id", layers.size() + 1},
                                      {"name", name},
                                      {"type", type},
                                      {"x", 0},
                                      {"y", 0},
                                      {"opacity", 1},
                                      {"visible", true}});
  };
  for (const auto& [name, tiles] : map.layers) {
    Record& layer = add(name, "tilelayer");
    layer["width"] = tiles.width();
    layer["height"] = tiles.height();
    layer["data"] = Record::array_t(tiles.cells().begin(), tiles.cells().end());
  }
  add("objects", "objectgroup")["objects"] = tiled_objects(map);
  return layers;
}

/// Writes the tile set's picture, and returns its description.
Record write_tile_set(const std::vector<Tile>& tiles, Sink& sink) {
  const int width = tiles.front().picture.width();
  const int height = tiles.front().picture.height();
  const int count = static_cast<int>(tiles.size());
  const int columns = std::min(count, 16);
  Image sheet{columns * width, (count + columns - 1) / columns * height, Colour{.alpha = 0}};
  Record types = Record::array();
  for (const Tile& tile : tiles) {
    const int id = static_cast<int>(types.size());
    stamp(sheet, tile.picture, id % columns * width, id / columns * height);
    types.push_back({{"id", id}, {"type", tile.name}});
  }
  write_png(sheet, sink);
  return {{"firstgid", 1},
          {"name", "tiles"},
          {"image", sink.path().filename().string()},
          {"imagewidth", sheet.width()},
          {"imageheight", sheet.height()},
          {"tilewidth", width},
          {"tileheight", height},
          {"tilecount", count},
          {"columns", columns},
          {"margin", 0},
          {"spacing", 0},
          {"tiles", types}};
}

}  // namespace

void write_tmj(const TileMap& map, Sink& sink) {
  if (sink.path().extension() != ".tmj") {
    refuse("a Tiled map has its tile set in a second file, so it needs -o NAME.tmj");
  }
  Sink picture{std::filesystem::path{sink.path()}.replace_extension(".tiles.png")};
  const Record tile_set = write_tile_set(map.tile_set, picture);
  Record document{{"type", "map"},
                  {"version", "1.8"},
                  {"orientation", "orthogonal"},
                  {"renderorder", "right-down"},
                  {"infinite", false},
                  {"width", map.layers.front().tiles.width()},
                  {"height", map.layers.front().tiles.height()},
                  {"tilewidth", tile_set["tilewidth"]},
                  {"tileheight", tile_set["tileheight"]},
                  {"nextlayerid", map.layers.size() + 2},
                  {"nextobjectid", map.objects.size() + 1},
                  {"tilesets", Record::array({tile_set})}};
  document["layers"] = tiled_layers(map);
  sink.write(to_json(document) + "\n");
  picture.commit();
}

Image rasterise(const TileMap& map) {
  const auto picture = [&map](std::uint16_t tile) -> const Image& {
    return map.tile_set.at(tile - 1U).picture;
  };
  const int width = picture(1).width();
  const int height = picture(1).height();
  const auto& ground = map.layers.front().tiles;
  Image image{ground.width() * width, ground.height() * height};
  for (const auto& [name, tiles] : map.layers) {
    for (int y = 0; y < tiles.height(); ++y) {
      for (int x = 0; x < tiles.width(); ++x) {
        if (tiles.at(x, y) != 0) {
          stamp(image, picture(tiles.at(x, y)), x * width, y * height);
        }
      }
    }
  }
  for (const TileObject& object : map.objects) {
    stamp(image, picture(object.tile), object.x, object.y, object.mirrored);
  }
  return image;
}

}  // namespace reseed::tools
