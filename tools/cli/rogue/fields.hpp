#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <reseed/retro/rogue/game.hpp>

#include "export/fields.hpp"

namespace reseed::tools::rogue_cli {

using namespace reseed::rogue;
// These hide the output layer's types of the same names.
using rogue::Cell;
using rogue::Point;
using rogue::Tile;

/// A level, as far as it has been generated. Each pointer is set from its stage on.
struct Subject {
  enum Stage : std::uint8_t { rooms_stage, level_stage, names_stage };

  Version version = Version::v5_4_4;
  std::uint32_t seed = 0;
  std::uint32_t depth = 1;
  const Rooms* rooms = nullptr;
  const Level* level = nullptr;
  const Game* game = nullptr;

  /// A level from an explicit state has no game.
  [[nodiscard]] static Subject of(const Level& level, std::uint32_t seed = 0,
                                  const Game* game = nullptr) {
    return {level.version, seed, level.before.depth, &level.rooms, &level, game};
  }
};

/// The fields of a level that comes from a seed, and of one that comes from an explicit state.
[[nodiscard]] const Fields<Subject>& seeded_fields();
[[nodiscard]] const Fields<Subject>& stated_fields();
[[nodiscard]] const Fields<Room>& room_fields();
[[nodiscard]] const Fields<Passage>& passage_fields();

[[nodiscard]] std::string_view name_of(Version version);
[[nodiscard]] std::string_view name_of(ItemKind kind);
[[nodiscard]] std::string_view name_of(TrapKind kind);
[[nodiscard]] std::string_view name_of(const Item& item, Version version);

/// What the terminal shows before the first key, less the status line.
[[nodiscard]] std::vector<std::string> opening_screen(const Level& level);

[[nodiscard]] constexpr Point point_at(std::integral auto x, std::integral auto y) {
  return {static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)};
}

}  // namespace reseed::tools::rogue_cli
