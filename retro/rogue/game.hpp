#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "level.hpp"
#include "preamble.hpp"

// A game from its seed, which is the time plus the process id, or SEED in wizard mode.
namespace reseed::rogue {

/// What main() has settled when it makes the first level.
struct Game {
  Version version = Version::v5_4_4;
  State first_state;
  std::array<Title, 18> titles;
  std::array<std::uint8_t, 14> colours{};
  std::array<std::uint8_t, 14> stones{};
  /// They count through the metals and then the woods.
  std::array<std::uint8_t, 14> materials{};

  /// A potion's colour, a scroll's title, a ring's stone or a wand's material. Else empty.
  [[nodiscard]] std::string_view appearance(ItemKind kind, std::size_t variety) const;
  /// A wooden wand is called a staff.
  [[nodiscard]] bool is_staff(std::size_t variety) const {
    return materials[variety] >= rules_of(version).metals.size();
  }
};

[[nodiscard]] Game new_game(std::uint32_t seed, Version version = Version::v5_4_4);

/// Game::first_state, without the rest.
[[nodiscard]] State first_state(std::uint32_t seed, Version version = Version::v5_4_4);

/// The state at a depth, for a hero who drops straight down from `state` without taking a turn.
/// If the original would hang on the way, it is the state of that level instead.
[[nodiscard]] State descend(State state, std::uint32_t depth, Version version = Version::v5_4_4);

/// The real game's first level. 5.4.4 always has one; the older versions can hang.
[[nodiscard]] std::optional<Level> first_level(std::uint32_t seed,
                                               Version version = Version::v5_4_4);

/// What a first level's screen shows before the first key: the hero's room and all in it.
[[nodiscard]] char opening_glyph(const Level& level, Point point);

}  // namespace reseed::rogue
