#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "cli/core/group.hpp"

// What a search and a merge have in common: which fields to show, and how to give the answer.
namespace reseed::tools {

struct Totals {
  std::uint64_t searched = 0;
  std::uint64_t matches = 0;
  std::uint64_t skipped = 0;
};

/// --fields and --count.
[[nodiscard]] std::vector<Parameter> report_parameters();

/// Empty with --count.
[[nodiscard]] FieldList shown_fields(const SearchSpace& space, const Arguments& arguments);

/// `search` emits the matches, and returns the totals. `label` starts the line that sums it up.
[[nodiscard]] Result report_search(const std::function<Totals(const Emit&)>& search,
                                   const Arguments& arguments, const std::string& label);

/// The named space of a game, or its first.
[[nodiscard]] SearchSpace find_space(const std::string& game, const Arguments& arguments);

[[nodiscard]] Command merge_command();

}  // namespace reseed::tools
