#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "image.hpp"
#include "record.hpp"
#include "sink.hpp"

namespace reseed::tools {

/// One place on a terminal map. It must read well without its colours too.
struct Cell {
  std::string glyph = " ";
  std::optional<Colour> ink{};
  std::optional<Colour> paper{};
};

using CellGrid = Raster<Cell>;

/// Text for people: in colour on a terminal, unless NO_COLOR is set.
class Page {
 public:
  explicit Page(Sink& sink);

  void line(std::string_view text = {});
  void heading(std::string_view text);
  /// One line a field.
  void fields(const Record& record);
  /// One line a record, in columns.
  void table(const RecordStream& records);
  /// On a terminal each line shows as it comes, so its columns may widen on the way.
  void live_table(const RecordStream& records);
  void grid(const CellGrid& cells);
  /// Two pixels a character, one above the other. Without colour, a ramp of brightness.
  void picture(const Image& image);

  [[nodiscard]] bool has_colour() const { return has_colour_; }

 private:
  Sink& sink_;
  bool has_colour_;
};

}  // namespace reseed::tools
