#include "banks.hpp"

namespace reseed::river_raid {
namespace {

using Column = std::array<std::uint8_t, lines_a_block>;

/// How many steps land can have moved by each line: one for every two lines.
constexpr Column steps_from(int first_line) {
  Column steps{};
  for (int y = 0; y < lines_a_block; ++y) {
    const int distance = std::max(y - first_line, first_line - y);
    steps[static_cast<std::size_t>(y)] = static_cast<std::uint8_t>(1 + distance / 2);
  }
  return steps;
}

}  // namespace

// The cartridge slides a window over bitmaps of ramps. It comes to this: land grows at the start
// of a block and shrinks at its end. Bytes throughout let the compiler do all lines at once.
Banks banks_of(const Block& block) {
  constexpr Column since_start = steps_from(0);
  constexpr Column until_end = steps_from(lines_a_block - 1);
  const std::uint8_t most = std::max(block.previous_pattern, block.pattern);
  const std::uint8_t in_the_middle = block.has_island() ? 0xFF : 0;
  Banks banks;
  for (std::size_t y = 0; y < lines_a_block; ++y) {
    const auto grown = static_cast<std::uint8_t>(block.previous_pattern + since_start[y]);
    const auto shrunk = static_cast<std::uint8_t>(block.pattern + until_end[y]);
    const std::uint8_t land = std::min(std::min(grown, shrunk), most);
    banks.bank[y] = static_cast<std::uint8_t>(bank_width(land & ~in_the_middle));
    banks.island[y] = static_cast<std::uint8_t>(island_width(land & in_the_middle));
  }
  banks.ground.fill(block.bright ? Ground::bright_grass : Ground::dark_grass);
  if (block.object.shape == Shape::bridge) {
    std::fill_n(banks.ground.begin(), road_lines, Ground::road);
  }
  return banks;
}

}  // namespace reseed::river_raid
