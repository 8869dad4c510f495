#include "routes.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "chart.hpp"

namespace reseed::elite {

Navigator::Navigator(const Galaxy& galaxy, Ship ship) : ship_{ship} {
  for (const SystemIndex index : Galaxy::indices) {
    positions_[index] = galaxy[index].position();
    selectable_[index] = can_select(galaxy, index);
  }
}

std::optional<int> Navigator::span(SystemIndex from, SystemIndex to) const {
  const int length = distance(positions_[from], positions_[to]);
  const bool barred = !ship_.uses_wraps && distance_wraps(positions_[from], positions_[to]);
  return length > ship_.fuel || barred ? std::nullopt : std::optional{length};
}

bool Navigator::can_jump(SystemIndex from, SystemIndex to) const {
  return selectable_[to] && span(from, to) > 0;
}

SystemList Navigator::neighbours(SystemIndex from) const {
  SystemList found;
  for (const SystemIndex to : Galaxy::indices) {
    if (to != from && span(from, to)) {
      found.push_back(to);
    }
  }
  std::ranges::sort(found, {}, [&](SystemIndex to) { return std::pair{span(from, to), to}; });
  return found;
}

/// Dijkstra's algorithm. The measure that comes first is in the upper half of a cost.
Navigator::Tree Navigator::routes_from(SystemIndex from, Goal goal) const {
  constexpr std::int64_t settled = std::numeric_limits<std::int64_t>::max();
  constexpr std::int64_t unseen = settled - 1;
  const int jump_shift = goal == Goal::fewest_jumps ? 32 : 0;
  std::array<std::int64_t, systems_per_galaxy> costs{};
  costs.fill(unseen);
  costs[from] = 0;
  Tree before{};
  before[from] = from;
  for (SystemIndex here = from; costs[here] < unseen;) {
    const std::int64_t so_far = std::exchange(costs[here], settled);
    for (const SystemIndex next : Galaxy::indices) {
      if (costs[next] == settled || !can_jump(here, next)) {
        continue;
      }
      const std::int64_t fuel = distance(positions_[here], positions_[next]);
      const auto cost = so_far + (std::int64_t{1} << jump_shift) + (fuel << (32 - jump_shift));
      if (cost < costs[next]) {
        costs[next] = cost;
        before[next] = here;
      }
    }
    here = static_cast<SystemIndex>(std::ranges::min_element(costs) - costs.begin());
  }
  return before;
}

std::optional<SystemList> Navigator::route(SystemIndex from, SystemIndex to, Goal goal) const {
  const Tree before = routes_from(from, goal);
  if (!before[to]) {
    return std::nullopt;
  }
  SystemList stops;
  for (SystemIndex stop = to; stop != from; stop = before[stop].value_or(from)) {
    stops.push_back(stop);
  }
  stops.push_back(from);
  std::ranges::reverse(stops);
  return stops;
}

SystemList Navigator::unreachable(SystemIndex from) const {
  const Tree before = routes_from(from, Goal::fewest_jumps);
  SystemList lost;
  for (const SystemIndex index : Galaxy::indices) {
    if (!before[index]) {
      lost.push_back(index);
    }
  }
  return lost;
}

}  // namespace reseed::elite
