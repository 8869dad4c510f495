#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "block.hpp"

namespace reseed::river_raid {

inline constexpr int screen_width = 160;
inline constexpr int lines_a_block = 32;
/// The road over a bridge fills this many of its block's first lines.
inline constexpr int road_lines = 26;

enum class Ground : std::uint8_t { dark_grass, bright_grass, road };

/// The width in pixels of each bank, where `pattern` lies along the banks.
[[nodiscard]] constexpr int bank_width(int pattern) { return 16 + 4 * pattern; }

/// The width in pixels of the island, where `pattern` lies in the middle.
[[nodiscard]] constexpr int island_width(int pattern) { return 8 * pattern; }

/// A block's land as the console draws it, line by line in the direction of flight. Each line is
/// the same from the left as from the right.
struct Banks {
  /// The width in pixels of each of the two banks.
  std::array<std::uint8_t, lines_a_block> bank{};
  /// The width in pixels of the island, or 0.
  std::array<std::uint8_t, lines_a_block> island{};
  std::array<Ground, lines_a_block> ground{};

  [[nodiscard]] constexpr bool is_land(int x, int y) const {
    const auto line = static_cast<std::size_t>(y);
    const int from_edge = std::min(x, screen_width - 1 - x);
    return from_edge < bank[line] || from_edge >= (screen_width - island[line]) / 2;
  }

  constexpr bool operator==(const Banks&) const = default;
};

[[nodiscard]] Banks banks_of(const Block& block);

}  // namespace reseed::river_raid
