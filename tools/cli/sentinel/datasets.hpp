#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/core/group.hpp"
#include "fields.hpp"

namespace reseed::tools::sentinel_cli {

[[nodiscard]] std::vector<Dataset> datasets();
[[nodiscard]] SearchSpace search_space();

/// The tile table alone, or all of a BBC Micro's RAM, as a row of the dataset of stages.
[[nodiscard]] Record read_memory(std::string_view bytes, const Arguments& keys);

/// The tile table, byte for byte as the game holds it.
[[nodiscard]] std::string memory_of(const Grid& grid);

[[nodiscard]] Snapshot snapshot_at(LandscapeNumber number, const Arguments& arguments);

}  // namespace reseed::tools::sentinel_cli
