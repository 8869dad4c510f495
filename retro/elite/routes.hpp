#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "galaxy.hpp"

namespace reseed::elite {

/// Some of a galaxy's systems, in an order.
class SystemList {
 public:
  void push_back(SystemIndex index) { indices_[size_++] = index; }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] SystemIndex operator[](std::size_t place) const { return indices_[place]; }
  [[nodiscard]] SystemIndex* begin() { return indices_.data(); }
  [[nodiscard]] SystemIndex* end() { return begin() + size_; }
  [[nodiscard]] const SystemIndex* begin() const { return indices_.data(); }
  [[nodiscard]] const SystemIndex* end() const { return begin() + size_; }

 private:
  std::array<SystemIndex, systems_per_galaxy> indices_{};
  std::size_t size_ = 0;
};

struct Ship {
  /// In tenths of a light year. The tank is filled at every stop.
  int fuel = 70;
  /// Whether to take the jumps across the chart that an overflow allows: see `distance_wraps`.
  bool uses_wraps = false;
};

/// The other measure breaks ties.
enum class Goal : std::uint8_t { fewest_jumps, least_fuel };

/// The jumps that the game allows a ship in one galaxy.
class Navigator {
 public:
  explicit Navigator(const Galaxy& galaxy, Ship ship = {});

  /// The game refuses a jump of 0.0 light years, and cannot aim at a hidden system.
  [[nodiscard]] bool can_jump(SystemIndex from, SystemIndex to) const;

  /// Every other system in range, nearest first, whether the game allows the jump or not.
  [[nodiscard]] SystemList neighbours(SystemIndex from) const;

  /// The stops, with both ends.
  [[nodiscard]] std::optional<SystemList> route(SystemIndex from, SystemIndex to,
                                                Goal goal = Goal::fewest_jumps) const;

  /// The systems to which there is no route.
  [[nodiscard]] SystemList unreachable(SystemIndex from) const;

 private:
  /// For each system, the stop before it on the best route.
  using Tree = std::array<std::optional<SystemIndex>, systems_per_galaxy>;

  /// The distance, if it is in range.
  [[nodiscard]] std::optional<int> span(SystemIndex from, SystemIndex to) const;
  [[nodiscard]] Tree routes_from(SystemIndex from, Goal goal) const;

  std::array<Position, systems_per_galaxy> positions_;
  std::bitset<systems_per_galaxy> selectable_;
  Ship ship_;
};

}  // namespace reseed::elite
