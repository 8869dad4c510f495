#pragma once

#include <cstdint>
#include <vector>

#include "cli/core/numbers.hpp"
#include "pasted.hpp"

namespace reseed::tools::rogue_cli {

struct Recovery {
  Version version;
  const Pasted& pasted;
  /// The places on the screen to try.
  std::vector<Point> shifts;
  Fit least_fit;
  Range seeds;
};

struct Recovered {
  std::uint32_t seed;
  Fit fit;
};

/// In order of seed. For 3.6, whose levels repeat every 2^15 seeds, only the first 2^15 are tried.
[[nodiscard]] std::vector<Recovered> recover_seeds(const Recovery& recovery);

}  // namespace reseed::tools::rogue_cli
