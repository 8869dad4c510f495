#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "terrain.hpp"
#include "things.hpp"

namespace reseed::rogue {

struct Gold {
  Point at;
  std::uint16_t amount = 0;
};

struct PlacedItem : Item {
  Point at;
};

enum class TrapKind : std::uint8_t {
  trapdoor,
  arrow,
  sleeping_gas,
  bear,
  teleport,
  dart,
  rust,
  mysterious
};

struct Trap {
  Point at;
  TrapKind kind = TrapKind::trapdoor;
};

/// A level as new_level leaves it. Each list is in the order of making.
struct Level {
  Version version = Version::v5_4_4;
  State before;
  State after;
  Rooms rooms;
  List<Passage, 12> passages;
  List<Gold, 9> gold;
  /// One a room, and up to 11 guards.
  List<Monster, 20> monsters;
  /// Up to 9 of treasure, 9 others and the amulet.
  List<PlacedItem, 19> items;
  List<Trap, 10> traps;
  /// An index into `rooms`.
  std::optional<std::uint8_t> treasure_room;
  Point stairs;
  Point hero;
  /// Row by row. Monsters and the hero are not in it.
  std::array<Cell, std::size_t{screen.width} * screen.height> cells;

  [[nodiscard]] constexpr Cell at(Point point) const {
    return cells[static_cast<std::size_t>(point.y) * screen.width +
                 static_cast<std::size_t>(point.x)];
  }

  /// As in the game's own map. Only 3.6 marks traps (^) and secret doors (&) there.
  [[nodiscard]] constexpr char glyph_at(Point point) const {
    const Cell cell = at(point);
    if (cell.is_hidden() && rules_of(version).map_on_screen) {
      return cell.tile() == Tile::floor ? '^' : '&';
    }
    return glyph_of(cell.tile());
  }

  [[nodiscard]] const Monster* monster_at(Point point) const;

  /// For the next level, if the hero drew no more numbers on this one. In real play, nearly every
  /// turn draws some.
  [[nodiscard]] constexpr State next_state() const {
    State next = after;
    ++next.depth;
    return next;
  }
};

/// new_level. Empty where the original would hang, or if the depth is out of range.
[[nodiscard]] std::optional<Level> generate(const State& state, Version version = Version::v5_4_4);

/// The same, for a level that is used again and again. After false, it holds nothing of use.
[[nodiscard]] bool generate_into(Level& level, const State& state,
                                 Version version = Version::v5_4_4);

/// Why the original would hang, if it would.
[[nodiscard]] std::optional<Hang> hang_of(const State& state, Version version = Version::v5_4_4);

}  // namespace reseed::rogue
