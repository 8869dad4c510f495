#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "export/record.hpp"

namespace reseed::tools {

/// `place` says where the row is in the file, such as "line 12".
using RowReader = std::function<void(const Record& row, const std::string& place)>;

/// How well some cells would serve as a header. Zero for not at all.
using HeaderScore = std::function<int(std::span<const std::string> cells)>;

/// An array of objects, one object, one object a line, or an object that wraps such an array.
void read_json_rows(std::string_view text, const HeaderScore& score, const RowReader& read);

/// The header is the best scoring of the first lines, split at commas, semicolons, tabs or bars.
/// Lines above it, empty rows, `#` comments and repeats of the header are passed over.
void read_csv_rows(std::string_view text, const HeaderScore& score, const RowReader& read);

[[nodiscard]] bool has_csv_header(std::string_view text, const HeaderScore& score);

[[nodiscard]] std::vector<std::string> columns_of(const Record& row);

}  // namespace reseed::tools
