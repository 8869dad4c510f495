#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "rooms.hpp"

namespace reseed::rogue {

/// draw_monster at depth 1, where all that can come up take the same draws. It gives the species.
template <Version version, class L>
RESEED_ROGUE_INLINE inline L draw_first_level_monster(Random<version, L>& random) {
  static_assert(std::ranges::all_of(rules_of(version).monsters.first(5), [](const Species& it) {
    return it.hit_dice == 1 && it.carry_percent == 0 && it.habit != Habit::mimic;
  }));
  const L species = draw_species(random, 1);
  random.skip(2);  // Its hit points, and whether it carries something.
  return species;
}

/// A Builder that keeps only the outlines of a first level's rooms, for any lane type. It needs no
/// map, because a first level has no maze.
template <Version version, class L = std::uint32_t>
struct Sketch {
  static constexpr bool any_depth = false;
  static constexpr Geometry geometry = screen;
  static constexpr std::size_t most_rooms = screen.room_count();

  Random<version, L> random;
  /// A gone room's width is negative, read as a signed number.
  std::array<Box<L>, most_rooms> boxes;

  /// `state` is the generator's when the level begins.
  RESEED_ROGUE_INLINE explicit Sketch(const L& state) : random{state} {}

  static constexpr std::uint32_t depth() { return 1; }
  RESEED_ROGUE_INLINE void junction(std::uint32_t index, const Spot<L>& spot) {
    boxes[index] = gone_box<version>(geometry, spot);
  }
  RESEED_ROGUE_INLINE void room(std::uint32_t index, [[maybe_unused]] const MaskOf<L>& mask,
                                const Box<L>& box, bool /*dark*/) {
    if constexpr (is_one_lane<L>) {
      boxes[index] = box;
    } else {
      boxes[index] = select(mask, box, boxes[index]);
    }
  }
  RESEED_ROGUE_INLINE void gold(const Spot<L>& /*spot*/, const L& /*amount*/) {}
  RESEED_ROGUE_INLINE void monster(const Spot<L>& /*spot*/) { draw_first_level_monster(random); }
  /// The outlines of a level that hangs mean nothing.
  void give_up(Hang /*hang*/) {}
};

/// 1 where a room in the bit set leaves the generator at `end`, in the first level that begins at
/// `start`. Else 0.
template <Version version, class L>
[[nodiscard]] RESEED_ROGUE_INLINE inline L has_room_ending_at(const L& start, const L& end,
                                                              std::uint32_t room_set) {
  Sketch<version, L> sketch{start};
  L found{0};
  make_rooms<version, L>(sketch, [&](std::uint32_t index) RESEED_ROGUE_INLINE {
    found = found | or_zero(sketch.random.state == end, L{room_set >> index & 1});
    return room_set >> index == 1;
  });
  return found;
}

}  // namespace reseed::rogue
