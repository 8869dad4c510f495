#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include <reseed/retro/elite/chart.hpp>

#include "charts.hpp"

namespace reseed::tools::elite_cli {
namespace {

constexpr Colour space = rgb(0x0A0E1A);
constexpr Colour panel = rgb(0x131A2E);
constexpr Colour lane = rgb(0x1C2742);
constexpr Colour ink = rgb(0xB4C0DA);
constexpr Colour white = rgb(0xFFFFFF);

class ChartPainter {
 public:
  explicit ChartPainter(const Chart& chart)
      : chart_{chart},
        systems_{chart.systems_by_rank()},
        scale_{chart.short_range ? 20.0 : 7.0},
        sky_{0, header, chart.view().width * scale_ + 2 * margin,
             chart.view().height * scale_ + 2 * margin},
        drawing_{static_cast<int>(sky_.width), static_cast<int>(sky_.bottom() + footer), space},
        layout_{sky_} {}

  Drawing paint() && {
    add_lanes();
    add_range();
    add_route();
    add_stars();
    add_labels();
    add_panels();
    return std::move(drawing_);
  }

 private:
  static constexpr double margin = 44;
  static constexpr double header = 52;
  static constexpr double footer = 64;

  template <class Shape>
  void add(Shape shape) {
    drawing_.shapes.emplace_back(std::move(shape));
  }

  [[nodiscard]] Point at(SystemIndex index) const {
    const Point point = chart_.point_of(index);
    return {margin + point.x * scale_, header + margin + point.y * scale_};
  }

  [[nodiscard]] double radius_of(const Located& it) const {
    return (1.8 + 0.22 * it.system.tech_level()) * (chart_.short_range ? 2 : 1);
  }

  void keep_clear(Point from, Point to) {
    for (const Point dot : dots_between(from, to, std::hypot(to.x - from.x, to.y - from.y) / 3)) {
      layout_.reserve({dot.x - 1, dot.y - 1, 2, 2});
    }
  }

  void add_lanes() {
    const Navigator navigator{chart_.galaxy, {std::min(chart_.ship.fuel, Ship{}.fuel)}};
    for (const Located& from : systems_) {
      for (const Located& to : systems_) {
        if (from.index < to.index && navigator.can_jump(from.index, to.index)) {
          add(Polyline{{at(from.index), at(to.index)}, lane});
        }
      }
    }
  }

  void add_range() {
    if (chart_.centre) {
      const double radius = chart_.range() * scale_;
      add(Ellipse{at(*chart_.centre), radius, radius, {0x7C, 0x8D, 0xB5, 0x18}});
      add(Ellipse{at(*chart_.centre), radius, radius, blend(space, range_colour, 0.6), 1.2});
      for (const Point dot : dots_around(at(*chart_.centre), radius, radius)) {
        layout_.reserve({dot.x, dot.y, 0, 0});
      }
    }
  }

  void add_route() {
    for (const Leg& leg : chart_.legs()) {
      const Point from = at(leg.from.index);
      const Point to = at(leg.to.index);
      const bool wraps = distance_wraps(leg.from.system.position(), leg.to.system.position());
      add(Polyline{
          {from, to}, wraps ? blend(space, route_colour, 0.5) : route_colour, wraps ? 1 : 2.5});
      if (!wraps) {
        keep_clear(from, to);
      }
    }
  }

  void add_stars() {
    for (const Located& it : systems_) {
      const Point centre = at(it.index);
      double radius = radius_of(it);
      Colour colour = colour_of(it.system.economy());
      add(Ellipse{centre, radius, radius, colour});
      colour.alpha = 40;
      add(Ellipse{centre, radius * 1.7, radius * 1.7, colour});
      if (chart_.is_marked(it.index)) {
        radius += 2.5;
        add(Ellipse{centre, radius, radius, it.index == chart_.centre ? white : route_colour, 1.5});
      }
      layout_.reserve({centre.x - radius, centre.y - radius, 2 * radius, 2 * radius});
    }
  }

