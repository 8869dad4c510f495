#pragma once

#include <cstddef>
#include <map>
#include <string_view>

#include "columns.hpp"

namespace reseed::tools {

/// Tests that must all hold, by the stage of generation that each needs. A seed that fails an
/// early one is never generated further.
using Condition = std::map<std::size_t, Column<Numbers>>;

/// Refuses a mistake with a pointer to its column.
[[nodiscard]] Condition compile_condition(std::string_view text, const FieldList& fields);

}  // namespace reseed::tools
