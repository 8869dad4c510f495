#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include <reseed/modern/terrain/recipe.hpp>

#include "export/image.hpp"
#include "export/page.hpp"
#include "export/result.hpp"

namespace reseed::tools::terrain_cli {

struct Picture {
  std::size_t width = 0;
  std::size_t height = 0;
  /// Paints whole rows, from the given one on. It is called from many threads.
  std::function<void(std::size_t first_row, std::span<Colour> pixels)> paint;
};

[[nodiscard]] constexpr Colour opaque(terrain::Rgb colour) {
  return {colour[0], colour[1], colour[2]};
}

/// Shrinks it to fit a terminal.
void print_picture(Page& page, const Picture& picture);

/// Offers png, which is painted in bands on all threads, and text.
Result& offer_picture(Result& result, const std::function<Picture()>& make);

}  // namespace reseed::tools::terrain_cli
