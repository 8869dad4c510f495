#include "view.hpp"

#include <algorithm>

#include "cli/core/grid_arguments.hpp"
#include "export/refuse.hpp"

namespace reseed::tools::stars_cli {
namespace {

constexpr Uint128 longest_frame_side = 16384;

/// The finest pixels at which a window fits.
int fitting_shift(const grid::Rect& window, grid::Size frame) {
  const auto fits = [](Uint128 start, Uint128 end, int shift, Uint128 pixels) {
    return ((end - 1) >> shift) - (start >> shift) < pixels;
  };
  int shift = 0;
  while (!fits(window.x0, window.x1, shift, frame.width) ||
         !fits(window.y0, window.y1, shift, frame.height)) {
    ++shift;
  }
  return shift;
}

}  // namespace

View view_asked(const Arguments& arguments, grid::Size grid, grid::Size usual_frame) {
  refuse_together(arguments, "rect", {"centre", "zoom"});
  const grid::Size frame =
      arguments.has("size") ? size_argument(arguments, "size", longest_frame_side) : usual_frame;
  if (arguments.has("rect")) {
    const grid::Rect window = rect_argument(arguments, "rect", grid);
    if (window.empty()) {
      refuse("the rectangle of a picture must not be empty");
    }
    return {frame, window, fitting_shift(window, frame)};
  }
  int shift = fitting_shift(grid.whole(), frame);
  if (arguments.has("zoom")) {
    shift -= arguments.integer("zoom", 0, shift);
  }
  const auto pixel_of = [shift](Uint128 cell) { return static_cast<std::uint64_t>(cell >> shift); };
  grid::Point centre{pixel_of(grid.width / 2), pixel_of(grid.height / 2)};
  if (arguments.has("centre")) {
    const grid::Point cell = point_argument(arguments, "centre", grid);
    centre = {pixel_of(cell.x), pixel_of(cell.y)};
  }
  const grid::Size in_pixels{Uint128{pixel_of(grid.width - 1)} + 1,
                             Uint128{pixel_of(grid.height - 1)} + 1};
  const grid::Rect pixels = window_around(centre, frame, in_pixels);
  return {frame,
          {pixels.x0 << shift, pixels.y0 << shift, std::min(pixels.x1 << shift, grid.width),
           std::min(pixels.y1 << shift, grid.height)},
          shift};
}

}  // namespace reseed::tools::stars_cli
