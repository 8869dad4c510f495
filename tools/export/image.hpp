#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "sink.hpp"

namespace reseed::tools {

/// sRGB.
struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  constexpr bool operator==(const Colour&) const = default;
};

/// 0xRRGGBB, opaque.
[[nodiscard]] constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
          static_cast<std::uint8_t>(hex)};
}

/// From `from` at 0 to `to` at 1.
[[nodiscard]] Colour blend(Colour from, Colour to, double amount);

/// Rows of anything, top row first.
template <class T>
class Raster {
 public:
  Raster(int width, int height, const T& fill = {})
      : width_{width}, height_{height}, cells_(index(0, height), fill) {}

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] bool contains(int x, int y) const {
    return x >= 0 && y >= 0 && x < width_ && y < height_;
  }
  [[nodiscard]] T& at(int x, int y) { return cells_[index(x, y)]; }
  [[nodiscard]] const T& at(int x, int y) const { return cells_[index(x, y)]; }
  [[nodiscard]] std::span<T> cells() { return cells_; }
  [[nodiscard]] std::span<const T> cells() const { return cells_; }

 private:
  [[nodiscard]] std::size_t index(int x, int y) const {
    return static_cast<std::size_t>(y) * static_cast<std::size_t>(width_) +
           static_cast<std::size_t>(x);
  }

  int width_;
  int height_;
  std::vector<T> cells_;
};

using Image = Raster<Colour>;

/// A picture made a row at a time, top row first, for those too tall to hold in memory.
struct Scanlines {
  int width = 0;
  int height = 0;
  std::function<void(int y, std::span<Colour> row)> paint;
};

void write_png(const Scanlines& picture, Sink& sink);
void write_png(const Image& image, Sink& sink);

}  // namespace reseed::tools
