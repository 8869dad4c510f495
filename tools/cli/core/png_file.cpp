#include "png_file.hpp"

#include <algorithm>
#include <memory>

#include <spng.h>

#include "export/refuse.hpp"

namespace reseed::tools {

bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }

Image decode_png(std::string_view bytes, const std::string& name) {
  const auto check = [&name](int status) {
    if (status != SPNG_OK) {
      refuse("cannot read {} as a PNG: {}", name, spng_strerror(status));
    }
  };
  const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> png{spng_ctx_new(0), spng_ctx_free};
  spng_ihdr header{};
  check(spng_set_png_buffer(png.get(), bytes.data(), bytes.size()));
  check(spng_get_ihdr(png.get(), &header));
  if (std::max(header.width, header.height) > 8192) {
    refuse("{} is {}x{}: the limit is 8192 pixels a side", name, header.width, header.height);
  }
  Image image{static_cast<int>(header.width), static_cast<int>(header.height)};
  check(spng_decode_image(png.get(), image.cells().data(), image.cells().size_bytes(),
                          SPNG_FMT_RGBA8, SPNG_DECODE_TRNS));
  std::ranges::replace_if(
      image.cells(), [](Colour colour) { return colour.alpha == 0; }, Colour{.alpha = 0});
  return image;
}

}  // namespace reseed::tools
