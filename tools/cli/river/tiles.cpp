#include <algorithm>
#include <limits>

#include "cli/core/progress.hpp"
#include "export/refuse.hpp"
#include "pictures.hpp"

namespace reseed::tools::river_cli {
namespace {

constexpr int cells_across = screen_width / cell_width;
constexpr int strip_width = screen_width * pixel_width;

/// Scatters ripples and tufts. They follow the block's LFSR, so a section always looks the same.
bool has_speck(const Block& block, int x, int y) {
  auto mixed =
      static_cast<std::uint32_t>((block.lfsr.state * lines_a_block + y) * screen_width + x);
  mixed *= 0x9E37'79B1;
  return (mixed ^ mixed >> 15) * 0x85EB'CA6B < 0x0800'0000;
}

Terrain terrain_at(const Block& block, const Banks& banks, int x, int y) {
  const bool speck = has_speck(block, x, y);
  if (!banks.is_land(x, y)) {
    return speck ? Terrain::ripple : Terrain::water;
  }
  if (banks.ground[static_cast<std::size_t>(y)] == Ground::road) {
    const bool is_marked = y == road_lines / 2 - 1 && x / (2 * cell_width) % 2 == (x < 80 ? 0 : 1);
    const bool is_kerb = y == 0 || y == road_lines - cell_height;
    return is_kerb ? Terrain::kerb : is_marked ? Terrain::road_marking : Terrain::road;
  }
  if (!banks.is_land(x - cell_width, y) || !banks.is_land(x + cell_width, y)) {
    return Terrain::sand;
  }
  if (block.bright) {
    return speck ? Terrain::bright_tuft : Terrain::bright_grass;
  }
  return speck ? Terrain::dark_tuft : Terrain::dark_grass;
}

/// `bottom` is the picture's row just under the block.
void add_block(TileMap& map, const Block& block, int bottom, Record properties) {
  const Banks banks = banks_of(block);
  for (int y = 0; y < lines_a_block; y += cell_height) {
    for (int column = 0; column < cells_across; ++column) {
      map.layers.front().tiles.at(column, (bottom - 1 - y) / cell_height) =
          static_cast<std::uint16_t>(terrain_at(block, banks, column * cell_width, y));
    }
  }
  const Object& object = block.object;
  const auto sprite = std::ranges::find(map.sprites, name_of(object.shape), &Tile::name);
  const int stretch = object.shape == Shape::bridge ? 2 : 1;
  const int middle = (screen_x(object) + object.width() / 2) * pixel_width;
  properties.update({{"shape_id", object.shape},
                     {"game_x", object.x},
                     {"game_width", object.width()},
                     {"direction", name_of(object.direction)}});
  map.objects.push_back({static_cast<std::uint16_t>(sprite - map.sprites.begin() + 1),
                         middle - sprite->picture.width() * stretch / 2, bottom - road_lines,
                         object.direction == Direction::left, std::move(properties), stretch});
}

}  // namespace

TileMap tile_map_of(Checkpoint source, Range sections) {
  constexpr int most_sections = 2000;
  if (sections.size() > most_sections) {
    refuse("a Tiled map holds at most {} sections, not {}", most_sections, sections.size());
  }
  int bottom = static_cast<int>(sections.size()) * lines_a_section;
  TileMap map{.tile_set = ground_tiles(), .sprites = sprites()};
  map.layers.push_back({"ground", {cells_across, bottom / cell_height}});
  sections.for_each([&](std::uint64_t number) {
    int index = 0;
    for (const Reach reach{source, number}; const Block& block : reach.section.blocks) {
      // Tiled's whole numbers have 32 bits, so the section's is text.
      add_block(map, block, bottom, {{"section", std::to_string(number)}, {"block", index++}});
      bottom -= lines_a_block;
    }
  });
  return map;
}

void write_strip(Checkpoint source, Range sections, int columns, Sink& sink) {
  constexpr int gap = 8;
  constexpr int tallest = std::numeric_limits<int>::max() / lines_a_section;
  const Wide stacked = (sections.size() + columns - 1) / columns;
  if (stacked > tallest) {
    refuse("a PNG is at most {} sections high, not {}", tallest, stacked);
  }
  const int height = static_cast<int>(stacked) * lines_a_section;
  const int used = static_cast<int>((sections.size() + stacked - 1) / stacked);
  Progress progress{"drawing"};
  // Only the sections that the current row crosses are in memory.
  std::vector<Image> crossed;
  const auto paint = [&](int y, std::span<Colour> row) {
    if (y % lines_a_section == 0) {
      progress.show(static_cast<double>(y) / height);
      crossed.clear();
      const Wide leftmost = sections.first + stacked - 1 - y / lines_a_section;
      for (Wide next = leftmost; next <= sections.last; next += stacked) {
        const auto number = static_cast<std::uint64_t>(next);
        crossed.push_back(rasterise(tile_map_of(source, {number, number})));
      }
    }
    std::ranges::fill(row, Colour{.alpha = 0});
    for (std::size_t column = 0; column < crossed.size(); ++column) {
      std::copy_n(&crossed[column].at(0, y % lines_a_section), strip_width,
                  &row[column * (strip_width + gap)]);
    }
  };
  write_png(Scanlines{used * (strip_width + gap) - gap, height, paint}, sink);
}

}  // namespace reseed::tools::river_cli
