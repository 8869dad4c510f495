#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "export/record.hpp"

// The many ways in which programs and spreadsheets spell one name or one value.
namespace reseed::tools {

/// `Tech Level`, `techLevel` and `tech_level` are one name.
[[nodiscard]] bool same_name(std::string_view a, std::string_view b);

/// Splits `rooms[2].x` into rooms, 2 and x.
[[nodiscard]] std::vector<std::string_view> path_steps(std::string_view column);

/// A key as Arguments would read it: `1,024` and `1024.0` become `1024`.
[[nodiscard]] std::string key_text(const Record& value);

/// Whether `theirs` is a spelling of our number, flag, text or null.
[[nodiscard]] bool same_scalar(const Record& theirs, const Record& ours, bool any_case);

[[nodiscard]] bool is_blank(const Record& value);

}  // namespace reseed::tools
