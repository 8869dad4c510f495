#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include <reseed/modern/grid/rect.hpp>

#include "arguments.hpp"
#include "export/record.hpp"

// Places on grids of up to 2^64 cells a side, as commands take and give them.
namespace reseed::tools {

/// `WxH`, or one number for a square. Each side is 1 to `most`.
[[nodiscard]] grid::Size size_argument(const Arguments& arguments, std::string_view name,
                                       Uint128 most = two_to_64);
/// `X,Y`, inside the grid.
[[nodiscard]] grid::Point point_argument(const Arguments& arguments, std::string_view name,
                                         grid::Size grid);
/// `X0,Y0,X1,Y1`, inside the grid.
[[nodiscard]] grid::Rect rect_argument(const Arguments& arguments, std::string_view name,
                                       grid::Size grid);

/// A window of a size around a point. It slides, and then shrinks, to stay inside the grid.
[[nodiscard]] grid::Rect window_around(grid::Point centre, grid::Size size, grid::Size grid);

/// Refuses any of `others` that comes with `name`.
void refuse_together(const Arguments& arguments, std::string_view name,
                     std::initializer_list<std::string_view> others);

[[nodiscard]] Record rect_record(const grid::Rect& rect);
/// As `rect_argument` reads it.
[[nodiscard]] std::string rect_text(const grid::Rect& rect);

}  // namespace reseed::tools
