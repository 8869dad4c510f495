#include "png_encoder.hpp"

#include <spng.h>

#include "refuse.hpp"

namespace reseed::tools {

PngEncoder::PngEncoder(std::size_t width, std::size_t height, Pixel pixel, Sink& sink)
    : sink_{sink}, png_{spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free} {
  const auto collect = [](spng_ctx* /*context*/, void* user, void* bytes, std::size_t size) {
    static_cast<std::string*>(user)->append(static_cast<const char*>(bytes), size);
    return 0;
  };
  if (width > INT32_MAX || height > INT32_MAX) {
    refuse("a PNG has at most 2^31-1 rows and columns");
  }
  const bool grey = pixel == Pixel::grey16;
  spng_ihdr header{};
  header.width = static_cast<std::uint32_t>(width);
  header.height = static_cast<std::uint32_t>(height);
  header.bit_depth = grey ? 16 : 8;
  header.color_type = grey ? SPNG_COLOR_TYPE_GRAYSCALE : SPNG_COLOR_TYPE_TRUECOLOR_ALPHA;
  check(spng_set_png_stream(png_.get(), collect, &encoded_));
  check(spng_set_ihdr(png_.get(), &header));
  // Trying every filter at zlib's default level would take longer than generating the picture.
  check(spng_set_option(png_.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_UP));
  check(spng_set_option(png_.get(), SPNG_IMG_COMPRESSION_LEVEL, 3));
  if (grey) {
    // Heights seldom repeat, so searching for repeats costs much and saves little.
    constexpr int zlib_runs_only = 3;
    check(spng_set_option(png_.get(), SPNG_IMG_COMPRESSION_STRATEGY, zlib_runs_only));
  }
  check(spng_encode_image(png_.get(), nullptr, 0, SPNG_FMT_PNG,
                          SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE));
}

void PngEncoder::write_row(std::span<const std::byte> row) {
  check(spng_encode_row(png_.get(), row.data(), row.size()));
}

void PngEncoder::check(int status) {
  if (status != SPNG_OK && status != SPNG_EOI) {
    refuse("cannot make a PNG: {}", spng_strerror(status));
  }
  sink_.write(encoded_);
  encoded_.clear();
}

}  // namespace reseed::tools
