#pragma once

#include <vector>

#include "cli/core/group.hpp"
#include "fields.hpp"

namespace reseed::tools::rogue_cli {

[[nodiscard]] std::vector<Dataset> datasets();

// Commands and the keys of dumps share these readers.

/// `name` is "--version" for a command, and has no dashes for a key.
[[nodiscard]] Parameter version_parameter(std::string name);
[[nodiscard]] Version version_in(const Arguments& arguments);
/// The game's seed is a signed number, so a negative one is taken too.
[[nodiscard]] std::uint32_t word_in(const Arguments& arguments, std::string_view name);
[[nodiscard]] std::uint32_t depth_in(const Arguments& arguments);
/// From `state`, `depth`, `food` and `deepest`.
[[nodiscard]] State state_in(const Arguments& arguments, bool has_amulet, bool genocide_made);

/// Refuses, with the cause, where the original would hang.
[[nodiscard]] Level level_or_refuse(const State& state, Version version);

}  // namespace reseed::tools::rogue_cli
