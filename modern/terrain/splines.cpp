#include "splines.hpp"

#include <algorithm>
#include <iterator>

namespace reseed::terrain::detail {
namespace {

using Point = SplineTable::Point;

/// 0 beside a nested spline, whose height is not known here.
float secant(const Point& from, const Point& to) {
  const bool is_nested = from.curve != SplineTable::no_curve || to.curve != SplineTable::no_curve;
  return is_nested ? 0 : (to.height - from.height) / (to.at - from.at);
}

/// The harmonic mean of the secants on each side keeps a cubic from overshooting.
void set_tangents(std::vector<Point>& points) {
  points.front().tangent = secant(points[0], points[1]);
  points.back().tangent = secant(points[points.size() - 2], points.back());
  for (std::size_t i = 1; i + 1 < points.size(); ++i) {
    const float before = secant(points[i - 1], points[i]);
    const float after = secant(points[i], points[i + 1]);
    points[i].tangent = before * after > 0 ? 2 * before * after / (before + after) : 0;
  }
}

std::size_t add_curve(SplineTable& table, const Recipe& recipe, const std::string& name) {
  const Spline& spline = recipe.splines.at(name);
  SplineTable::Curve curve;
  curve.field = static_cast<std::size_t>(
      std::distance(table.fields.begin(), std::ranges::find(table.fields, spline.over)));
  if (curve.field == table.fields.size()) {
    table.fields.push_back(spline.over);
  }
  for (const Knot& knot : spline.points) {
    Point& point = curve.points.emplace_back(Point{.at = knot.at});
    if (const auto* const inner = std::get_if<std::string>(&knot.value)) {
      point.curve = add_curve(table, recipe, *inner);
    } else {
      point.height = std::get<float>(knot.value);
    }
  }
  set_tangents(curve.points);
  table.curves.push_back(std::move(curve));
  return table.curves.size() - 1;
}

}  // namespace

SplineTable::SplineTable(const Recipe& recipe) : low{recipe.height.low}, high{recipe.height.high} {
  for (const std::string& name : recipe.height.sum) {
    sum.push_back(add_curve(*this, recipe, name));
  }
}

}  // namespace reseed::terrain::detail
