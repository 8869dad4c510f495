#pragma once

#include <cmath>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <reseed/retro/elite/routes.hpp>

#include "export/drawing.hpp"
#include "export/page.hpp"
#include "fields.hpp"

namespace reseed::tools::elite_cli {

struct Box {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;

  [[nodiscard]] double right() const { return left + width; }
  [[nodiscard]] double bottom() const { return top + height; }
  [[nodiscard]] bool meets(Box other, double gap = 0) const {
    return left - gap < other.right() && other.left < right() + gap && top < other.bottom() &&
           other.top < bottom();
  }
};

/// What a chart shows, in whatever medium.
struct Chart {
  Galaxy galaxy;
  Ship ship{};
  /// A short-range chart needs one.
  std::optional<SystemIndex> centre{};
  SystemList route{};
  bool short_range = false;

  /// Those in view, by index.
  [[nodiscard]] std::vector<Located> systems() const;
  /// The same, with those that most need a label first.
  [[nodiscard]] std::vector<Located> systems_by_rank() const;
  [[nodiscard]] std::vector<Leg> legs() const;
  [[nodiscard]] bool is_marked(SystemIndex index) const;
  [[nodiscard]] std::string title() const;

  /// The part in view, and a system's place in it, in units of 0.4 light years both ways.
  [[nodiscard]] Box view() const;
  [[nodiscard]] Point point_of(SystemIndex index) const;
  /// The root is rounded down, so a jump reaches to just short of the next whole unit.
  [[nodiscard]] double range() const { return std::floor(ship.fuel / 4.0) + 1; }
};

[[nodiscard]] std::vector<Point> dots_between(Point from, Point to, double steps);
[[nodiscard]] std::vector<Point> dots_around(Point centre, double radius, double count);

[[nodiscard]] Colour colour_of(Economy economy);
inline constexpr Colour route_colour = rgb(0xFF6B81);
inline constexpr Colour range_colour = rgb(0x7C8DB5);

/// Keeps labels off each other, off the stars and inside the chart.
class Layout {
 public:
  explicit Layout(Box bounds) : bounds_{bounds} {}

  void reserve(Box box) { taken_.push_back(box); }
  /// Takes the first of the places that is free, with `gap` to spare on each side.
  std::optional<Box> claim(std::span<const Box> places, double gap);

 private:
  Box bounds_;
  std::vector<Box> taken_;
};

[[nodiscard]] Drawing draw_chart(const Chart& chart);
void print_chart(Page& page, const Chart& chart, int columns);

}  // namespace reseed::tools::elite_cli
