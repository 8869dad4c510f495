#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "sink.hpp"

struct spng_ctx;

namespace reseed::tools {

/// Writes a PNG a row at a time, top row first. The last row ends the file.
class PngEncoder {
 public:
  /// A grey pixel is a std::uint16_t in the machine's own byte order.
  enum class Pixel : std::uint8_t { rgba8, grey16 };

  PngEncoder(std::size_t width, std::size_t height, Pixel pixel, Sink& sink);
  PngEncoder(const PngEncoder&) = delete;
  PngEncoder& operator=(const PngEncoder&) = delete;

  void write_row(std::span<const std::byte> row);

 private:
  void check(int status);

  Sink& sink_;
  /// An exception must not unwind through libspng, so the bytes wait here until it returns.
  std::string encoded_;
  std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> png_;
};

}  // namespace reseed::tools
