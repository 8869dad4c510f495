#include <algorithm>
#include <array>
#include <cstddef>

#include "banks.hpp"
#include "section.hpp"

// The original adds and subtracts with whatever carry its last instruction left. Those carries
// are folded into the constants here, which therefore differ by one from the cartridge's.
namespace reseed::river_raid {
namespace {

constexpr Object bridge{Shape::bridge, 63, Direction::right};

constexpr Object make_object(Shape shape, int x, bool faces_left) {
  return {shape, static_cast<std::uint8_t>(x),
          faces_left && shape != Shape::fuel ? Direction::left : Direction::right};
}

/// One bit picks both the side of the river and the direction.
constexpr bool coin(const Block& block) { return (block.lfsr.low() & 0x80) != 0; }

/// Extra pixels between an object and the shore.
constexpr int clearance(Level level) { return level.is_gentle() ? 6 : 0; }

/// Enemies take 51% of the blocks at level 1 and 88% at level 48. Fuel and houses share the rest.
constexpr Shape choose_shape(Lfsr lfsr, Level level) {
  constexpr std::array enemies{Shape::ship,       Shape::helicopter, Shape::ship,
                               Shape::helicopter, Shape::plane,      Shape::ship,
                               Shape::helicopter, Shape::helicopter};
  if (lfsr.high() > 126 - 2 * level.number()) {
    return enemies[static_cast<std::size_t>(lfsr.high() & (level.has_planes() ? 7 : 1))];
  }
  return (lfsr.low() & 0x40) != 0 ? Shape::house : Shape::fuel;
}

constexpr Object house_by_canal(const Block& block) {
  const int roll = block.lfsr.low() & 31;
  return make_object(Shape::house, roll + (roll < 16 ? 9 : 102), coin(block));
}

constexpr Object house_by_winding_river(const Block& block) {
  // ShapePosTab: the pattern alone decides which bank has the house.
  constexpr std::array<std::uint8_t, 15> on_bank{143, 141, 7,   10, 132, 13, 128, 18,
                                                 124, 22,  120, 26, 116, 30, 112};
  constexpr int on_island = 71;
  const std::size_t least_land = std::min(block.previous_pattern, block.pattern);
  const bool has_room = block.has_island() && least_land > 0;
  return make_object(Shape::house, has_room ? on_island : on_bank[least_land], coin(block));
}

/// Anywhere across the water. Rolls that would touch the right bank all stop beside it.
constexpr Object in_canal(Shape shape, const Block& block, Level level) {
  const int rolled = 46 + clearance(level) + (block.lfsr.low() & 63);
  const int rightmost = (shape == Shape::ship ? 97 : 106) - clearance(level);
  return make_object(shape, std::min(rolled, rightmost), coin(block));
}

/// Beside a bank or the island, facing the open water.
constexpr Object by_the_shore(Shape shape, const Block& block, Level level) {
  const int most_land = std::max(block.previous_pattern, block.pattern);
  if (shape == Shape::ship && most_land > (block.has_island() ? 10 : 13)) {
    shape = Shape::helicopter_for_ship;
  }
  const bool by_island = block.has_island() && most_land > 0;
  // Where land ends and water starts, from the left. The other shore is its mirror image.
  const int shore =
      by_island ? (screen_width + island_width(most_land)) / 2 : bank_width(most_land);
  const bool faces_left = coin(block) != by_island;
  const int room = shape == Shape::ship ? 20 : shape == Shape::fuel ? 9 : 10;
  const int x =
      faces_left ? screen_width - shore - room - clearance(level) : shore + 2 + clearance(level);
  return make_object(shape, x, faces_left);
}

constexpr Object place(Shape shape, const Block& block, Level level) {
  if (shape == Shape::house) {
    return level.is_straight() ? house_by_canal(block) : house_by_winding_river(block);
  }
  const bool is_canal = level.is_straight() && block.pattern == block.previous_pattern;
  return is_canal ? in_canal(shape, block, level) : by_the_shore(shape, block, level);
}

}  // namespace

void place_objects(Section& section) {
  const Level level = section.start.level;
  for (std::size_t i = 0; i + 1 < section.blocks.size(); ++i) {
    Block& block = section.blocks[i];
    // A new life starts at the first block, so that holds nothing that could be in the way.
    block.object = place(i == 0 ? Shape::house : choose_shape(block.lfsr, level), block, level);
  }
  section.blocks.back().object = bridge;
}

}  // namespace reseed::river_raid
