#pragma once

#include <vector>

#include "cli/core/group.hpp"
#include "fields.hpp"

namespace reseed::tools::river_cli {

/// Every section has a number in this range.
inline constexpr Range section_numbers{1, std::numeric_limits<std::uint64_t>::max()};

/// The options that choose a river, and the river that they chose.
[[nodiscard]] Parameter seed_option();
[[nodiscard]] Parameter first_level_option();
[[nodiscard]] Checkpoint source_in(const Arguments& options);

[[nodiscard]] std::vector<Dataset> datasets();
[[nodiscard]] std::vector<SearchSpace> search_spaces();

}  // namespace reseed::tools::river_cli
