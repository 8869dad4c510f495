#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace reseed::sentinel {

/// One byte for each of the 32 x 32 tile corners. x runs left to right and z front to back.
/// Tile (x, z) has corner (x, z) at its front left, so the last row and column hold no tile.
struct Grid {
  static constexpr int side = 32;
  static constexpr std::size_t size = std::size_t{side} * side;

  /// Row by row, x fastest.
  std::array<std::uint8_t, size> bytes;

  [[nodiscard]] constexpr std::uint8_t at(int x, int z) const { return bytes[index(x, z)]; }
  [[nodiscard]] constexpr std::uint8_t& at(int x, int z) { return bytes[index(x, z)]; }

  constexpr bool operator==(const Grid&) const = default;

  [[nodiscard]] static constexpr std::size_t index(int x, int z) {
    return static_cast<std::size_t>(z) * side + static_cast<std::size_t>(x);
  }

  /// Where the game keeps a corner, counted from &0400 (GetTileData).
  [[nodiscard]] static constexpr std::size_t memory_offset(int x, int z) {
    return static_cast<std::size_t>((x & 3) << 8 | (x & 0x1C) << 3 | z);
  }
};

/// A finished corner's altitude, 1 to 11.
[[nodiscard]] constexpr int altitude_of(std::uint8_t tile) { return tile >> 4; }

/// A finished tile's shape: 0 when flat, else one of the slopes listed in docs/sentinel.md.
[[nodiscard]] constexpr int shape_of(std::uint8_t tile) { return tile & 0xF; }

}  // namespace reseed::sentinel
