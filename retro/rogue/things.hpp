#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "rooms.hpp"

// Items and monsters, and how they are drawn.
namespace reseed::rogue {

inline constexpr std::uint32_t amulet_depth = 26;

/// All that a level depends on.
struct State {
  static constexpr std::uint32_t max_depth = 127;

  /// The game's variable `seed`.
  std::uint32_t generator = 0;
  /// From 1 to max_depth.
  std::uint32_t depth = 1;
  /// no_food. Past 3, the next item is food.
  std::uint32_t levels_without_food = 0;
  bool has_amulet = false;
  /// max_level. It only matters where it is more than the depth.
  std::uint32_t deepest = 1;
  /// 5.2 makes only one scroll of genocide in a game.
  bool genocide_made = false;

  constexpr bool operator==(const State&) const = default;
};

struct Item {
  ItemKind kind = ItemKind::food;
  /// Its place in Rules::varieties_of(kind).
  std::uint8_t variety = 0;
  std::uint8_t count = 1;
  /// Of a weapon's aim, an armor's protection or a ring's effect. More is better.
  std::int8_t bonus = 0;
  std::uint8_t charges = 0;
  bool cursed = false;
};

[[nodiscard]] constexpr Tile tile_of(ItemKind kind) {
  return static_cast<Tile>(static_cast<int>(Tile::potion) + static_cast<int>(kind));
}

struct Monster {
  Point at;
  /// Its place in Rules::monsters.
  std::uint8_t species = 0;
  /// Its letter, or what a mimic pretends to be.
  char disguise = ' ';
  std::uint16_t hit_points = 0;
  bool mean = false;
  bool awake = false;
  std::optional<Item> carried{};
};

/// pick_one's answer for each draw below 100: the varieties by ItemKind, then the kinds.
template <Version version>
inline constexpr auto by_percentile = [] {
  constexpr const Rules& rules = rules_of(version);
  std::array<std::array<std::uint8_t, 100>, rules.varieties.size() + 1> table{};
  for (std::size_t row = 0; row < table.size(); ++row) {
    const bool of_kinds = row == rules.varieties.size();
    const std::size_t count = of_kinds ? rules.kind_percents.size() : rules.varieties[row].size();
    auto next = table[row].begin();
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint8_t percent =
          of_kinds ? rules.kind_percents[i] : rules.varieties[row][i].percent;
      next = std::fill_n(next, percent, static_cast<std::uint8_t>(i));
    }
  }
  return table;
}();

/// Of a weapon or armor.
template <Version version>
void enchant(Random<version>& random, Item& item, std::uint32_t cursed_percent,
             std::uint32_t blessed_percent) {
  const std::uint32_t luck = random.below(100U);
  if (luck < cursed_percent + blessed_percent) {
    item.cursed = luck < cursed_percent;
    const int size = static_cast<int>(random.below(3U)) + 1;
    item.bonus = static_cast<std::int8_t>(item.cursed ? -size : size);
  }
}

/// init_weapon, fix_stick, and the rest of new_thing.
template <Version version>
void finish_item(Random<version>& random, State& state, Item& item) {
  constexpr const Rules& rules = rules_of(version);
  constexpr std::uint8_t identify_in_5_2 = 5;
  const auto roll = [&random](std::uint32_t least, std::uint32_t sides) {
    return static_cast<std::uint8_t>(least + random.below(sides));
  };
  const Trait trait = rules.varieties_of(item.kind)[item.variety].trait;
  if (trait == Trait::once_a_game && std::exchange(state.genocide_made, true)) {
    item.variety = identify_in_5_2;
  }
  if (item.kind == ItemKind::weapon) {
    item.count = trait == Trait::bundle    ? roll(8, 8)
                 : trait == Trait::handful ? roll(2, 4)
                                           : item.count;
    enchant(random, item, 10, 5);
  } else if (item.kind == ItemKind::armor) {
    enchant(random, item, 20, 8);
  } else if (item.kind == ItemKind::wand) {
    random.skip(trait == Trait::long_lasting && rules.light_charged_twice ? 1 : 0);
    item.charges = trait == Trait::long_lasting ? roll(10, 10) : roll(3, 5);
  } else if (trait == Trait::enchanted) {
    const std::uint8_t size = roll(0, 3);
    item.cursed = size == 0;
    item.bonus = static_cast<std::int8_t>(item.cursed ? -1 : size);
  } else {
    item.cursed = trait == Trait::cursed;
  }
}

/// new_thing.
template <Version version>
[[nodiscard]] Item draw_item(Random<version>& random, State& state) {
  constexpr const Rules& rules = rules_of(version);
  constexpr auto weapons = rules.varieties_of(ItemKind::weapon);
  Item item;
  if (state.levels_without_food <= 3) {
    item.kind = static_cast<ItemKind>(by_percentile<version>.back()[random.below(100U)]);
  }
  if (item.kind == ItemKind::food) {
    state.levels_without_food = 0;
    item.variety = random.happens(rules.fruit) ? 1 : 0;
    return item;
  }
  const bool equally_likely = item.kind == ItemKind::weapon && weapons[0].percent == 0;
  item.variety =
      equally_likely
          ? static_cast<std::uint8_t>(random.below(std::uint32_t{weapons.size()}))
          : by_percentile<version>[static_cast<std::size_t>(item.kind)][random.below(100U)];
  finish_item(random, state, item);
  return item;
}

/// new_monster and give_pack. A treasure room's guards have a `depth` one more than the state's.
template <Version version>
[[nodiscard]] Monster draw_monster(Random<version>& random, State& state, std::uint32_t depth,
                                   Point at) {
  constexpr const Rules& rules = rules_of(version);
  Monster monster{at, static_cast<std::uint8_t>(draw_species(random, depth))};
  const Species& species = rules.monsters[monster.species];
  const std::uint32_t extra_dice =
      rules.tougher_below_amulet && depth > amulet_depth ? depth - amulet_depth : 0;
  std::uint32_t hit_points = 0;
  for (std::uint32_t dice = species.hit_dice + extra_dice; dice > 0; --dice) {
    hit_points += random.below(8U) + 1;
  }
  monster.hit_points = static_cast<std::uint16_t>(hit_points);
  monster.mean = species.habit == Habit::mean || species.habit == Habit::gazing;
  monster.disguise = species.letter;
  if (species.habit == Habit::mimic) {
    constexpr std::uint32_t disguises = rules.disguises.size();
    monster.disguise =
        rules.disguises[random.below(depth >= amulet_depth ? disguises : disguises - 1)];
  }
  if ((rules.packs_on_way_up || depth >= state.deepest) &&
      random.below(100U) < species.carry_percent) {
    monster.carried = draw_item(random, state);
  }
  return monster;
}

}  // namespace reseed::rogue
