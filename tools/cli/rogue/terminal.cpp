#include <fmt/format.h>

#include "pictures.hpp"

namespace reseed::tools::rogue_cli {
namespace {

tools::Cell coloured(char glyph) {
  return glyph == ' ' ? tools::Cell{} : tools::Cell{std::string(1, glyph), colour_of(glyph)};
}

CellGrid grid_of(const Ground& ground) {
  CellGrid grid{ground.width(), ground.height()};
  for (int y = 0; y < ground.height(); ++y) {
    for (int x = 0; x < ground.width(); ++x) {
      tools::Cell& cell = grid.at(x, y) = coloured(revealed_glyph(ground.at(x, y)));
      if (cell.glyph == "." && ground.is_dark(x, y)) {
        cell.ink = rgb(0x3C4466);
      }
    }
  }
  return grid;
}

std::string description_of(const Item& item, Version version, const Game* game) {
  const bool has_look = item.kind == ItemKind::potion || item.kind == ItemKind::scroll ||
                        item.kind == ItemKind::ring || item.kind == ItemKind::wand;
  std::string text = item.cursed ? "cursed " : "";
  text += item.bonus != 0 ? fmt::format("{:+} ", item.bonus) : "";
  text += has_look ? fmt::format("{} of ", name_of(item.kind)) : "";
  text += name_of(item, version);
  text += item.count > 1 ? fmt::format(" x {}", item.count) : "";
  text += item.charges > 0 ? fmt::format(", {} charges", item.charges) : "";
  text += has_look && game != nullptr
              ? fmt::format(" ({})", game->appearance(item.kind, item.variety))
              : "";
  return text;
}

void list_contents(const Level& level, const Game* game, const Emit& emit) {
  const auto row = [&emit](char glyph, Point at, const std::string& what) {
    emit({{"glyph", std::string(1, glyph)}, {"x", at.x}, {"y", at.y}, {"what", what}});
  };
  row('@', level.hero, "hero");
  row('%', level.stairs, "stairs");
  for (const Monster& monster : level.monsters) {
    const Species& species = rules_of(level.version).monsters[monster.species];
    row(species.letter, monster.at,
        fmt::format(
            "{}, {} hp{}{}", species.name, monster.hit_points, monster.awake ? ", awake" : "",
            monster.carried ? ", carries " + description_of(*monster.carried, level.version, game)
                            : ""));
  }
  for (const PlacedItem& item : level.items) {
    row(glyph_of(tile_of(item.kind)), item.at, description_of(item, level.version, game));
  }
  for (const Gold& gold : level.gold) {
    row('*', gold.at, fmt::format("{} gold", gold.amount));
  }
  for (const Trap& trap : level.traps) {
    row('^', trap.at, fmt::format("trap: {}", name_of(trap.kind)));
  }
}

}  // namespace

bool Ground::is_dark(int x, int y) const {
  const auto column = std::min(
      static_cast<std::uint32_t>(std::max(x - 1, 0)) / geometry.plot_width(), geometry.columns - 1);
  const auto row =
      std::min(static_cast<std::uint32_t>(y) / geometry.plot_height(), geometry.rows - 1);
  const Room& room = rooms[row * geometry.columns + column];
  return room.dark && room.contains(point_at(x, y));
}

char revealed_glyph(Cell cell) {
  if (cell.is_hidden()) {
    switch (cell.tile()) {
      case Tile::floor:
        return '^';
      case Tile::rock:
        return '~';
      case Tile::horizontal_wall:
      case Tile::vertical_wall:
        return '&';
      default:
        break;
    }
  }
  return glyph_of(cell.tile());
}

Colour colour_of(char glyph) {
  constexpr std::array<std::pair<std::string_view, std::uint32_t>, 12> colours{{{"-|", 0xB0835A},
                                                                                {".", 0x5E9A62},
                                                                                {"#", 0x8A8F9C},
                                                                                {"+", 0xE0A040},
                                                                                {"&~^", 0xE35CE0},
                                                                                {"*,", 0xFFD83A},
                                                                                {"%", 0x5CE8A0},
                                                                                {"@", 0xFFFFFF},
                                                                                {"!=/", 0x5AB4FF},
                                                                                {"?", 0xF0E2B6},
                                                                                {":", 0xD9955A},
                                                                                {")]", 0xB8C8DC}}};
  for (const auto& [glyphs, colour] : colours) {
    if (glyphs.find(glyph) != std::string_view::npos) {
      return rgb(colour);
    }
  }
  return rgb(0xFF5C50);
}

void print_ground(Page& page, const Ground& ground) { page.grid(grid_of(ground)); }

void print_level(Page& page, const Level& level, const Game* game) {
  CellGrid grid = grid_of(Ground::of(level));
  for (const Monster& monster : level.monsters) {
    grid.at(monster.at.x, monster.at.y) =
        coloured(rules_of(level.version).monsters[monster.species].letter);
  }
  grid.at(level.hero.x, level.hero.y) = {"@", rgb(0xFFFFFF), rgb(0x2457E6)};
  page.grid(grid);
  if (level.before.depth > 1) {
    page.line("& secret door  ~ secret passage");
    page.line();
  }
  page.table([&](const Emit& emit) { list_contents(level, game, emit); });
}

}  // namespace reseed::tools::rogue_cli
