#include <algorithm>
#include <utility>

#include <csv.h>

#include "cli/core/input_file.hpp"
#include "dump_reader.hpp"
#include "export/refuse.hpp"

namespace reseed::tools {
namespace {

using Cells = std::vector<std::string>;

/// libcsv, fed a line at a time. A quoted cell can span several.
class CsvParser {
 public:
  explicit CsvParser(char separator) {
    csv_init(&parser_, CSV_STRICT | CSV_REPALL_NL);
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser_, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });
  }
  ~CsvParser() { csv_free(&parser_); }
  CsvParser(const CsvParser&) = delete;
  CsvParser& operator=(const CsvParser&) = delete;

  /// False for a misplaced quote.
  bool feed(std::string_view line) { return parse(line) && parse("\n"); }
  [[nodiscard]] bool has_row() const { return has_row_; }

  Cells take_row() {
    has_row_ = false;
    return std::exchange(cells_, {});
  }

 private:
  bool parse(std::string_view text) {
    const auto on_cell = [](void* bytes, std::size_t size, void* self) {
      static_cast<CsvParser*>(self)->cells_.emplace_back(
          std::string_view{static_cast<const char*>(bytes), size});
    };
    const auto on_row = [](int /*end*/, void* self) {
      static_cast<CsvParser*>(self)->has_row_ = true;
    };
    return csv_parse(&parser_, text.data(), text.size(), on_cell, on_row, this) == text.size();
  }

  csv_parser parser_{};
  Cells cells_;
  bool has_row_ = false;
};

struct Header {
  Cells names;
  char separator = ',';
  std::size_t line = 0;
  std::string_view body;
};

/// Where no line scores, the one with most cells is taken, so that an error can quote it.
Header find_header(std::string_view text, const HeaderScore& score) {
  constexpr std::size_t lines_to_try = 100;
  Header best;
  std::pair<int, std::size_t> best_rank{0, 0};
  for (std::size_t line = 1; line <= lines_to_try && !text.empty() && best_rank.first == 0;
       ++line) {
    const std::string_view candidate = take_line(text);
    for (const char separator : {',', ';', '\t', '|'}) {
      CsvParser parser{separator};
      Cells cells = parser.feed(candidate) && parser.has_row() ? parser.take_row() : Cells{};
      if (const std::pair rank{score(cells), cells.size()}; rank > best_rank) {
        best_rank = rank;
        best = {std::move(cells), separator, line, text};
      }
    }
  }
  return best;
}

/// A cell under no name is kept as "column N", so that it is reported as not checked.
Record row_of(const Cells& names, Cells cells, const std::string& place) {
  Record::object_t row;
  row.reserve(names.size());
  cells.resize(std::max(cells.size(), names.size()));
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (i < names.size() && !names[i].empty()) {
      row.emplace_back(names[i], std::move(cells[i]));
    } else if (i < names.size() && !cells[i].empty()) {
      row.emplace_back(fmt::format("column {}", i + 1), std::move(cells[i]));
    } else if (!cells[i].empty()) {
      refuse("{} has {} cells but the header has {}: is a separator inside a cell not quoted?",
             place, cells.size(), names.size());
    }
  }
  return row;
}

}  // namespace

bool has_csv_header(std::string_view text, const HeaderScore& score) {
  return score(find_header(text, score).names) > 0;
}

void read_csv_rows(std::string_view text, const HeaderScore& score, const RowReader& read) {
  Header header = find_header(text, score);
  CsvParser parser{header.separator};
  std::size_t row_start = header.line + 1;
  std::size_t line = row_start;
  for (; !header.body.empty(); ++line) {
    const std::string_view content = take_line(header.body);
    if (line == row_start && without_comment(content).empty()) {
      ++row_start;
      continue;
    }
    if (!parser.feed(content)) {
      refuse("line {} has a misplaced quote", line);
    }
    if (parser.has_row()) {
      const std::string place = fmt::format("line {}", std::exchange(row_start, line + 1));
      Cells cells = parser.take_row();
      if (cells != header.names && !std::ranges::all_of(cells, &std::string::empty)) {
        read(row_of(header.names, std::move(cells), place), place);
      }
    }
  }
  if (line != row_start) {
    refuse("line {} opens a quote that is never closed", row_start);
  }
}

}  // namespace reseed::tools
