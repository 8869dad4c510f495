#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "fields.hpp"

namespace reseed::tools::rogue_cli {

/// Part of a first level, read from a user's text. Its coordinates are the text's.
struct Pasted {
  std::vector<std::string> rows;
  /// Those with all four walls.
  std::vector<Room> rooms;
  /// One room and nothing else, as on the opening screen.
  bool is_lone_room = false;
  bool shows_hero = false;
  /// What could be added to the text's coordinates to give the screen's.
  std::vector<Point> possible_shifts;
  /// Those that the text's margins and status line bear out. All, if they bear out none.
  std::vector<Point> likely_shifts;

  [[nodiscard]] char at(int x, int y) const;
};

/// Refuses a text that has no room, or that cannot be a first level.
[[nodiscard]] Pasted read_pasted(std::string_view text);

/// A monster or the hero.
[[nodiscard]] constexpr bool is_actor(char glyph) { return glyph >= '@' && glyph <= 'Z'; }

[[nodiscard]] Room shifted(Room room, Point shift);

/// The index of the plot that a room on the screen lies in.
[[nodiscard]] std::uint32_t plot_of(const Room& room);

enum class Fit : std::uint8_t {
  none,
  /// If some have moved, and things have been picked up or dropped.
  after_play,
  exact
};

[[nodiscard]] Fit fit_of(const Pasted& pasted, Point shift, const Level& level);

}  // namespace reseed::tools::rogue_cli
