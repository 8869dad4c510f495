#pragma once

#include <cstdint>

#include "grid.hpp"
#include "lfsr.hpp"
#include "number.hpp"

// The stages of GenerateLandscape, in the order that the game runs them.
namespace reseed::sentinel {

/// Discards 81 draws, then draws how steep the landscape is: 14 to 36.
[[nodiscard]] int draw_height_scale(LandscapeNumber number, Lfsr& lfsr);

/// One draw a corner, from the back right to the front left.
[[nodiscard]] Grid random_heights(Lfsr& lfsr);

/// Each corner becomes the mean of itself and the next three: along x, along z, and both again.
[[nodiscard]] Grid smoothed(const Grid& heights);

/// Turns heights of 0 to 255 into altitudes of 1 to 11.
[[nodiscard]] Grid scaled(const Grid& heights, int height_scale);

/// Levels one-corner peaks and pits: along x, along z, and both again.
[[nodiscard]] Grid despiked(const Grid& altitudes);

/// Puts each tile's shape in the high nibble.
[[nodiscard]] Grid shaped(const Grid& altitudes);

/// Swaps the nibbles, which gives the table that the game plays on.
[[nodiscard]] Grid finished(const Grid& shaped_altitudes);

/// GetTileShape, from the altitudes of a tile's corners.
[[nodiscard]] constexpr std::uint8_t tile_shape(std::uint8_t front_left, std::uint8_t back_left,
                                                std::uint8_t back_right, std::uint8_t front_right) {
  // Every case is worked out and then one is chosen, so that a row of tiles needs no branch.
  const auto pick = [](bool condition, std::uint8_t yes, std::uint8_t no) {
    return static_cast<std::uint8_t>(no ^ ((yes ^ no) & -static_cast<int>(condition)));
  };
  const bool front_level = front_left == front_right;
  const bool left_level = front_left == back_left;
  const bool back_level = back_right == back_left;
  const bool right_level = back_right == front_right;
  const bool below_front = back_right < front_right;
  const bool below_left = back_right < back_left;

  const std::uint8_t front_and_left = pick(right_level, 0, pick(below_front, 3, 10));
  const std::uint8_t front_only =
      pick(back_level, pick(below_front, 1, 9), pick(right_level, pick(below_left, 6, 15), 12));
  const std::uint8_t left_only =
      pick(right_level, pick(below_left, 5, 13), pick(back_level, pick(below_front, 14, 7), 4));
  const std::uint8_t neither =
      pick(right_level, pick(back_level, pick(back_right < front_left, 11, 2), 4), 12);
  return pick(front_level, pick(left_level, front_and_left, front_only),
              pick(left_level, left_only, neither));
}

}  // namespace reseed::sentinel
