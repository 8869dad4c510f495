#include <algorithm>
#include <cmath>
#include <string>

#include <fmt/format.h>

#include "cli/check/dump_reader.hpp"
#include "cli/core/input_file.hpp"
#include "commands.hpp"
#include "export/refuse.hpp"
#include "export/text_case.hpp"
#include "options.hpp"

namespace reseed::tools::noise_cli {
namespace {

/// Points that all have one number of coordinates.
struct PointList {
  std::size_t dimensions = 0;
  std::vector<Coordinate> coordinates;

  void add(std::string_view what, const std::vector<Coordinate>& position) {
    if (dimensions != 0 && position.size() != dimensions) {
      refuse("{} has {} coordinates, but the first point has {}", what, position.size(),
             dimensions);
    }
    dimensions = position.size();
    coordinates.insert(coordinates.end(), position.begin(), position.end());
  }
};

std::size_t axis_named(std::string_view column) {
  const std::string name = lower_case(std::string{trimmed(column)});
  return static_cast<std::size_t>(std::ranges::find(axis_names, name) - axis_names.begin());
}

int count_axes(std::span<const std::string> cells) {
  return static_cast<int>(std::ranges::count_if(
      cells, [](const std::string& cell) { return axis_named(cell) < axis_names.size(); }));
}

std::vector<Coordinate> position_in(const Record& row, const std::string& place) {
  std::array<const Record*, noise::max_dimensions + 1> cells{};
  std::size_t dimensions = 1;
  for (auto cell = row.begin(); cell != row.end(); ++cell) {
    const std::size_t axis = axis_named(cell.key());
    cells.at(axis) = &*cell;
    dimensions = axis < noise::max_dimensions ? std::max(dimensions, axis + 1) : dimensions;
  }
  std::vector<Coordinate> position;
  for (std::size_t axis = 0; axis < dimensions; ++axis) {
    if (cells[axis] == nullptr) {
      refuse("{} has no {}", place, axis_names[axis]);
    }
    position.push_back(coordinate_of(place, trimmed(to_cell(*cells[axis]))));
  }
  return position;
}

/// JSON or CSV with columns x, y, z and w, or else a point on each line.
void read_points(const std::string& path, PointList& points) {
  const std::string whole = to_text(read_bytes(path));
  const auto add_row = [&points](const Record& row, const std::string& place) {
    points.add(place, position_in(row, place));
  };
  if (const std::size_t start = whole.find_first_not_of(" \t\n");
      start != std::string::npos && (whole[start] == '[' || whole[start] == '{')) {
    read_json_rows(whole, count_axes, add_row);
  } else if (has_csv_header(whole, count_axes)) {
    read_csv_rows(whole, count_axes, add_row);
  } else {
    std::string_view text = whole;
    bool started = false;
    for (std::size_t number = 1; !text.empty(); ++number) {
      const std::string_view line = trimmed(without_comment(take_line(text)));
      if (line.find_first_not_of(",;") != std::string_view::npos && (started || !is_title(line))) {
        started = true;
        const std::string place = fmt::format("line {}", number);
        points.add(place, position_of(place, line));
      }
    }
  }
}

/// A number where a double holds it well, and otherwise its digits.
Record shown(const Coordinate& coordinate) {
  const auto whole = static_cast<double>(coordinate.whole);
  if (coordinate.fraction == 0) {
    return std::fabs(whole) < 0x1p53 ? Record(coordinate.whole)
                                     : Record(std::to_string(coordinate.whole));
  }
  if (std::fabs(whole) < 0x1p24) {
    return whole + coordinate.fraction;
  }
  return fmt::format("{}{}", coordinate.whole,
                     fmt::format("{:.9f}", std::fabs(coordinate.fraction)).substr(1));
}

template <std::size_t D>
Record record_at(const noise::Noise<D>& source, const Coordinate* coordinates) {
  Record record;
  std::array<std::int64_t, D> origin{};
  std::array<double, D> position{};
  for (std::size_t axis = 0; axis < D; ++axis) {
    origin[axis] = coordinates[axis].whole;
    position[axis] = coordinates[axis].fraction;
    record[std::string{axis_names[axis]}] = shown(coordinates[axis]);
  }
  const noise::Sample<D> sample = source.sample(position, origin);
  record["value"] = sample.value;
  for (std::size_t axis = 0; axis < D; ++axis) {
    record["slope_" + std::string{axis_names[axis]}] = sample.slope[axis];
  }
  return record;
}

Result run_points(const Arguments& arguments) {
  PointList points;
  for (const std::string& text : arguments.texts("point")) {
    const std::string what = fmt::format("point '{}'", text);
    points.add(what, position_of(what, text));
  }
  if (arguments.has("file")) {
    read_points(arguments.text("file"), points);
  }
  if (points.coordinates.empty()) {
    refuse("there are no points: give some as X,Y, or in a --file");
  }
  return Result{}.records(with_dimensions(points.dimensions, [&](auto dimensions) -> RecordStream {
    constexpr std::size_t D = dimensions;
    const auto all = std::make_shared<std::vector<Coordinate>>(std::move(points.coordinates));
    return [all, source = noise::Noise<D>{settings_of(arguments)}](const Emit& emit) {
      for (std::size_t start = 0; start < all->size(); start += D) {
        emit(record_at(source, &(*all)[start]));
      }
    };
  }));
}

}  // namespace

Command points_command() {
  return {"points", "The value and its derivatives at each of some points",
          with_noise_parameters(
              {repeated("point", "X[,Y[,Z[,W]]], in samples"),
               optional("--file", "More points: one a line, or CSV or JSON with x, y, z and w")}),
          run_points};
}

}  // namespace reseed::tools::noise_cli
