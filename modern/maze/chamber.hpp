#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <reseed/modern/random/splitmix.hpp>
#include <reseed/modern/random/uniform.hpp>

// What defines a maze. A wall with one door divides a chamber across its longer side, and each
// part is divided in turn, until only corridors one cell wide are left.
namespace reseed::maze::detail {

/// x, then y.
using Cell = std::array<std::uint64_t, 2>;

/// Both corners are included, so that a side of 2^64 fits.
struct Area {
  Cell first;
  Cell last;

  [[nodiscard]] constexpr bool overlaps(const Area& other) const {
    return first[0] <= other.last[0] && other.first[0] <= last[0] && first[1] <= other.last[1] &&
           other.first[1] <= last[1];
  }
  [[nodiscard]] constexpr bool contains(Cell cell) const { return overlaps({cell, cell}); }
};

struct Chamber {
  Area area;
  std::uint64_t key;

  [[nodiscard]] constexpr bool is_corridor() const {
    return area.first[0] == area.last[0] || area.first[1] == area.last[1];
  }
};

struct Division {
  /// The chamber must not be a corridor.
  explicit constexpr Division(const Chamber& chamber) : parts{chamber, chamber} {
    random::SplitMix64 generator{chamber.key};
    parts[0].key = generator();
    parts[1].key = generator();
    const auto& [first, last] = chamber.area;
    const std::uint64_t across = last[0] - first[0];
    const std::uint64_t down = last[1] - first[1];
    axis = (across == down ? generator() % 2 == 0 : across > down) ? 0 : 1;
    parts[0].area.last[axis] = random::between(generator, first[axis], last[axis] - 1);
    parts[1].area.first[axis] = parts[0].area.last[axis] + 1;
    door = random::between(generator, first[1 - axis], last[1 - axis]);
  }

  [[nodiscard]] constexpr std::size_t part_of(Cell cell) const {
    return cell[axis] < parts[1].area.first[axis] ? 0 : 1;
  }

  /// The cell in one part that the door opens on.
  [[nodiscard]] constexpr Cell doorstep(std::size_t part) const {
    const std::uint64_t line = parts[0].area.last[axis] + part;
    return axis == 0 ? Cell{line, door} : Cell{door, line};
  }

  std::array<Chamber, 2> parts;
  /// The axis that the wall cuts.
  std::size_t axis = 0;
  /// Its place along the wall.
  std::uint64_t door = 0;
};

}  // namespace reseed::maze::detail
