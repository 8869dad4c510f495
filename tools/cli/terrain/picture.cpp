#include "picture.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <vector>

#include "cli/core/bands.hpp"
#include "export/png_encoder.hpp"

namespace reseed::tools::terrain_cli {
namespace {

void write_picture(const Picture& picture, Sink& sink) {
  static_assert(sizeof(Colour) == sizeof(float), "a band carries a pixel in place of each float");
  const std::size_t width = picture.width;
  const auto paint_band = [&](std::size_t first_row, std::span<float> band) {
    // A few rows at a time, so that what a painter works from stays in the cache.
    const std::size_t most = std::max<std::size_t>(4, 16384 / width) * width;
    std::vector<Colour> pixels;
    for (std::size_t done = 0; done < band.size(); done += most) {
      pixels.resize(std::min(most, band.size() - done));
      picture.paint(first_row + done / width, pixels);
      std::memcpy(&band[done], pixels.data(), pixels.size() * sizeof(Colour));
    }
  };
  PngEncoder png{width, picture.height, PngEncoder::Pixel::rgba8, sink};
  in_bands("Painting", width, picture.height, paint_band)([&](std::span<const float> band) {
    for (std::size_t start = 0; start < band.size(); start += width) {
      png.write_row(std::as_bytes(band.subspan(start, width)));
    }
  });
}

Colour mean_of(std::span<const Colour> pixels) {
  std::array<std::size_t, 3> sums{};
  for (const Colour pixel : pixels) {
    sums = {sums[0] + pixel.red, sums[1] + pixel.green, sums[2] + pixel.blue};
  }
  const auto mean = [&](std::size_t i) {
    return static_cast<std::uint8_t>(sums[i] / pixels.size());
  };
  return {mean(0), mean(1), mean(2)};
}

}  // namespace

void print_picture(Page& page, const Picture& picture) {
  const std::size_t skip = (std::max(picture.width, picture.height) + 79) / 80;
  const auto shrunk = [skip](std::size_t size) {
    return static_cast<int>((size + skip - 1) / skip);
  };
  Image image{shrunk(picture.width), shrunk(picture.height)};
  std::vector<Colour> row(picture.width);
  for (int y = 0; y < image.height(); ++y) {
    picture.paint(static_cast<std::size_t>(y) * skip, row);
    for (int x = 0; x < image.width(); ++x) {
      const std::size_t start = static_cast<std::size_t>(x) * skip;
      image.at(x, y) = mean_of(std::span{row}.subspan(start, std::min(skip, row.size() - start)));
    }
  }
  page.picture(image);
}

Result& offer_picture(Result& result, const std::function<Picture()>& make) {
  return result.offer("png", [make](Sink& sink) { write_picture(make(), sink); })
      .text([make](Page& page) { print_picture(page, make()); });
}

}  // namespace reseed::tools::terrain_cli
