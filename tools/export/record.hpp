#pragma once

#include <functional>
#include <string>

#include <nlohmann/json.hpp>

namespace reseed::tools {

/// One result, with its fields in order. Text, JSON and CSV are all written from this.
using Record = nlohmann::ordered_json;

using Emit = std::function<void(const Record&)>;

/// Hands out records one at a time, so that a long listing needs no memory.
using RecordStream = std::function<void(const Emit&)>;

/// Compact JSON.
[[nodiscard]] std::string to_json(const Record& value);

/// A value as a table shows it: text without quotes, nothing for null, JSON for the rest.
[[nodiscard]] std::string to_cell(const Record& value);

/// Visits a record's columns. A nested record's are named like `stairs.x`; a list is one column.
void for_each_column(const Record& record,
                     const std::function<void(const std::string&, const Record&)>& visit);

/// Streams the items of a list that is already in memory.
[[nodiscard]] RecordStream stream_of(Record list);

}  // namespace reseed::tools
