#include <algorithm>
#include <cmath>

#include "charts.hpp"

namespace reseed::tools::elite_cli {
namespace {

class TerminalChart {
 public:
  /// A character is about twice as tall as it is wide.
  TerminalChart(const Chart& chart, int columns)
      : chart_{chart},
        systems_{chart.systems_by_rank()},
        scale_{(columns - 2) / chart.view().width},
        cells_{columns, static_cast<int>(std::ceil(chart.view().height * scale_ / 2)) + 2},
        layout_{{1, 1, columns - 2.0, cells_.height() - 2.0}} {}

  CellGrid paint() && {
    add_range();
    add_route();
    add_stars();
    add_labels();
    add_frame();
    return std::move(cells_);
  }

 private:
  [[nodiscard]] Box cell_at(Point point) const {
    return {1 + std::floor(point.x * scale_), 1 + std::floor(point.y * scale_ / 2), 1, 1};
  }

  void put(Box at, std::string glyph, std::optional<Colour> colour) {
    const auto x = static_cast<int>(at.left);
    const auto y = static_cast<int>(at.top);
    if (cells_.contains(x, y)) {
      cells_.at(x, y) = {std::move(glyph), colour};
    }
  }

  void add_range() {
    if (!chart_.centre || (!chart_.short_range && !chart_.route.empty())) {
      return;
    }
    const double radius = chart_.range();
    for (const Point dot :
         dots_around(chart_.point_of(*chart_.centre), radius, 8 * radius * scale_)) {
      put(cell_at(dot), "·", range_colour);
    }
  }

  void add_route() {
    for (const Leg& leg : chart_.legs()) {
      const Point from = chart_.point_of(leg.from.index);
      const Point to = chart_.point_of(leg.to.index);
      const double steps =
          std::ceil(scale_ * std::max(std::abs(to.x - from.x), std::abs(to.y - from.y) / 2));
      for (const Point dot : dots_between(from, to, steps)) {
        put(cell_at(dot), "•", route_colour);
        if (chart_.short_range) {
          layout_.reserve(cell_at(dot));
        }
      }
    }
  }

  /// Where several share a cell, the one that ranks first is on top.
  void add_stars() {
    for (auto it = systems_.rbegin(); it != systems_.rend(); ++it) {
      const Box cell = cell_at(chart_.point_of(it->index));
      const Economy economy = it->system.economy();
      if (chart_.is_marked(it->index)) {
        put(cell, it->index == chart_.centre ? "@" : "O", route_colour);
      } else {
        put(cell, economy < Economy::mainly_agricultural ? "*" : "+", colour_of(economy));
      }
      layout_.reserve(cell);
    }
  }

  /// A whole galaxy has room for the route's names, or else for those of its richest systems.
  void add_labels() {
    int others = chart_.short_range ? 256 : chart_.route.empty() ? cells_.width() / 3 : 0;
    for (const Located& it : systems_) {
      const bool is_marked = chart_.is_marked(it.index);
      if (!is_marked && others == 0) {
        return;
      }
      const std::string name = label_of(it);
      const Box star = cell_at(chart_.point_of(it.index));
      const auto width = static_cast<double>(name.size());
      // More room on the far side shows which star a name belongs to.
      std::vector<Box> places{{star.left + 2, star.top, width + 1, 1},
                              {star.left - width - 2, star.top, width + 1, 1}};
      for (double shift = 0; shift < width && (is_marked || chart_.short_range); ++shift) {
        places.push_back({star.left - shift, star.top - 1, width, 1});
        places.push_back({star.left - shift, star.top + 1, width, 1});
      }
      if (auto box = layout_.claim(places, 1)) {
        others -= is_marked ? 0 : 1;
        box->left -= box->right() < star.left ? 0 : 1;
        for (const char letter : " " + name + " ") {
          put(*box, {letter}, is_marked ? route_colour : colour_of(it.system.economy()));
          ++box->left;
        }
      }
    }
  }

  void add_frame() {
    constexpr std::array<std::array<const char*, 3>, 3> glyphs{
        {{"┌", "─", "┐"}, {"│", nullptr, "│"}, {"└", "─", "┘"}}};
    const auto part = [](int at, int size) {
      return (at > 0 ? 1U : 0U) + (at == size - 1 ? 1U : 0U);
    };
    for (int y = 0; y < cells_.height(); ++y) {
      for (int x = 0; x < cells_.width(); ++x) {
        if (const char* glyph = glyphs.at(part(y, cells_.height())).at(part(x, cells_.width()))) {
          cells_.at(x, y) = {glyph, range_colour};
        }
      }
    }
  }

  const Chart& chart_;
  std::vector<Located> systems_;
  double scale_;
  CellGrid cells_;
  Layout layout_;
};

}  // namespace

void print_chart(Page& page, const Chart& chart, int columns) {
  page.heading(chart.title());
  page.grid(TerminalChart{chart, columns}.paint());
  page.line(std::string{"* industrial  + agricultural"} + (chart.centre ? "  @ here" : "") +
            (chart.route.size() > 1 ? "  O on the route" : ""));
}

}  // namespace reseed::tools::elite_cli
