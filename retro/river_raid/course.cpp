#include <algorithm>
#include <cstddef>

#include "section.hpp"

// The course changes once for each pair of blocks: the first bends, and the second runs straight.
namespace reseed::river_raid {
namespace {

constexpr std::size_t pairs_a_section = blocks_a_section / 2;
constexpr std::uint8_t canal_pattern = 7;
constexpr std::uint8_t bridge_pattern = 12;

/// An island starts or ends with a chance of one in four, and always ends before the bridge.
constexpr Island next_island(Island island, Lfsr lfsr, bool last_chance) {
  const bool turns = (lfsr.low() & 0x30) == 0;
  if (island == Island::present) {
    return turns || last_chance ? Island::closing : Island::present;
  }
  if (last_chance || island == Island::closing) {
    return Island::none;
  }
  if (island == Island::opening) {
    return Island::present;
  }
  return turns ? Island::opening : Island::none;
}

/// Rolls out of range are moved in, not drawn again, so the ends of the range are the likeliest.
constexpr std::uint8_t winding_pattern(Island island, Lfsr lfsr, Level level) {
  const int roll = lfsr.low() & 15;
  const int most = level.is_gentle() ? 8 : island == Island::present ? 13 : 14;
  const bool is_open = island == Island::opening || island == Island::closing;
  return static_cast<std::uint8_t>(is_open ? 0 : std::min(roll < 2 ? roll + 2 : roll, most));
}

}  // namespace

Section lay_course(Checkpoint start) {
  Section section{start};
  const bool straight = start.level.is_straight();
  Lfsr lfsr = start.lfsr;
  Island island = Island::none;
  std::uint8_t pattern = bridge_pattern;
  for (std::size_t pair = 0; pair < pairs_a_section; ++pair) {
    const std::uint8_t previous = pattern;
    lfsr = lfsr.stepped();
    if (pair == pairs_a_section - 1) {
      island = Island::none;
      pattern = bridge_pattern;
    } else if (straight) {
      pattern = canal_pattern;
    } else {
      island = next_island(island, lfsr, pair == pairs_a_section - 2);
      pattern = winding_pattern(island, lfsr, start.level);
    }
    section.blocks[2 * pair] = {lfsr, island, previous, pattern, straight};
    lfsr = lfsr.stepped();
    section.blocks[2 * pair + 1] = {lfsr, island, pattern, pattern, straight};
  }
  // The land beyond the road already has the next section's colour.
  section.blocks.back().bright = !straight;
  return section;
}

}  // namespace reseed::river_raid
