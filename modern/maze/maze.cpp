#include "maze.hpp"

#include <algorithm>
#include <stdexcept>

#include "chamber.hpp"

namespace reseed::maze {
namespace {

using namespace detail;

Cell cell_of(grid::Point point) { return {point.x, point.y}; }

Area area_of(const grid::Rect& rect) {
  const auto narrow = [](Uint128 value) { return static_cast<std::uint64_t>(value); };
  return {{narrow(rect.x0), narrow(rect.y0)}, {narrow(rect.x1 - 1), narrow(rect.y1 - 1)}};
}

Chamber whole_maze(std::uint64_t seed, grid::Size size) {
  return {area_of(size.whole()), random::SplitMix64{seed}.at(0)};
}

/// By axis: the side towards the axis's start, then that towards its end.
constexpr std::array<std::array<Side, 2>, 2> sides{
    {{Side::west, Side::east}, {Side::north, Side::south}}};

class WallBuilder {
 public:
  WallBuilder(const Area& view, Window& window) : view_{view}, window_{window} {}

  void build_border(const Area& maze) {
    for (std::size_t axis = 0; axis < 2; ++axis) {
      toggle(axis, maze.first[axis], maze.first[1 - axis], maze.last[1 - axis], sides[axis][0]);
      toggle(axis, maze.last[axis], maze.first[1 - axis], maze.last[1 - axis], sides[axis][1]);
    }
  }

  void build_inside(const Chamber& chamber) {
    if (chamber.is_corridor() || !chamber.area.overlaps(view_)) {
      return;
    }
    const Division division{chamber};
    const std::size_t axis = division.axis;
    for (std::size_t part = 0; part < 2; ++part) {
      const std::uint64_t line = division.doorstep(part)[axis];
      const Side side = sides[axis][1 - part];
      toggle(axis, line, chamber.area.first[1 - axis], chamber.area.last[1 - axis], side);
      toggle(axis, line, division.door, division.door, side);
      build_inside(division.parts[part]);
    }
  }

 private:
  /// Builds or removes one side of the cells in view that have the coordinate `line` on `axis`.
  void toggle(std::size_t axis, std::uint64_t line, std::uint64_t from, std::uint64_t to,
              Side side) {
    from = std::max(from, view_.first[1 - axis]);
    to = std::min(to, view_.last[1 - axis]);
    if (line < view_.first[axis] || line > view_.last[axis] || from > to) {
      return;
    }
    const std::array<std::uint64_t, 2> strides{1, window_.width};
    const std::uint64_t start = (line - view_.first[axis]) * strides[axis] +
                                (from - view_.first[1 - axis]) * strides[1 - axis];
    std::uint8_t* const walls = window_.walls.data();
    for (std::uint64_t step = 0; step <= to - from; ++step) {
      walls[start + step * strides[1 - axis]] ^= static_cast<std::uint8_t>(side);
    }
  }

  Area view_;
  Window& window_;
};

/// The way between two cells of a chamber never leaves it, and crosses its wall only by the door.
class PathTracer {
 public:
  explicit PathTracer(const Area& view) : view_{view} {}

  void trace(const Chamber& chamber, Cell from, Cell to) {
    if (!chamber.area.overlaps(view_)) {
      is_in_view_ = false;
      return;
    }
    if (chamber.is_corridor()) {
      walk(from, to);
      return;
    }
    const Division division{chamber};
    const std::size_t start = division.part_of(from);
    const std::size_t end = division.part_of(to);
    if (start == end) {
      trace(division.parts[start], from, to);
    } else {
      trace(division.parts[start], from, division.doorstep(start));
      trace(division.parts[end], division.doorstep(end), to);
    }
  }

  std::vector<Stretch> stretches;

 private:
  /// Along a straight line, which may be far longer than the view.
  void walk(Cell from, Cell to) {
    const Area line{{std::min(from[0], to[0]), std::min(from[1], to[1])},
                    {std::max(from[0], to[0]), std::max(from[1], to[1])}};
    if (line.overlaps(view_)) {
      if (!is_in_view_) {
        stretches.emplace_back();
      }
      const grid::Point end = nearest_in_view(to);
      for (grid::Point at = nearest_in_view(from); stretches.back().emplace_back(at) != end;) {
        at = {towards(at.x, end.x), towards(at.y, end.y)};
      }
    }
    is_in_view_ = view_.contains(to);
  }

  [[nodiscard]] grid::Point nearest_in_view(Cell cell) const {
    return {std::clamp(cell[0], view_.first[0], view_.last[0]),
            std::clamp(cell[1], view_.first[1], view_.last[1])};
  }

  static std::uint64_t towards(std::uint64_t at, std::uint64_t goal) {
    return at + (at < goal ? 1 : 0) - (at > goal ? 1 : 0);
  }

  Area view_;
  bool is_in_view_ = false;
};

}  // namespace

Maze::Maze(std::uint64_t seed, grid::Size size)
    : seed_{seed},
      size_{size},
      last_cell_{static_cast<std::uint64_t>(size.width - 1),
                 static_cast<std::uint64_t>(size.height - 1)} {
  grid::check(size);
}

bool Maze::has_wall(grid::Point cell, Side side) const {
  grid::check_inside(cell, size_);
  return window({cell.x, cell.y, Uint128{cell.x} + 1, Uint128{cell.y} + 1}).has_wall(0, 0, side);
}

Window Maze::window(const grid::Rect& rect) const {
  check_window(rect);
  Window window{
      static_cast<std::size_t>(rect.width()), static_cast<std::size_t>(rect.height()), {}};
  window.walls.resize(window.width * window.height);
  const Chamber whole = whole_maze(seed_, size_);
  WallBuilder builder{area_of(rect), window};
  builder.build_border(whole.area);
  builder.build_inside(whole);
  return window;
}

std::vector<Stretch> Maze::path(const grid::Rect& rect, const Route& route) const {
  check_window(rect);
  grid::check_inside(route.from, size_);
  grid::check_inside(route.to, size_);
  PathTracer tracer{area_of(rect)};
  tracer.trace(whole_maze(seed_, size_), cell_of(route.from), cell_of(route.to));
  return std::move(tracer.stretches);
}

grid::Point Maze::along(const Route& route, double progress) const {
  grid::check_inside(route.from, size_);
  grid::check_inside(route.to, size_);
  if (!(progress >= 0 && progress <= 1)) {
    throw std::invalid_argument{"progress along a path must be from 0 to 1"};
  }
  std::array<Cell, 2> ends{cell_of(route.from), cell_of(route.to)};
  for (Chamber chamber = whole_maze(seed_, size_); !chamber.is_corridor();) {
    const Division division{chamber};
    std::size_t part = division.part_of(ends[0]);
    if (part != division.part_of(ends[1])) {
      const std::size_t kept = progress < 0.5 ? 0 : 1;
      progress = 2 * progress - static_cast<double>(kept);
      part = division.part_of(ends[kept]);
      ends[1 - kept] = division.doorstep(part);
    }
    chamber = division.parts[part];
  }
  const Cell found = ends[progress < 0.5 ? 0 : 1];
  return {found[0], found[1]};
}

void Maze::check_window(const grid::Rect& rect) const {
  grid::check_inside(rect, size_);
  if (rect.empty()) {
    throw std::invalid_argument{"the window of a maze must not be empty"};
  }
  if (rect.width() > most_window_cells / rect.height()) {
    throw std::invalid_argument{"a window of " + decimal(rect.width()) + " x " +
                                decimal(rect.height()) + " is over the limit of 2^28 cells"};
  }
}

}  // namespace reseed::maze
