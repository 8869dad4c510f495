#include "charts.hpp"

#include <algorithm>
#include <numbers>
#include <tuple>

#include <fmt/core.h>

#include <reseed/retro/elite/chart.hpp>

namespace reseed::tools::elite_cli {

std::vector<Located> Chart::systems() const {
  const Position middle = galaxy[centre.value_or(0)].position();
  std::vector<Located> shown;
  for (const SystemIndex index : Galaxy::indices) {
    if (!short_range || on_short_range_chart(middle, galaxy[index].position())) {
      shown.push_back(locate(galaxy, index));
    }
  }
  return shown;
}

std::vector<Located> Chart::systems_by_rank() const {
  std::vector<Located> shown = systems();
  std::ranges::stable_sort(shown, std::greater{}, [this](const Located& it) {
    const bool is_end = it.index == centre || (!route.empty() && it.index == *(route.end() - 1));
    return std::tuple{is_end, is_marked(it.index), it.system.productivity()};
  });
  return shown;
}

std::vector<Leg> Chart::legs() const {
  std::vector<Leg> all;
  for (std::size_t i = 1; i < route.size(); ++i) {
    all.push_back({locate(galaxy, route[i - 1]), locate(galaxy, route[i])});
  }
  return all;
}

bool Chart::is_marked(SystemIndex index) const {
  return index == centre || std::ranges::count(route, index) > 0;
}

std::string Chart::title() const {
  std::string text = "Galaxy " + galaxy_text(galaxy.seed());
  if (centre) {
    text += (route.empty() ? ", around " : ", ") + label_of(locate(galaxy, *centre));
  }
  if (!route.empty()) {
    int fuel = 0;
    for (const Leg& leg : legs()) {
      fuel += distance(leg.from.system.position(), leg.to.system.position());
    }
    text += fmt::format(" to {}: {} jump{}, {} light years",
                        label_of(locate(galaxy, *(route.end() - 1))), route.size() - 1,
                        route.size() == 2 ? "" : "s", tenths(fuel));
  }
  return text;
}

Box Chart::view() const {
  const Position middle = galaxy[centre.value_or(0)].position();
  return short_range ? Box{middle.x - 20.0, middle.y / 2.0 - 19.5, 40, 39}
                     : Box{-0.5, -0.25, 256, 128};
}

Point Chart::point_of(SystemIndex index) const {
  const Position position = galaxy[index].position();
  return {position.x - view().left, position.y / 2.0 - view().top};
}

std::vector<Point> dots_between(Point from, Point to, double steps) {
  std::vector<Point> dots;
  for (int step = 1; step < steps; ++step) {
    dots.push_back({std::lerp(from.x, to.x, step / steps), std::lerp(from.y, to.y, step / steps)});
  }
  return dots;
}

std::vector<Point> dots_around(Point centre, double radius, double count) {
  std::vector<Point> dots;
  for (int dot = 0; dot < count; ++dot) {
    const double angle = 2 * std::numbers::pi * dot / count;
    dots.push_back({centre.x + radius * std::cos(angle), centre.y + radius * std::sin(angle)});
  }
  return dots;
}

Colour colour_of(Economy economy) {
  // Blues for industry and greens for farming, brighter for the rich.
  constexpr std::array<std::uint32_t, 8> colours{0x8FE3FF, 0x58B4F8, 0x5C80E0, 0xA99BF0,
                                                 0xE8C964, 0xB6F57A, 0x6FCF6A, 0x43A06E};
  return rgb(colours.at(static_cast<std::size_t>(economy)));
}

std::optional<Box> Layout::claim(std::span<const Box> places, double gap) {
  for (const Box& box : places) {
    const auto meets = [&](Box other) { return box.meets(other, gap); };
    if (box.left >= bounds_.left && box.top >= bounds_.top && box.right() <= bounds_.right() &&
        box.bottom() <= bounds_.bottom() && std::ranges::none_of(taken_, meets)) {
      reserve(box);
      return box;
    }
  }
  return std::nullopt;
}

}  // namespace reseed::tools::elite_cli
