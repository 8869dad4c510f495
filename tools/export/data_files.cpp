#include "data_files.hpp"

#include <string>
#include <string_view>

#include <csv.h>

namespace reseed::tools {
namespace {

/// A spreadsheet would run such text as a formula. A negative number is safe.
bool looks_like_formula(std::string_view text) {
  return text.find_first_of("=+-@\t\r") == 0 &&
         (text[0] != '-' || text.find_first_not_of("0123456789.", 1) != std::string_view::npos);
}

void append_csv_cell(std::string& line, const Record& value) {
  std::string cell = to_cell(value);
  if (value.is_string() && looks_like_formula(cell)) {
    cell.insert(0, "'");
  }
  if (value.is_number() || cell.find_first_of("\",;\t\r\n ") == std::string::npos) {
    line += cell;
  } else {
    const std::size_t start = line.size();
    const std::size_t room = 2 * cell.size() + 2;
    line.resize(start + room);
    line.resize(start + csv_write(&line[start], room, cell.data(), cell.size()));
  }
  line += ',';
}

}  // namespace

void write_json(const RecordStream& records, Sink& sink) {
  bool first = true;
  records([&](const Record& record) {
    sink.write(first ? "[\n" : ",\n");
    sink.write(to_json(record));
    first = false;
  });
  sink.write(first ? "[]\n" : "\n]\n");
}

void write_csv(const RecordStream& records, Sink& sink) {
  bool first = true;
  std::string lines;
  records([&](const Record& record) {
    lines.clear();
    if (first) {
      for_each_column(record, [&](const std::string& name, const Record& /*value*/) {
        append_csv_cell(lines, name);
      });
      lines.back() = '\n';
      first = false;
    }
    for_each_column(record, [&](const std::string& /*name*/, const Record& value) {
      append_csv_cell(lines, value);
    });
    lines.back() = '\n';
    sink.write(lines);
  });
}

}  // namespace reseed::tools
