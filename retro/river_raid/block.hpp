#pragma once

#include <cstdint>

#include "lfsr.hpp"

// The enumerators have the values that the original keeps in RAM.
namespace reseed::river_raid {

enum class Shape : std::uint8_t {
  plane = 4,
  helicopter = 5,
  /// A helicopter in its other animation frame. It stands in for a ship that would not fit.
  helicopter_for_ship = 6,
  ship = 7,
  bridge = 8,
  house = 9,
  fuel = 10,
};

enum class Direction : std::uint8_t { right = 0, left = 8 };

/// An object as its block is made. Enemies move later, at times that depend on play.
struct Object {
  Shape shape = Shape::house;
  /// The left edge, in pixels, as the game reckons it.
  std::uint8_t x = 0;
  Direction direction = Direction::right;

  [[nodiscard]] constexpr int width() const {
    return shape == Shape::bridge ? 32 : shape == Shape::ship || shape == Shape::house ? 16 : 8;
  }

  [[nodiscard]] constexpr bool is_enemy() const { return shape <= Shape::ship; }

  constexpr bool operator==(const Object&) const = default;
};

/// The river opens to its full width before an island, and again as the island closes.
enum class Island : std::uint8_t { none = 0, opening = 0x40, present = 0xC0, closing = 0x80 };

/// 32 lines of river, with one object.
struct Block {
  /// After this block's step.
  Lfsr lfsr{};
  Island island = Island::none;
  /// A pattern is an amount of land, 0 to 14, in steps of 4 pixels on each half of the screen.
  /// The block bends from the previous pattern to its own.
  std::uint8_t previous_pattern = 0;
  std::uint8_t pattern = 0;
  /// Which of the two greens the land has.
  bool bright = false;
  Object object{};

  /// Whether the land grows from the middle of the screen, and not from the banks.
  [[nodiscard]] constexpr bool has_island() const { return island >= Island::closing; }

  constexpr bool operator==(const Block&) const = default;
};

}  // namespace reseed::river_raid
