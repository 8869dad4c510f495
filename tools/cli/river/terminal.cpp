#include <algorithm>

#include <fmt/core.h>

#include "pictures.hpp"

namespace reseed::tools::river_cli {
namespace {

/// A block is two rows of characters. The object is in the lower one.
constexpr std::array<int, 2> sampled_lines{13, 29};
constexpr int map_columns = screen_width / cell_width;

Cell ground_cell(const Banks& banks, int x, int y) {
  if (!banks.is_land(x, y)) {
    return {" ", {}, colour_of(Terrain::water)};
  }
  const Ground ground = banks.ground[static_cast<std::size_t>(y)];
  if (ground == Ground::road) {
    return {"=", colour_of(Terrain::road_marking), colour_of(Terrain::road)};
  }
  const Colour grass =
      colour_of(ground == Ground::bright_grass ? Terrain::bright_grass : Terrain::dark_grass);
  return {":", blend(grass, rgb(0x000000), 0.2), grass};
}

struct Token {
  std::string_view right;
  std::string_view left;
  Colour paper;
};

Token token_of(Shape shape) {
  switch (shape) {
    case Shape::plane:
      return {"P>", "<P", rgb(0xF7F7F2)};
    case Shape::ship:
      return {"SSS>", "<SSS", rgb(0xC3CAD6)};
    case Shape::bridge:
      return {"|BRIDGE|", "", rgb(0xC98F55)};
    case Shape::house:
      return {"/^^\\", "/^^\\", rgb(0xE8D9B0)};
    case Shape::fuel:
      return {"FF", "", rgb(0xFF6B5E)};
    default:
      return {"H>", "<H", rgb(0xF6C945)};
  }
}

void draw_object(CellGrid& cells, int row, const Object& object) {
  const Token token = token_of(object.shape);
  int column = (screen_x(object) + cell_width / 2) / cell_width;
  for (const char letter : object.direction == Direction::left ? token.left : token.right) {
    cells.at(column++, row) = {std::string{letter}, rgb(0x000000), token.paper};
  }
}

}  // namespace

void print_map(Page& page, const Reach& reach) {
  page.heading(fmt::format("Section {}  Level {}  LFSR {:04X}", reach.number,
                           reach.section.start.level.number(), reach.section.start.lfsr.state));
  CellGrid cells{map_columns + 1, 2 * blocks_a_section};
  int row = cells.height();
  for (std::size_t index = 0; index < blocks_a_section; ++index) {
    const Block& block = reach.section.blocks[index];
    const Banks banks = banks_of(block);
    for (const int y : sampled_lines) {
      --row;
      for (int column = 0; column < map_columns; ++column) {
        cells.at(column, row) = ground_cell(banks, column * cell_width, y);
      }
    }
    draw_object(cells, row + 1, block.object);
    cells.at(map_columns, row + 1).glyph =
        fmt::format(" {:2} {} at {}", index, name_of(block.object.shape), block.object.x);
  }
  page.grid(cells);
}

}  // namespace reseed::tools::river_cli
