#include <fmt/format.h>

#include "pictures.hpp"

namespace reseed::tools::sentinel_cli {
namespace {

constexpr int tiles_a_side = Grid::side - 1;

Cell tile_cell(std::uint8_t tile) {
  const double height = (altitude_of(tile) - 1) / 10.0;
  if (shape_of(tile) != 0) {
    return {" .", rgb(0x303440), blend(rgb(0x3A3F4D), rgb(0xA9AEBD), height)};
  }
  return {fmt::format("{:2}", altitude_of(tile)), rgb(height < 0.4 ? 0xB9D8B0 : 0x1C3318),
          blend(rgb(0x0E4020), rgb(0xDDF58C), height)};
}

Cell object_cell(ObjectType type) {
  switch (type) {
    case ObjectType::tree:
      return {" ^", rgb(0xFFFFFF), rgb(0x0A5A1A)};
    case ObjectType::player:
      return {" @", rgb(0xFFFFFF), rgb(0x2457E6)};
    case ObjectType::sentry:
      return {" s", rgb(0x000000), rgb(0xFF8A1F)};
    default:
      return {" S", rgb(0x000000), rgb(0xFF3FD2)};
  }
}

}  // namespace

void print_map(Page& page, const Landscape& landscape) {
  page.heading(fmt::format("Landscape {}  Secret code {}  Enemies {}", digits_of(landscape.number),
                           code_of(landscape), landscape.population.enemy_count()));
  CellGrid cells{1 + tiles_a_side, tiles_a_side + 1};
  const auto at = [&cells](int x, int z) -> Cell& { return cells.at(1 + x, tiles_a_side - 1 - z); };
  at(-1, -1).glyph = "   ";
  for (int z = 0; z < tiles_a_side; ++z) {
    at(-1, z).glyph = fmt::format("{:2} ", z);
    at(z, -1).glyph = z % 5 == 0 ? fmt::format("{:2}", z) : "  ";
    for (int x = 0; x < tiles_a_side; ++x) {
      at(x, z) = tile_cell(landscape.tiles.at(x, z));
    }
  }
  for (const Object& object : landscape.population.objects()) {
    at(object.x, object.z) = object_cell(object.type);
  }
  page.grid(cells);
  page.line("x across, z up. Numbers are flat tiles' altitudes.");
  page.line("S Sentinel  s sentry  @ player  ^ tree  . slope");
  page.line();
  page.table([&landscape](const Emit& emit) {
    for (const Object& object : landscape.population.objects()) {
      if (object.type != ObjectType::tree) {
        emit(object_fields().read(object));
      }
    }
  });
}

void print_bytes(Page& page, const Grid& grid) {
  for (int z = Grid::side - 1; z >= 0; --z) {
    const auto row = std::span{grid.bytes}.subspan(Grid::index(0, z), Grid::side);
    page.line(fmt::format("{:2}  {:02X}", z, fmt::join(row, " ")));
  }
}

}  // namespace reseed::tools::sentinel_cli
