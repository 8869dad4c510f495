#include "image.hpp"

#include <algorithm>
#include <cmath>

#include "png_encoder.hpp"

namespace reseed::tools {

Colour blend(Colour from, Colour to, double amount) {
  const auto mix = [share = std::clamp(amount, 0.0, 1.0)](int a, int b) {
    return static_cast<std::uint8_t>(std::lround(a + (b - a) * share));
  };
  return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue),
          mix(from.alpha, to.alpha)};
}

void write_png(const Scanlines& picture, Sink& sink) {
  const auto width = static_cast<std::size_t>(picture.width);
  PngEncoder png{width, static_cast<std::size_t>(picture.height), PngEncoder::Pixel::rgba8, sink};
  std::vector<Colour> row(width);
  for (int y = 0; y < picture.height; ++y) {
    picture.paint(y, row);
    png.write_row(std::as_bytes(std::span{row}));
  }
}

void write_png(const Image& image, Sink& sink) {
  const auto copy_row = [&image](int y, std::span<Colour> row) {
    std::copy_n(&image.at(0, y), row.size(), row.begin());
  };
  write_png(Scanlines{image.width(), image.height(), copy_row}, sink);
}

}  // namespace reseed::tools