  /// Round the star, from beside it to above and below, and then further out.
  static std::vector<Box> places_around(Point star, double radius, double width, double height) {
    std::vector<Box> places;
    for (const double reach : {radius + 4, radius + 10, radius + 18, radius + 28, radius + 42}) {
      for (const double rise : {0.0, -0.5, 0.5, -1.0, 1.0}) {
        const double top = star.y - height / 2 + rise * (reach * 0.7 + height / 2);
        const double aside = std::abs(rise) < 1 ? reach : reach * 0.6;
        places.push_back({star.x + aside, top, width, height});
        places.push_back({star.x - aside - width, top, width, height});
      }
      places.push_back({star.x - width / 2, star.y - reach - height + 2, width, height});
      places.push_back({star.x - width / 2, star.y + reach - 2, width, height});
    }
    return places;
  }

  static Point edge_of(Box box, Point from) {
    return {std::clamp(from.x, box.left, box.right()), std::clamp(from.y, box.top, box.bottom())};
  }

  [[nodiscard]] bool crosses_a_label(Point from, Point to) const {
    return std::ranges::any_of(dots_between(from, to, 5), [this](Point dot) {
      return std::ranges::any_of(labels_, [dot](Box it) { return it.meets({dot.x, dot.y}); });
    });
  }

  void add_labels() {
    for (const Located& it : systems_) {
      const bool is_marked = chart_.is_marked(it.index);
      Label label{{}, label_of(it), is_marked ? white : ink, chart_.short_range ? 16.0 : 12.0};
      if (chart_.short_range && it.index != chart_.centre) {
        const Position middle = chart_.galaxy[chart_.centre.value_or(0)].position();
        label.text += " " + tenths(distance(middle, it.system.position()));
      }
      const Point star = at(it.index);
      const double radius = radius_of(it) + (is_marked ? 2.5 : 0);
      std::vector<Box> places = places_around(star, radius, label.width(), label.size);
      std::stable_partition(places.begin(), places.end(),
                            [&](Box box) { return !crosses_a_label(star, edge_of(box, star)); });
      const auto box = layout_.claim(places, 3);
      if (!box) {
        continue;
      }
      labels_.push_back(*box);
      const Point edge = edge_of(*box, star);
      if (std::hypot(edge.x - star.x, edge.y - star.y) > radius + 7) {
        add(Polyline{{star, edge}, blend(space, colour_of(it.system.economy()), 0.7)});
        keep_clear(star, edge);
      }
      label.anchor = {box->left, box->top + 0.8 * label.size};
      add(label);
    }
  }

  /// They come last, to cover whatever runs off the chart.
  void add_panels() {
    const double width = sky_.width;
    for (const auto& [top, bottom] :
         {std::pair{0.0, header}, std::pair{sky_.bottom(), sky_.bottom() + footer}}) {
      add(Polygon{{{0, top}, {width, top}, {width, bottom}, {0, bottom}}, panel, panel});
    }
    add(Label{{20, 33}, chart_.title(), white, 18});
    for (int i = 0; i < 8; ++i) {
      const auto economy = static_cast<Economy>(i);
      const Point key{26.0 + 180 * (i % 4), sky_.bottom() + (i < 4 ? 21 : 43)};
      add(Ellipse{key, 4.5, 4.5, colour_of(economy)});
      add(Label{{key.x + 11, key.y + 4}, std::string{name_of(economy)}, ink, 12});
    }
    add(Label{{width - 20, sky_.bottom() + 25}, "Size: tech level", ink, 12, Label::Align::right});
    add(Label{{width - 20, sky_.bottom() + 47}, "Lines: one jump", ink, 12, Label::Align::right});
  }

  const Chart& chart_;
  std::vector<Located> systems_;
  double scale_;
  Box sky_;
  Drawing drawing_;
  Layout layout_;
  std::vector<Box> labels_;
};

}  // namespace

Drawing draw_chart(const Chart& chart) { return ChartPainter{chart}.paint(); }

}  // namespace reseed::tools::elite_cli
