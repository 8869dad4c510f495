#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "grid.hpp"
#include "lfsr.hpp"
#include "number.hpp"

namespace reseed::sentinel {

/// Numbered as in the game. Boulders (3) and meanies (4) appear only during play.
enum class ObjectType : std::uint8_t {
  player = 0,
  sentry = 1,
  tree = 2,
  sentinel = 5,
  pedestal = 6,
};

struct Object {
  /// Its row in the game's object tables. Enemies count up from 0, the rest down from 63.
  std::uint8_t slot = 0;
  ObjectType type = ObjectType::player;
  std::uint8_t x = 0;
  /// The altitude that it stands at.
  std::uint8_t y = 0;
  std::uint8_t z = 0;
  /// In 256ths of a turn, clockwise from +z.
  std::uint8_t rotation = 0;
  /// An enemy's turn, 20 or -20. Zero for other objects.
  std::int8_t rotation_step = 0;
  /// The wait before an enemy first acts. Zero for other objects.
  std::uint8_t timer = 0;

  constexpr bool operator==(const Object&) const = default;
};

/// The objects on a landscape. Call the three stages in the order given, each once.
/// Like the game, spawn_player needs a free flat tile, which every generated landscape has.
class Population {
 public:
  /// SpawnEnemies: the Sentinel on its pedestal, and the sentries, on the highest flat tiles.
  void spawn_enemies(LandscapeNumber number, const Grid& tiles, Lfsr& lfsr);

  /// SpawnPlayer: below the enemies, and below altitude 6, where there is room.
  void spawn_player(LandscapeNumber number, const Grid& tiles, Lfsr& lfsr);

  /// SpawnTrees: 10 to 32 of them, below the enemies where there is room.
  void spawn_trees(const Grid& tiles, Lfsr& lfsr);

  /// In the order of their creation: pedestal, Sentinel, sentries, player, trees.
  [[nodiscard]] std::span<const Object> objects() const { return {objects_.data(), count_}; }

  /// The Sentinel and its sentries.
  [[nodiscard]] int enemy_count() const { return enemy_count_; }

  /// The four BBC Micro colours (0 black to 7 white), which follow from the enemy count.
  [[nodiscard]] std::array<std::uint8_t, 4> palette() const;

  /// The tile table as the game holds it: an occupied tile is &C0 plus its top object's slot.
  [[nodiscard]] Grid marked_on(Grid tiles) const;

 private:
  Object& place(ObjectType type, int x, int y, int z, Lfsr& lfsr);
  bool place_below(int ceiling, ObjectType type, const Grid& tiles, Lfsr& lfsr);

  std::array<Object, 64> objects_{};
  std::size_t count_ = 0;
  std::array<std::uint32_t, Grid::side> occupied_{};  // Bit x of word z.
  int enemy_count_ = 0;
  int lowest_enemy_ = 0;
};

}  // namespace reseed::sentinel
