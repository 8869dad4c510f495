#pragma once

#include <array>
#include <cstdint>

#include "block.hpp"
#include "checkpoint.hpp"

namespace reseed::river_raid {

/// The river from one bridge to the next. The last block is the bridge.
struct Section {
  Checkpoint start{};
  std::array<Block, blocks_a_section> blocks{};

  /// Where the next section starts.
  [[nodiscard]] constexpr Checkpoint end() const {
    return {blocks.back().lfsr, start.level.skipped(1)};
  }

  constexpr bool operator==(const Section&) const = default;
};

/// The first stage: everything but the objects.
[[nodiscard]] Section lay_course(Checkpoint start);

/// The second stage: one object for each block.
void place_objects(Section& section);

/// Both stages. Section n of the real river is `generate(Checkpoint{}.skipped(n - 1))`.
[[nodiscard]] Section generate(Checkpoint start);

/// How a river repeats: after `lead_in` sections, the next `period` come round for ever.
struct Repetition {
  std::uint32_t lead_in = 0;
  std::uint32_t period = 0;
};

/// Follows the river, section by section, until a checkpoint comes again.
[[nodiscard]] Repetition repetition_of(Checkpoint start);

}  // namespace reseed::river_raid
