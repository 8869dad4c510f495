#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <type_traits>

#include "tables.hpp"

namespace reseed::rogue {

enum class Version : std::uint8_t { v5_4_4, v5_2, v3_6 };

/// In the order of Version.
inline constexpr std::array<std::string_view, 3> version_names{"5.4.4", "5.2", "3.6"};

/// In the order of the game's table of odds.
enum class ItemKind : std::uint8_t { potion, scroll, food, weapon, armor, ring, wand, amulet };

/// It comes about if a draw below `sides` is from `least` to `most`.
struct Chance {
  std::uint32_t sides = 1;
  std::uint32_t least = 0;
  std::uint32_t most = 0;
};

/// All that differs between the versions. The defaults are those of 5.4.4.
struct Rules {
  using Words = std::span<const std::string_view>;
  using Varieties = std::span<const Variety>;

  /// The generator gives bits 1 to 14 of its state, not 16 to 31, so its period is 2^15.
  bool short_generator = false;

  /// Spent on the hero's arrows and, in 5.2, hunger.
  std::uint32_t draws_for_hero = 2;
  /// One hero in a hundred has 18 strength, and draws again for its fraction.
  bool rare_strong_hero = false;
  std::uint32_t most_title_words = 4;
  /// MAXNAME.
  std::uint32_t longest_title = 40;
  Words syllables = tables::v5_4_4::syllables;
  Words colours = tables::v5_4_4::colours;
  Words stones = tables::v5_4_4::stones;
  Words metals = tables::v5_4_4::metals;
  Words woods = tables::v5_4_4::woods;
  Chance metal_wand{2};

  bool mazes = true;
  bool secret_passages = true;
  /// It sets a gone room's width twice, the second time to minus the screen's height.
  bool gone_height_unset = false;
  Chance secret_door{5};
  Chance gold{2};
  /// The map is a curses window: traps and secret doors have glyphs, and monsters cover the floor.
  bool map_on_screen = false;

  /// Easiest first.
  std::span<const Species> monsters = tables::v5_4_4::monsters;
  /// The last one is only used from the amulet's depth on.
  std::string_view disguises = "!?=/:)]%*,";
  bool tougher_below_amulet = true;
  bool packs_on_way_up = false;
  Chance waking{3, 1, 2};
  bool gazes_while_asleep = false;
  std::uint32_t draws_for_confusion = 1;

  /// find_floor: each try may pick another room, and anyone may stand on an item or a trap.
  bool has_find_floor = true;
  bool treasure_rooms = true;
  std::uint32_t treasure_guard_tries = 10;
  std::uint32_t item_percent = 36;
  std::array<std::uint8_t, 7> kind_percents{26, 36, 16, 7, 7, 4, 4};
  /// By ItemKind.
  std::array<Varieties, 8> varieties{
      tables::v5_4_4::potions, tables::v5_4_4::scrolls, tables::food,
      tables::v5_4_4::weapons, tables::armor,           tables::v5_4_4::rings,
      tables::v5_4_4::wands,   tables::amulet};
  Chance fruit{10};
  /// A wand of light draws the usual charges before its own.
  bool light_charged_twice = false;
  bool stairs_before_traps = false;
  /// The kinds of Trap, by the number drawn.
  std::string_view traps = "01234567";

  [[nodiscard]] constexpr Varieties varieties_of(ItemKind kind) const {
    return varieties[static_cast<std::size_t>(kind)];
  }
};

inline constexpr Rules rules_5_4_4{};

inline constexpr Rules rules_5_2 = [] {
  namespace own = tables::v5_2;
  Rules it = rules_5_4_4;
  it.draws_for_hero = 3;
  it.most_title_words = 5;
  it.syllables = own::syllables;
  it.stones = own::stones;
  it.mazes = false;
  it.secret_passages = false;
  it.gone_height_unset = true;
  it.monsters = own::monsters;
  it.disguises = "*!?%)]=/,";
  it.packs_on_way_up = true;
  it.draws_for_confusion = 2;
  it.has_find_floor = false;
  it.treasure_guard_tries = 11;
  it.item_percent = 35;
  it.kind_percents = {27, 30, 17, 8, 8, 5, 5};
  it.varieties = {own::potions,  own::scrolls,          tables::food, own::weapons,
                  tables::armor, tables::v5_4_4::rings, own::wands,   tables::amulet};
  it.light_charged_twice = true;
  it.stairs_before_traps = true;
  it.traps = "012345";
  return it;
}();

inline constexpr Rules rules_3_6 = [] {
  namespace own = tables::v3_6;
  Rules it = rules_5_2;
  it.short_generator = true;
  it.draws_for_hero = 0;
  it.rare_strong_hero = true;
  it.longest_title = 64;  // No limit: five words come to no more.
  it.colours = own::colours;
  it.stones = own::stones;
  it.metals = own::metals;
  it.woods = own::woods;
  it.metal_wand = {100, 51, 99};
  it.secret_door = {100, 0, 19};
  it.gold = {100, 0, 49};
  it.map_on_screen = true;
  it.monsters = own::monsters;
  it.tougher_below_amulet = false;
  it.waking = {100, 34, 99};
  it.gazes_while_asleep = true;
  it.draws_for_confusion = 1;
  it.treasure_rooms = false;
  it.kind_percents = {27, 27, 18, 9, 9, 5, 5};
  it.varieties = {tables::v5_2::potions, own::scrolls, tables::food,        own::weapons,
                  tables::armor,         own::rings,   tables::v5_2::wands, tables::amulet};
  it.fruit = {100, 0, 10};
  it.traps = "032145";
  return it;
}();

[[nodiscard]] constexpr const Rules& rules_of(Version version) {
  return version == Version::v5_4_4 ? rules_5_4_4
         : version == Version::v5_2 ? rules_5_2
                                    : rules_3_6;
}

/// Calls `visit` with the version as a constant: `[](auto version) { f<version()>(); }`.
template <class Visit>
constexpr decltype(auto) with_version(Version version, Visit visit) {
  switch (version) {
    case Version::v5_2:
      return visit(std::integral_constant<Version, Version::v5_2>{});
    case Version::v3_6:
      return visit(std::integral_constant<Version, Version::v3_6>{});
    default:
      return visit(std::integral_constant<Version, Version::v5_4_4>{});
  }
}

}  // namespace reseed::rogue
