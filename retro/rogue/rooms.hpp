#pragma once

#include <algorithm>
#include <cstdint>
#include <type_traits>

#include "random.hpp"
#include "terrain.hpp"

// do_rooms, for any lane type and any geometry. It makes the draws, and tells a `Builder`:
//
//   junction(index, spot)               a gone room
//   room(index, mask, box, dark)
//   gold(spot, amount)
//   monster(spot)                       which must make the monster's draws
//   give_up(hang)
//
// A builder has `random`, `geometry`, `most_rooms`, `depth()` and `wants_gold()`. One that has
// `any_depth` set works on one lane, and also has `maze(index, box)` and `is_rock(spot)`.
namespace reseed::rogue {

template <class L>
struct Spot {
  L x, y;
};

template <class L>
struct Box {
  L x, y, width, height;
};

template <class L>
[[nodiscard]] RESEED_ROGUE_INLINE inline Spot<L> select(const MaskOf<L>& mask, const Spot<L>& yes,
                                                        const Spot<L>& no) {
  return {select(mask, yes.x, no.x), select(mask, yes.y, no.y)};
}

template <class L>
[[nodiscard]] RESEED_ROGUE_INLINE inline Box<L> select(const MaskOf<L>& mask, const Box<L>& yes,
                                                       const Box<L>& no) {
  return {select(mask, yes.x, no.x), select(mask, yes.y, no.y), select(mask, yes.width, no.width),
          select(mask, yes.height, no.height)};
}

inline constexpr std::uint32_t smallest_room = 4;

/// One try at a room's size and place.
template <Version version, class L>
[[nodiscard]] RESEED_ROGUE_INLINE inline Box<L> draw_box(Random<version, L>& random,
                                                         const Geometry& geometry,
                                                         std::uint32_t index) {
  const L width = random.peek(0, geometry.plot_width() - smallest_room) + L{smallest_room};
  const L height = random.peek(1, geometry.plot_height() - smallest_room) + L{smallest_room};
  const L x = L{geometry.plot_x(index)} + random.peek(2, L{geometry.plot_width()} - width);
  const L y = L{geometry.plot_y(index)} + random.below(L{geometry.plot_height()} - height, 3);
  return {x, y, width, height};
}

/// rnd_pos: somewhere inside the walls.
template <Version version, class L>
[[nodiscard]] RESEED_ROGUE_INLINE inline Spot<L> draw_spot(Random<version, L>& random,
                                                           const Box<L>& box) {
  const L x = box.x + random.below(box.width - L{2}) + L{1};
  const L y = box.y + random.below(box.height - L{2}) + L{1};
  return {x, y};
}

/// For `draw_fitting_spot`, where the first try always fits.
struct NeverUnfit {};

template <class Builder, class L, class Unfit>
[[nodiscard]] RESEED_ROGUE_INLINE inline Spot<L> draw_fitting_spot(Builder& builder,
                                                                   const MaskOf<L>& active,
                                                                   const Box<L>& box,
                                                                   [[maybe_unused]] Unfit unfit) {
  Spot<L> spot = draw_spot(builder.random, box);
  if constexpr (!std::is_same_v<Unfit, NeverUnfit>) {
    std::uint32_t tries = 1;
    for (MaskOf<L> again = active && unfit(spot); any(again); again = again && unfit(spot)) {
      if (builder.random.has_cycled(++tries)) {
        builder.give_up(Hang::no_free_place);
        break;
      }
      builder.random.where(again, [&]() RESEED_ROGUE_INLINE {
        spot = select(again, draw_spot(builder.random, box), spot);
      });
    }
  }
  return spot;
}

/// A room's gold and monster.
template <Version version, class L, class Builder, class Unfit = NeverUnfit>
RESEED_ROGUE_INLINE inline void furnish(Builder& builder, const MaskOf<L>& active,
                                        const Box<L>& box, Unfit in_rock = {}) {
  Random<version, L>& random = builder.random;

  MaskOf<L> has_gold = random.happens(rules_of(version).gold);
  if constexpr (Builder::any_depth) {
    has_gold = has_gold && builder.wants_gold();
  }
  Spot<L> gold{L{0}, L{0}};
  random.where(has_gold, [&]() RESEED_ROGUE_INLINE {
    const L amount = random.below(50 + 10 * builder.depth()) + L{2};
    gold = draw_fitting_spot(builder, active, box, in_rock);
    builder.gold(gold, amount);
  });

  const MaskOf<L> has_monster = random.below(100U) < select(has_gold, L{80}, L{25});
  random.where(has_monster, [&]() RESEED_ROGUE_INLINE {
    if constexpr (rules_of(version).has_find_floor) {
      builder.monster(draw_fitting_spot(builder, active, box, in_rock));
    } else {
      const auto on_gold = [&](const Spot<L>& spot) RESEED_ROGUE_INLINE {
        return has_gold && spot.x == gold.x && spot.y == gold.y;
      };
      builder.monster(draw_fitting_spot(builder, active && has_monster, box, on_gold));
    }
  });
}

/// A maze fills its plot, less the message line. In the first column it starts at the very edge.
[[nodiscard]] constexpr Box<std::uint32_t> maze_box(const Geometry& geometry, std::uint32_t index) {
  const std::uint32_t x = geometry.plot_x(index);
  const std::uint32_t y = std::max(geometry.plot_y(index), 1U);
  const std::uint32_t bottom = geometry.plot_y(index) + geometry.plot_height() - 1;
  return {x == 1 ? 0 : x, y, geometry.plot_width() - 1, bottom - y};
}

/// A room in the top row is drawn again until it is clear of the message line.
template <Version version, class L, class Builder>
RESEED_ROGUE_INLINE inline void skip_boxes_on_message_line(Builder& builder, MaskOf<L> again) {
  Random<version, L> trial = builder.random;
  for (std::uint32_t tries = 1;; ++tries) {
    again = again && draw_box(trial, builder.geometry, 0).y == L{0};
    if (!any(again)) {
      return;
    }
    if (trial.has_cycled(tries)) {
      return builder.give_up(Hang::room_on_message_line);
    }
    builder.random.state = select(again, trial.state, builder.random.state);
  }
}

template <Version version, class L, class Builder>
RESEED_ROGUE_INLINE inline void make_room(Builder& builder, const MaskOf<L>& active,
                                          std::uint32_t index) {
  Random<version, L>& random = builder.random;
  bool dark = false;
  if constexpr (Builder::any_depth) {
    dark = random.below(10U) + 1 < builder.depth();
    if (rules_of(version).mazes && dark && random.happens({15})) {
      const Box<L> box = maze_box(builder.geometry, index);
      if (builder.maze(index, box)) {
        furnish<version>(builder, active, box, [&](Spot<L> spot) { return builder.is_rock(spot); });
      }
      return;
    }
  } else {
    random.skip(1);
  }
  if (index < builder.geometry.columns) {
    skip_boxes_on_message_line<version, L>(builder, active);
  }
  const Box<L> box = draw_box(random, builder.geometry, index);
  builder.room(index, active, box, dark);
  furnish<version>(builder, active, box);
}

/// Up to three rooms are left out, but never all.
template <std::size_t most_rooms, Version version, class L>
[[nodiscard]] RESEED_ROGUE_INLINE inline SmallSet<L, most_rooms> draw_gone_rooms(
    Random<version, L>& random, std::uint32_t room_count) {
  SmallSet<L, most_rooms> gone;
  L left = random.below(4U);
  left = select(left < L{room_count}, left, L{room_count - 1});
  for (MaskOf<L> busy = L{0} < left; any(busy); busy = L{0} < left) {
    random.where(busy, [&]() RESEED_ROGUE_INLINE {
      const L index = random.below(room_count);
      left = left - or_zero(busy && gone.lacks(index), L{1});
      gone.insert_where(busy, index);
    });
  }
  return gone;
}

struct AllRooms {
  constexpr bool operator()(std::uint32_t /*index*/) const { return false; }
};

/// `done(index)` is called after each room, and stops the rest by returning true.
template <Version version, class L, class Builder, class Done = AllRooms>
RESEED_ROGUE_INLINE inline void make_rooms(Builder& builder, Done done = {}) {
  Random<version, L>& random = builder.random;
  const Geometry& geometry = builder.geometry;
  const auto gone = draw_gone_rooms<Builder::most_rooms>(random, geometry.room_count());
  for (std::uint32_t index = 0; index < geometry.room_count(); ++index) {
    const MaskOf<L> present = gone.lacks(L{index});
    random.where(!present, [&]() RESEED_ROGUE_INLINE {
      const L x = random.below(geometry.plot_width() - 2) + L{geometry.plot_x(index) + 1};
      const L y = random.below(geometry.plot_height() - 2) + L{geometry.plot_y(index) + 1};
      builder.junction(index, Spot<L>{x, y});
    });
    random.where(present,
                 [&]() RESEED_ROGUE_INLINE { make_room<version, L>(builder, present, index); });
    if (done(index)) {
      return;
    }
  }
}

/// randmonster: a place in Rules::monsters.
template <Version version, class L>
[[nodiscard]] RESEED_ROGUE_INLINE inline L draw_species(Random<version, L>& random,
                                                        std::uint32_t depth) {
  constexpr std::uint32_t below_depth = 6;
  constexpr std::uint32_t count = 26;
  const L raised = random.below(10U) + L{depth};
  const MaskOf<L> too_easy = raised < L{below_depth};
  const MaskOf<L> off_the_table = too_easy || L{count + below_depth - 1} < raised;
  L species = raised - L{below_depth};
  random.where(off_the_table, [&]() RESEED_ROGUE_INLINE {
    species =
        select(off_the_table, random.below(5U) + select(too_easy, L{0}, L{count - 5}), species);
  });
  return species;
}

[[nodiscard]] constexpr std::int16_t coordinate(std::uint32_t value) {
  return static_cast<std::int16_t>(value);
}

[[nodiscard]] constexpr Point point_of(Spot<std::uint32_t> spot) {
  return {coordinate(spot.x), coordinate(spot.y)};
}

[[nodiscard]] constexpr Room room_of(const Box<std::uint32_t>& box) {
  return {coordinate(box.x), coordinate(box.y), coordinate(box.width), coordinate(box.height)};
}

[[nodiscard]] constexpr Box<std::uint32_t> box_of(const Room& room) {
  return {static_cast<std::uint32_t>(room.x), static_cast<std::uint32_t>(room.y),
          static_cast<std::uint32_t>(room.width), static_cast<std::uint32_t>(room.height)};
}

/// A gone room as the game records it. Where it leaves the height unset, this has 0.
template <Version version, class L>
[[nodiscard]] RESEED_ROGUE_INLINE inline Box<L> gone_box(const Geometry& geometry,
                                                         const Spot<L>& spot) {
  constexpr bool unset = rules_of(version).gone_height_unset;
  return {spot.x, spot.y, L{0 - (unset ? geometry.height : geometry.width)},
          L{unset ? 0 : 0 - geometry.height}};
}

}  // namespace reseed::rogue
