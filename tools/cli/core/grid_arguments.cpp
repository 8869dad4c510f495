#include "grid_arguments.hpp"

#include <algorithm>

#include "export/refuse.hpp"

namespace reseed::tools {

grid::Size size_argument(const Arguments& arguments, std::string_view name, Uint128 most) {
  const auto limit = static_cast<Wide>(most);
  const auto sides = parse_integer(arguments.text(name)).value_or(0) != 0
                         ? std::vector(2, arguments.wide(name, 1, limit))
                         : arguments.tuple(name, 2, 1, limit, 'x');
  return {static_cast<Uint128>(sides[0]), static_cast<Uint128>(sides[1])};
}

grid::Point point_argument(const Arguments& arguments, std::string_view name, grid::Size grid) {
  const auto parts = arguments.tuple(name, 2, 0, static_cast<Wide>(two_to_64 - 1));
  const grid::Point point{static_cast<std::uint64_t>(parts[0]),
                          static_cast<std::uint64_t>(parts[1])};
  grid::check_inside(point, grid);
  return point;
}

grid::Rect rect_argument(const Arguments& arguments, std::string_view name, grid::Size grid) {
  const auto parts = arguments.tuple(name, 4, 0, static_cast<Wide>(two_to_64));
  const auto part = [&](std::size_t i) { return static_cast<Uint128>(parts[i]); };
  const grid::Rect rect{part(0), part(1), part(2), part(3)};
  grid::check_inside(rect, grid);
  return rect;
}

grid::Rect window_around(grid::Point centre, grid::Size size, grid::Size grid) {
  const Uint128 width = std::min(size.width, grid.width);
  const Uint128 height = std::min(size.height, grid.height);
  const auto start = [](Uint128 middle, Uint128 length, Uint128 limit) {
    return std::min(middle - std::min(middle, length / 2), limit - length);
  };
  const Uint128 x = start(centre.x, width, grid.width);
  const Uint128 y = start(centre.y, height, grid.height);
  return {x, y, x + width, y + height};
}

void refuse_together(const Arguments& arguments, std::string_view name,
                     std::initializer_list<std::string_view> others) {
  for (const std::string_view other : others) {
    if (arguments.has(name) && arguments.has(other)) {
      refuse("--{} and --{} cannot be used together", name, other);
    }
  }
}

Record rect_record(const grid::Rect& rect) {
  return {{"x0", decimal(rect.x0)},
          {"y0", decimal(rect.y0)},
          {"x1", decimal(rect.x1)},
          {"y1", decimal(rect.y1)}};
}

std::string rect_text(const grid::Rect& rect) {
  return fmt::format("{},{},{},{}", rect.x0, rect.y0, rect.x1, rect.y1);
}

}  // namespace reseed::tools
