#pragma once

#include <string_view>

#include "record.hpp"
#include "sink.hpp"

namespace reseed::tools {

/// A JSON object: the fields of `head`, then a list that is too long to hold in memory.
void write_json(Record head, std::string_view list_name, const RecordStream& list, Sink& sink);

}  // namespace reseed::tools
