#include <string_view>

#include <fmt/core.h>

#include "drawing.hpp"

namespace reseed::tools {
namespace {

/// `role` is "fill" or "stroke".
std::string svg_paint(std::string_view role, Colour colour) {
  std::string paint =
      fmt::format(R"({}="#{:02x}{:02x}{:02x}")", role, colour.red, colour.green, colour.blue);
  if (colour.alpha != 255) {
    paint += fmt::format(R"( {}-opacity="{:.3f}")", role, colour.alpha / 255.0);
  }
  return paint;
}

std::string svg_line(Colour colour, double width) {
  return fmt::format(R"(fill="none" {} stroke-width="{}")", svg_paint("stroke", colour), width);
}

std::string svg_points(const std::vector<Point>& points) {
  std::string list;
  for (const Point& point : points) {
    list += fmt::format("{}{:.1f},{:.1f}", list.empty() ? "" : " ", point.x, point.y);
  }
  return list;
}

std::string svg_element(const Polygon& polygon) {
  return fmt::format(R"(<polygon points="{}" {} {}/>)", svg_points(polygon.corners),
                     svg_paint("fill", polygon.fill), svg_paint("stroke", polygon.outline));
}

std::string svg_element(const Polyline& line) {
  return fmt::format(R"(<polyline points="{}" {}/>)", svg_points(line.points),
                     svg_line(line.colour, line.width));
}

std::string svg_element(const Ellipse& ellipse) {
  return fmt::format(R"(<ellipse cx="{:.1f}" cy="{:.1f}" rx="{:.1f}" ry="{:.1f}" {}/>)",
                     ellipse.centre.x, ellipse.centre.y, ellipse.radius_x, ellipse.radius_y,
                     ellipse.width > 0 ? svg_line(ellipse.colour, ellipse.width)
                                       : svg_paint("fill", ellipse.colour));
}

std::string svg_element(const Label& label) {
  std::string escaped;
  for (const char letter : label.text) {
    const bool is_markup = letter == '<' || letter == '>' || letter == '&';
    escaped += is_markup ? fmt::format("&#{};", int{letter}) : std::string{letter};
  }
  return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" font-size="{}" {}>{}</text>)", label.left(),
                     label.anchor.y, label.size, svg_paint("fill", label.colour), escaped);
}

}  // namespace

void write_svg(const Drawing& drawing, Sink& sink) {
  sink.write(fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}")"
      R"( font-family="monospace" stroke-linejoin="round" stroke-linecap="round">)"
      "\n"
      R"(<rect width="{0}" height="{1}" {2}/>)"
      "\n",
      drawing.width, drawing.height, svg_paint("fill", drawing.background)));
  for (const auto& shape : drawing.shapes) {
    sink.write(std::visit([](const auto& kind) { return svg_element(kind); }, shape) + "\n");
  }
  sink.write("</svg>\n");
}

}  // namespace reseed::tools
