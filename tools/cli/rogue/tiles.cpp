#include <algorithm>

#include "export/drawing.hpp"
#include "pictures.hpp"

namespace reseed::tools::rogue_cli {
namespace {

constexpr int tile_size = 16;
constexpr Colour no_colour{0, 0, 0, 0};
constexpr Colour night = rgb(0x0D0E14);
constexpr char dark_floor = ';';

/// Eight rows of eight pixels, top row in the high byte. Ground is opaque, and things are not.
struct Sprite {
  char glyph;
  std::string_view name;
  std::uint64_t pixels;
  /// How much of the ink the other pixels have, or negative for none at all.
  double shade = -1;
};

constexpr std::array<Sprite, 20> sprites{{
    {' ', "rock", 0, 0},
    {'.', "floor", 0x0000001000000000, 0.3},
    {dark_floor, "dark floor", 0x0000001000000000, 0.3},
    {'#', "passage", 0x0040000400200200, 0.5},
    {'-', "wall", 0xF7F7F7007F7F7F00, 0.45},
    {'+', "door", 0x3C7E7E7E7A7E7E7E, 0.25},
    {'&', "secret door", 0x3C4242424A424242, 0.25},
    {'~', "secret passage", 0x0040000400200200, 0.3},
    {'^', "trap", 0x002222227777FF00},
    {'%', "stairs", 0x03030F0F3F3FFFFF},
    {'*', "gold", 0x0000183C007EFF00},
    {'!', "potion", 0x3C18183C7E7E7E3C},
    {'?', "scroll", 0x7E437E427E42FE7C},
    {':', "food", 0x001E3F3F3E38C040},
    {')', "weapon", 0x03070E9CF87070D8},
    {']', "armor", 0xE7FFFF7E3C3C7E7E},
    {'=', "ring", 0x183C182442422418},
    {'/', "wand", 0x0502050810204080},
    {',', "amulet", 0x814224183C7E3C18},
    {'@', "hero", 0x18187EBDBD242466},
}};

Image picture_of(const Sprite& sprite) {
  const Colour ink = sprite.glyph == dark_floor ? rgb(0x4A5590) : colour_of(sprite.glyph);
  Image picture{tile_size, tile_size,
                sprite.shade < 0 ? no_colour : blend(night, ink, sprite.shade)};
  for (int y = 0; y < tile_size; ++y) {
    for (int x = 0; x < tile_size; ++x) {
      if ((sprite.pixels << (y / 2 * 8 + x / 2) >> 63) != 0) {
        picture.at(x, y) = ink;
      }
    }
  }
  return picture;
}

/// The sprites, and then a monster for each letter.
std::vector<tools::Tile> tile_set() {
  std::vector<tools::Tile> tiles;
  tiles.reserve(sprites.size() + 26);
  for (const Sprite& sprite : sprites) {
    tiles.push_back({std::string{sprite.name}, picture_of(sprite)});
  }
  for (char letter = 'A'; letter <= 'Z'; ++letter) {
    const Label label{
        {tile_size / 2.0, 13}, std::string(1, letter), rgb(0xFFFFFF), 15, Label::Align::centre};
    tiles.push_back({"monster " + label.text,
                     rasterise(Drawing{tile_size, tile_size, rgb(0xB3261E), {label}})});
  }
  return tiles;
}

std::uint16_t tile_number(char glyph) {
  const std::ptrdiff_t index =
      glyph >= 'A' && glyph <= 'Z'
          ? std::ssize(sprites) + (glyph - 'A')
          : std::ranges::find(sprites, glyph == '|' ? '-' : glyph, &Sprite::glyph) -
                sprites.begin();
  return static_cast<std::uint16_t>(index + 1);
}

/// What lies under any stairs, item or trap.
char ground_glyph(const Ground& ground, int x, int y) {
  const Cell cell = ground.at(x, y);
  const char glyph = revealed_glyph(cell);
  if (cell.tile() != Tile::floor && cell.tile() < Tile::stairs) {
    return glyph;
  }
  return cell.is_passage() ? '#' : ground.is_dark(x, y) ? dark_floor : '.';
}

}  // namespace

TileMap tile_map_of(const Ground& ground) {
  Raster<std::uint16_t> tiles{ground.width(), ground.height()};
  for (int y = 0; y < ground.height(); ++y) {
    for (int x = 0; x < ground.width(); ++x) {
      tiles.at(x, y) = tile_number(ground_glyph(ground, x, y));
    }
  }
  return {tile_set(), {{"ground", std::move(tiles)}}};
}

TileMap tile_map_of(const Level& level) {
  TileMap map = tile_map_of(Ground::of(level));
  const Record record = stated_fields().read(Subject::of(level));
  const auto add = [&map](char glyph, Record properties) {
    const int x = properties["x"];
    const int y = properties["y"];
    properties.erase("x");
    properties.erase("y");
    if (properties.contains("carries")) {
      const Record pack = properties["carries"];
      properties["carries"] =
          pack.empty() ? "" : to_cell(pack[0]["kind"]) + ": " + to_cell(pack[0]["name"]);
    }
    map.objects.push_back({tile_number(glyph), x * tile_size, y * tile_size, false, properties});
  };
  for (const Record& trap : record["traps"]) {
    add('^', trap);
  }
  add('%', record["stairs"]);
  for (const Record& gold : record["gold"]) {
    add('*', gold);
  }
  for (std::size_t i = 0; i < level.items.size(); ++i) {
    add(glyph_of(tile_of(level.items[i].kind)), record["items"][i]);
  }
  for (const Record& monster : record["monsters"]) {
    add(to_cell(monster["letter"]).front(), monster);
  }
  add('@', record["hero"]);
  return map;
}

}  // namespace reseed::tools::rogue_cli
