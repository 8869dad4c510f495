#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "cli/core/group.hpp"

namespace reseed::tools {

struct Difference {
  std::string stage;
  /// Down to the first differing value, as in `objects[3].timer`.
  std::string field;
  Record theirs;
  Record ours;
};

struct Comparison {
  /// At most one a column, in the order of generation.
  std::vector<Difference> differences;
  /// The names of our fields that were checked. Keys do not count.
  std::set<std::string> compared;
  /// Their names that are none of ours.
  std::set<std::string> ignored;
};

/// How many of the columns a dataset knows. Zero if they lack a key, or have nothing but keys.
[[nodiscard]] int fit(const Dataset& dataset, std::span<const std::string> columns,
                      const Arguments& preset);

/// A row's keys. Those that it lacks come from `preset`, then from their fallbacks.
[[nodiscard]] Arguments keys_of(const Dataset& dataset, const Record& row, const Arguments& preset);

/// Such as "galaxy 1, index 7".
[[nodiscard]] std::string case_name(const Dataset& dataset, const Arguments& keys);

[[nodiscard]] Comparison compare(const Dataset& dataset, const Record& theirs, const Record& ours);

}  // namespace reseed::tools
