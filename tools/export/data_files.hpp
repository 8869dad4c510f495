#pragma once

#include "record.hpp"
#include "sink.hpp"

namespace reseed::tools {

/// A JSON array, one record a line.
void write_json(const RecordStream& records, Sink& sink);

/// RFC 4180, with a header from the first record. A list is JSON in one cell.
void write_csv(const RecordStream& records, Sink& sink);

}  // namespace reseed::tools
