#include "chart.hpp"

#include <cstdlib>

namespace reseed::elite {
namespace {

constexpr int out_of_sight = 127;

int across(Position a, Position b) { return std::abs(a.x - b.x); }
int down(Position a, Position b) { return std::abs(a.y - b.y); }

int sum_of_squares(Position a, Position b) {
  return across(a, b) * across(a, b) + (down(a, b) / 2) * (down(a, b) / 2);
}

int cursor_gap(Position cursor, System system) {
  return across(cursor, system.position()) / 2 + down(cursor, system.position()) / 2;
}

/// Of a 16-bit number, rounded down (LL5).
int square_root(int square) {
  int root = 0;
  for (int bit = 128; bit != 0; bit >>= 1) {
    root += (root + bit) * (root + bit) <= square ? bit : 0;
  }
  return root;
}

}  // namespace

int distance(Position from, Position to) {
  return 4 * square_root(sum_of_squares(from, to) & 0xFFFF);
}

bool distance_wraps(Position from, Position to) { return sum_of_squares(from, to) > 0xFFFF; }

std::optional<SystemIndex> nearest(const Galaxy& galaxy, Position cursor) {
  std::optional<SystemIndex> best;
  int least = out_of_sight;
  for (const SystemIndex index : Galaxy::indices) {
    if (const int gap = cursor_gap(cursor, galaxy[index]); gap < least) {
      least = gap;
      best = index;
    }
  }
  return best;
}

bool can_select(const Galaxy& galaxy, SystemIndex index) {
  const System system = galaxy[index];
  const auto winner_at = [&](Position cursor) { return nearest(galaxy, cursor).value_or(index); };
  const SystemIndex first_rival = winner_at(system.position());
  if (first_rival == index || galaxy[first_rival].position() == system.position()) {
    return first_rival == index;
  }
  // Trying the last winner first rules out nearly every place without a look at the rest.
  SystemIndex rival = first_rival;
  for (const std::uint8_t y : Galaxy::indices) {
    for (const std::uint8_t x : Galaxy::indices) {
      const int gap = cursor_gap({x, y}, system);
      const int to_beat = cursor_gap({x, y}, galaxy[rival]) + (rival > index ? 1 : 0);
      if (gap < out_of_sight && gap < to_beat && (rival = winner_at({x, y})) == index) {
        return true;
      }
    }
  }
  return false;
}

bool on_short_range_chart(Position centre, Position position) {
  return across(centre, position) < 20 && down(centre, position) < 38;
}

}  // namespace reseed::elite
