#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "record.hpp"
#include "result.hpp"
#include "sink.hpp"

namespace reseed::tools {

/// Takes one or more whole rows.
using EmitRows = std::function<void(std::span<const float> rows)>;

/// Hands out every row in order, top row first, so that no file needs the whole grid in memory.
/// cli/core/bands.hpp makes one that runs on all threads.
using RowStream = std::function<void(const EmitRows&)>;

/// Heights or densities. In a picture, the slices of a volume stand one below another.
struct FloatGrid {
  /// Width first.
  std::vector<std::size_t> size;
  /// The values that become 0 and 65535 in 16 bits. They never depend on the data, so chunks meet.
  float low = -1;
  float high = 1;
  RowStream rows;
  /// Further fields for the sidecar of an .r16.
  Record description = Record::object();

  [[nodiscard]] std::size_t width() const { return size.front(); }
  [[nodiscard]] std::size_t row_count() const;
};

/// NumPy's format: float32 in C order, so the shape is `size` backwards.
void write_npy(const FloatGrid& grid, Sink& sink);

/// Grey, in 16 bits.
void write_png16(const FloatGrid& grid, Sink& sink);

/// Bare little-endian 16-bit values. Beside NAME.r16 goes NAME.json, with the size and the range.
void write_r16(const FloatGrid& grid, Sink& sink);

/// OpenEXR, with the values themselves in one float channel, Y. It cannot go down a pipe.
void write_exr(const FloatGrid& grid, Sink& sink);

/// Offers npy, png, r16 and exr.
Result& offer_grid(Result& result, const FloatGrid& grid);

}  // namespace reseed::tools
