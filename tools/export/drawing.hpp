#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "image.hpp"
#include "sink.hpp"

namespace reseed::tools {

/// In pixels from the top left.
struct Point {
  double x = 0;
  double y = 0;
};

struct Polygon {
  std::vector<Point> corners;
  Colour fill;
  Colour outline;
};

struct Polyline {
  std::vector<Point> points;
  Colour colour;
  double width = 1;
};

struct Ellipse {
  Point centre;
  double radius_x = 0;
  double radius_y = 0;
  Colour colour;
  /// The width of its line, or 0 to fill it.
  double width = 0;
};

/// One line of ASCII in a fixed-width font.
struct Label {
  enum class Align : std::uint8_t { left, centre, right };

  /// On the baseline.
  Point anchor;
  std::string text;
  Colour colour;
  double size = 14;
  Align align = Align::left;

  [[nodiscard]] double width() const { return 0.6 * size * static_cast<double>(text.size()); }
  [[nodiscard]] double left() const { return anchor.x - width() * static_cast<int>(align) / 2; }
};

/// Shapes painted in order. One drawing gives both an SVG and a PNG.
struct Drawing {
  int width = 0;
  int height = 0;
  Colour background;
  std::vector<std::variant<Polygon, Polyline, Ellipse, Label>> shapes{};
};

void write_svg(const Drawing& drawing, Sink& sink);

[[nodiscard]] Image rasterise(const Drawing& drawing);

}  // namespace reseed::tools
