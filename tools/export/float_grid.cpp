#include "float_grid.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <fstream>
#include <numeric>
#include <optional>
#include <string>

#include <fmt/format.h>

#include "png_encoder.hpp"
#include "refuse.hpp"

namespace reseed::tools {
namespace {

static_assert(std::endian::native == std::endian::little, "rows are written as they are in memory");

template <class T>
std::string_view bytes_in(std::span<const T> values) {
  return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

/// Hands out the rows in 16 bits. Values outside the range stop at its ends.
void stream_levels(const FloatGrid& grid,
                   const std::function<void(std::span<const std::uint16_t>)>& emit) {
  const double low = grid.low;
  const double scale = grid.high > low ? 65535 / (grid.high - low) : 0;
  std::vector<std::uint16_t> levels;
  grid.rows([&](std::span<const float> rows) {
    levels.resize(rows.size());
    std::ranges::transform(rows, levels.begin(), [low, scale](float value) {
      return static_cast<std::uint16_t>(
          std::min(65535.0, std::max(0.0, (value - low) * scale + 0.5)));
    });
    emit(levels);
  });
}

}  // namespace

std::size_t FloatGrid::row_count() const {
  return std::accumulate(size.begin() + 1, size.end(), std::size_t{1}, std::multiplies{});
}

void write_npy(const FloatGrid& grid, Sink& sink) {
  std::string header = fmt::format("{{'descr': '<f4', 'fortran_order': False, 'shape': ({}{}), }}",
                                   fmt::join(grid.size.rbegin(), grid.size.rend(), ", "),
                                   grid.size.size() == 1 ? "," : "");
  // With the ten bytes before it and its newline, the header ends on a multiple of 64.
  header.append(63 - (10 + header.size()) % 64, ' ').push_back('\n');
  const auto length = static_cast<std::uint16_t>(header.size());
  sink.write({"\x93NUMPY\x01\x00", 8});
  sink.write(bytes_in(std::span{&length, 1}));
  sink.write(header);
  grid.rows([&sink](std::span<const float> rows) { sink.write(bytes_in(rows)); });
}

void write_png16(const FloatGrid& grid, Sink& sink) {
  PngEncoder png{grid.width(), grid.row_count(), PngEncoder::Pixel::grey16, sink};
  stream_levels(grid, [&](std::span<const std::uint16_t> levels) {
    for (std::size_t start = 0; start < levels.size(); start += grid.width()) {
      png.write_row(std::as_bytes(levels.subspan(start, grid.width())));
    }
  });
}

void write_r16(const FloatGrid& grid, Sink& sink) {
  // A pipe or a device has no place beside it.
  std::optional<Sink> sidecar;
  const std::filesystem::path& path = sink.path();
  if (path.has_extension() && (!exists(path) || is_regular_file(path))) {
    const auto beside = std::filesystem::path{path}.replace_extension(".json");
    // The user did not name this file, so only an earlier sidecar may be replaced.
    if (exists(beside) && !Record::parse(std::ifstream{beside}, nullptr, false).contains("bbp")) {
      refuse("{} is in the way of the sidecar of {}: move it, or choose another name",
             beside.string(), path.string());
    }
    sidecar.emplace(beside);
  }
  stream_levels(grid, [&](std::span<const std::uint16_t> levels) { sink.write(bytes_in(levels)); });
  if (sidecar) {
    // The first three names are those that Unreal Engine reads, with its spelling of "bbp".
    Record record{{"width", grid.width()},  {"height", grid.row_count()}, {"bbp", 16},
                  {"byte_order", "little"}, {"size", grid.size},          {"low", grid.low},
                  {"high", grid.high}};
    record.update(grid.description);
    sidecar->write(to_json(record) + "\n");
    sidecar->commit();
  }
}

Result& offer_grid(Result& result, const FloatGrid& grid) {
  return result.offer("npy", [grid](Sink& sink) { write_npy(grid, sink); })
      .offer("png", [grid](Sink& sink) { write_png16(grid, sink); })
      .offer("r16", [grid](Sink& sink) { write_r16(grid, sink); })
      .offer("exr", [grid](Sink& sink) { write_exr(grid, sink); });
}

}  // namespace reseed::tools
