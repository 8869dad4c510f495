#include <algorithm>

#include <fmt/format.h>

#include "cli/core/grid_arguments.hpp"
#include "cli/core/group.hpp"
#include "export/refuse.hpp"
#include "export/streamed_record.hpp"
#include "scene.hpp"

namespace reseed::tools::maze_cli {
namespace {

using maze::Maze;
using maze::Side;

constexpr Uint128 longest_window_side = 16'000;
constexpr Uint128 longest_side_shown_whole = 1000;
constexpr Uint128 most_cells_as_text = 1'000'000;
constexpr int longest_png_side = 32'768;
constexpr grid::Size usual_window{64, 36};
constexpr grid::Size terminal_window{19, 11};

struct Request {
  explicit Request(const Arguments& its_arguments)
      : arguments{its_arguments},
        maze{arguments.integer<std::uint64_t>("seed"), size_argument(arguments, "grid")},
        route{maze.corner_to_corner()} {
    if (arguments.has("from")) {
      route.from = point_argument(arguments, "from", maze.size());
    }
    if (arguments.has("to")) {
      route.to = point_argument(arguments, "to", maze.size());
    }
    refuse_together(arguments, "rect", {"size", "centre", "along"});
    refuse_together(arguments, "centre", {"along"});
  }

  [[nodiscard]] grid::Rect window(grid::Size usual) const {
    if (arguments.has("rect")) {
      const grid::Rect rect = rect_argument(arguments, "rect", maze.size());
      if (std::max(rect.width(), rect.height()) > longest_window_side) {
        refuse("a window of {} x {} cells is too large: the limit is {} a side", rect.width(),
               rect.height(), longest_window_side);
      }
      return rect;
    }
    grid::Point centre = route.from;
    if (arguments.has("centre")) {
      centre = point_argument(arguments, "centre", maze.size());
    } else if (arguments.has("along")) {
      centre = maze.along(route, arguments.real("along", 0, 1));
    } else if (std::max(maze.size().width, maze.size().height) <= longest_side_shown_whole) {
      usual = maze.size();
    }
    return window_around(
        centre,
        arguments.has("size") ? size_argument(arguments, "size", longest_window_side) : usual,
        maze.size());
  }

  [[nodiscard]] bool wants_path() const { return !arguments.has("no-path"); }

  [[nodiscard]] Scene scene(const grid::Rect& rect) const {
    return {maze, rect, wants_path() ? std::optional{route} : std::nullopt};
  }

  Arguments arguments;
  Maze maze;
  maze::Route route;
};

void write_maze_text(const Request& request, Page& page) {
  const grid::Rect rect = request.window(terminal_window);
  if (rect.width() * rect.height() > most_cells_as_text) {
    refuse("a window of {} x {} cells is too large for text: use .png, .json or .csv", rect.width(),
           rect.height());
  }
  page.grid(request.scene(rect).text());
  page.line(fmt::format("Cells {}", rect_text(rect)));
}

void write_maze_png(const Request& request, Sink& sink) {
  const grid::Rect rect = request.window(usual_window);
  const Scene scene = request.scene(rect);
  const auto side = static_cast<int>(std::max(rect.width(), rect.height()));
  const int pitch =
      request.arguments.has("scale")
          ? request.arguments.integer("scale", 2, std::min(256, longest_png_side / side))
          : std::clamp(2048 / side, 2, 20);
  write_png(scene.picture(pitch), sink);
}

void write_maze_json(const Request& request, Sink& sink) {
  const grid::Rect rect = request.window(usual_window);
  const maze::Window window = request.maze.window(rect);
  Record head{{"rect", rect_record(rect)}, {"width", window.width}, {"height", window.height}};
  if (request.wants_path()) {
    Record& stretches = head["path"] = Record::array();
    for (const maze::Stretch& stretch : request.maze.path(rect, request.route)) {
      Record& cells = stretches.emplace_back(Record::array());
      for (const grid::Point cell : stretch) {
        cells.push_back({static_cast<int>(cell.x - rect.x0), static_cast<int>(cell.y - rect.y0)});
      }
    }
  }
  const auto rows = [&](const Emit& emit) {
    for (std::size_t y = 0; y < window.height; ++y) {
      const std::uint8_t* const row = &window.walls[y * window.width];
      emit(Record::array_t(row, row + window.width));
    }
  };
  write_json(std::move(head), "walls", rows, sink);
}

void emit_cells(const Request& request, const Emit& emit) {
  const grid::Rect rect = request.window(usual_window);
  const Scene scene = request.scene(rect);
  const maze::Window& window = scene.window();
  Record cell;
  for (std::size_t y = 0; y < window.height; ++y) {
    for (std::size_t x = 0; x < window.width; ++x) {
      cell["x"] = decimal(rect.x0 + x);
      cell["y"] = decimal(rect.y0 + y);
      cell["north"] = window.has_wall(x, y, Side::north);
      cell["east"] = window.has_wall(x, y, Side::east);
      cell["south"] = window.has_wall(x, y, Side::south);
      cell["west"] = window.has_wall(x, y, Side::west);
      if (request.wants_path()) {
        cell["on_path"] = scene.is_on_path(x, y);
      }
      emit(cell);
    }
  }
}

Result run_maze(const Arguments& arguments) {
  const Request request{arguments};
  return Result{}
      .rows([=](const Emit& emit) { emit_cells(request, emit); })
      .text([=](Page& page) { write_maze_text(request, page); })
      .offer("json", [=](Sink& sink) { write_maze_json(request, sink); })
      .offer("png", [=](Sink& sink) { write_maze_png(request, sink); });
}

Group describe() {
  return {.commands = {
              {"",
               "",
               {optional("--seed", "0 to 2^64-1", "0"),
                optional("--grid", "WxH cells, or one number for a square", "2^64"),
                optional("--rect", "X0,Y0,X1,Y1: show X0 <= x < X1 and Y0 <= y < Y1"),
                optional("--size", "WxH cells to show. By default a small maze is shown whole"),
                optional("--centre", "X,Y of the cell to look at. By default the path's start"),
                optional("--along", "Look at the path, from 0 at its start to 1 at its end"),
                optional("--from", "X,Y where the path starts. By default the top left"),
                optional("--to", "X,Y where the path ends. By default the bottom right"),
                flag("--no-path", "Leave the path out"),
                optional("--scale", "Pixels a cell, in a PNG")},
               run_maze}}};
}

const Registration group{
    "maze", "Any window of a maze of up to 2^64 cells a side, and its solution", describe};

}  // namespace
}  // namespace reseed::tools::maze_cli
