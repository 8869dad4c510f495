#include "image.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <string>

#include <spng.h>

#include "refuse.hpp"

namespace reseed::tools {

Colour blend(Colour from, Colour to, double amount) {
  const auto mix = [share = std::clamp(amount, 0.0, 1.0)](int a, int b) {
    return static_cast<std::uint8_t>(std::lround(a + (b - a) * share));
  };
  return {mix(from.red, to.red), mix(from.green, to.green), mix(from.blue, to.blue),
          mix(from.alpha, to.alpha)};
}

void write_png(const Scanlines& picture, Sink& sink) {
  // An exception must not unwind through libspng, so the bytes wait here until it returns.
  std::string encoded;
  const auto collect = [](spng_ctx* /*context*/, void* user, void* bytes, std::size_t size) {
    static_cast<std::string*>(user)->append(static_cast<const char*>(bytes), size);
    return 0;
  };
  const auto check = [&](int status) {
    if (status != SPNG_OK && status != SPNG_EOI) {
      refuse("cannot make a PNG: {}", spng_strerror(status));
    }
    sink.write(encoded);
    encoded.clear();
  };
  const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> png{spng_ctx_new(SPNG_CTX_ENCODER),
                                                                spng_ctx_free};
  spng_ihdr header{};
  header.width = static_cast<std::uint32_t>(picture.width);
  header.height = static_cast<std::uint32_t>(picture.height);
  header.bit_depth = 8;
  header.color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA;
  check(spng_set_png_stream(png.get(), collect, &encoded));
  check(spng_set_ihdr(png.get(), &header));
  // Trying every filter at zlib's default level would take longer than generating the picture.
  check(spng_set_option(png.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_UP));
  check(spng_set_option(png.get(), SPNG_IMG_COMPRESSION_LEVEL, 3));
  check(spng_encode_image(png.get(), nullptr, 0, SPNG_FMT_PNG,
                          SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE));
  std::vector<Colour> row(header.width);
  for (int y = 0; y < picture.height; ++y) {
    picture.paint(y, row);
    check(spng_encode_row(png.get(), row.data(), row.size() * sizeof(Colour)));
  }
}

void write_png(const Image& image, Sink& sink) {
  const auto copy_row = [&image](int y, std::span<Colour> row) {
    std::copy_n(&image.at(0, y), row.size(), row.begin());
  };
  write_png(Scanlines{image.width(), image.height(), copy_row}, sink);
}

}  // namespace reseed::tools
