#include "objects.hpp"

#include <algorithm>
#include <bit>

namespace reseed::sentinel {
namespace {

constexpr int most_enemies = 8;
constexpr int highest_altitude = 11;

/// GetEnemyCount, capped as in InitialiseSeeds.
int draw_enemy_count(LandscapeNumber number, Lfsr& lfsr) {
  if (number.is_first()) {
    return 1;
  }
  int sentries = -1;
  while (sentries < 0 || sentries >= most_enemies) {
    const unsigned bits = lfsr.next();
    const int spread = 7 - static_cast<int>(std::bit_width(bits & 0x7F));
    sentries = (number.bcd() >> 12) + 2 + ((bits & 0x80) != 0 ? ~spread : spread);
  }
  // Below landscape 0100 this is the tens digit. From there on it is too large to matter.
  return 1 + std::min(sentries, number.bcd() >> 4);
}

/// The highest flat tile in each of the 8 x 8 blocks of 4 x 4 tiles (GetHighestTiles).
class Summits {
 public:
  explicit Summits(const Grid& tiles) {
    for (int z = 0; z < Grid::side - 1; z += 4) {
      std::array<std::uint8_t, Grid::side> best_in_column{};
      for (int row = 0; row < 4 && z + row < Grid::side - 1; ++row) {
        for (int x = 0; x < Grid::side; ++x) {
          const std::uint8_t tile = tiles.at(x, z + row);
          const auto rank = static_cast<std::uint8_t>(tile | row << 2 | (x & 3));
          const auto flat_rank = static_cast<std::uint8_t>(rank & -int{shape_of(tile) == 0});
          auto& best = best_in_column[static_cast<std::size_t>(x)];
          best = best < flat_rank ? flat_rank : best;
        }
      }
      best_in_column.back() = 0;
      for (std::size_t x = 0; x < Grid::side; x += 4) {
        const std::size_t block = static_cast<std::size_t>(z) * 2 + x / 4;
        ranks_[block] = std::max(std::max(best_in_column[x], best_in_column[x + 1]),
                                 std::max(best_in_column[x + 2], best_in_column[x + 3]));
        blocks_at_[ranks_[block] >> 4] |= std::uint64_t{1} << block;
      }
    }
  }

  /// One bit for each free block whose summit has this altitude.
  [[nodiscard]] std::uint64_t free_at(int altitude) const {
    return blocks_at_[static_cast<std::size_t>(altitude)] & ~taken_;
  }

  /// Draws one of the free blocks at an altitude, and rules out the blocks around it.
  int take(int altitude, Lfsr& lfsr) {
    std::uint64_t candidates = free_at(altitude);
    const auto count = static_cast<unsigned>(std::popcount(candidates));
    unsigned choice = count;
    while (choice >= count) {
      choice = lfsr.next() & (std::bit_floor(count) * 2 - 1);
    }
    // The game lists the blocks from the last to the first.
    for (unsigned skipped = choice + 1; skipped < count; ++skipped) {
      candidates &= candidates - 1;
    }
    const int block = std::countr_zero(candidates);
    // Neighbours are found by block number, so those past a side edge wrap to the other side.
    constexpr std::uint64_t around_block_9 = 0x07'07'07;
    taken_ |= block >= 9 ? around_block_9 << (block - 9) : around_block_9 >> (9 - block);
    return block;
  }

  [[nodiscard]] int x_of(int block) const { return block % 8 * 4 + (rank_of(block) & 3); }
  [[nodiscard]] int z_of(int block) const { return block / 8 * 4 + (rank_of(block) >> 2 & 3); }

 private:
  [[nodiscard]] int rank_of(int block) const { return ranks_[static_cast<std::size_t>(block)]; }

  // Altitude, then place in the block: of equally high tiles, the game keeps the last.
  std::array<std::uint8_t, 64> ranks_{};
  std::array<std::uint64_t, 16> blocks_at_{};
  std::uint64_t taken_ = 0;
};

}  // namespace

/// SpawnObjectOnTile.
Object& Population::place(ObjectType type, int x, int y, int z, Lfsr& lfsr) {
  const bool is_enemy = type == ObjectType::sentinel || type == ObjectType::sentry;
  const int others = static_cast<int>(count_) - enemy_count_;
  occupied_[static_cast<std::size_t>(z)] |= 1U << x;
  return objects_[count_++] = {
             .slot = static_cast<std::uint8_t>(is_enemy ? enemy_count_++ : 63 - others),
             .type = type,
             .x = static_cast<std::uint8_t>(x),
             .y = static_cast<std::uint8_t>(y),
             .z = static_cast<std::uint8_t>(z),
             .rotation = static_cast<std::uint8_t>((lfsr.next() & 0xF8) + 96),
         };
}

/// SpawnObjectBelow: tries random tiles, and raises the ceiling when a byte counter runs out.
/// That takes 255 tries the first time and 256 after.
bool Population::place_below(int ceiling, ObjectType type, const Grid& tiles, Lfsr& lfsr) {
  for (unsigned attempt = 1;; ++attempt) {
    if (attempt % 256 == 0 && ++ceiling > highest_altitude) {
      return false;
    }
    const int x = lfsr.next_0_to_30();
    const int z = lfsr.next_0_to_30();
    const std::uint8_t tile = tiles.at(x, z);
    // With the shape as its high nibble, only a flat tile can be under the ceiling.
    if (std::rotr(tile, 4) < ceiling && (occupied_[static_cast<std::size_t>(z)] >> x & 1) == 0) {
      place(type, x, altitude_of(tile), z, lfsr);
      return true;
    }
  }
}

void Population::spawn_enemies(LandscapeNumber number, const Grid& tiles, Lfsr& lfsr) {
  const int wanted = draw_enemy_count(number, lfsr);
  Summits summits{tiles};
  lowest_enemy_ = highest_altitude;
  while (enemy_count_ < wanted && lowest_enemy_ > 0) {
    if (summits.free_at(lowest_enemy_) == 0) {
      --lowest_enemy_;
      continue;
    }
    const int block = summits.take(lowest_enemy_, lfsr);
    const int x = summits.x_of(block);
    const int z = summits.z_of(block);
    const bool first = enemy_count_ == 0;
    if (first) {
      // The pedestal's rotation is drawn and then cleared.
      place(ObjectType::pedestal, x, lowest_enemy_, z, lfsr).rotation = 0;
    }
    Object& enemy = first ? place(ObjectType::sentinel, x, lowest_enemy_ + 1, z, lfsr)
                          : place(ObjectType::sentry, x, lowest_enemy_, z, lfsr);
    const int bits = lfsr.next();
    enemy.rotation_step = (bits & 1) != 0 ? -20 : 20;
    enemy.timer = static_cast<std::uint8_t>((bits >> 1 & 0x3F) | 5);
  }
}

void Population::spawn_player(LandscapeNumber number, const Grid& tiles, Lfsr& lfsr) {
  if (number.is_first()) {
    place(ObjectType::player, 8, altitude_of(tiles.at(8, 17)), 17, lfsr);
    return;
  }
  while (!place_below(std::min(lowest_enemy_, 6), ObjectType::player, tiles, lfsr)) {
  }
}

void Population::spawn_trees(const Grid& tiles, Lfsr& lfsr) {
  int trees = std::min(10 + lfsr.next_0_to_22(), 48 - 3 * enemy_count_);
  while (trees > 0 && place_below(lowest_enemy_, ObjectType::tree, tiles, lfsr)) {
    --trees;
  }
}

std::array<std::uint8_t, 4> Population::palette() const {
  constexpr std::array<std::uint8_t, most_enemies> third{7, 3, 6, 1, 7, 3, 6, 1};
  constexpr std::array<std::uint8_t, most_enemies> fourth{2, 1, 3, 6, 1, 6, 1, 3};
  const auto index = static_cast<std::size_t>(enemy_count_ - 1) % most_enemies;
  return {4, 0, third[index], fourth[index]};
}

Grid Population::marked_on(Grid tiles) const {
  for (const Object& object : objects()) {
    tiles.at(object.x, object.z) = 0xC0 | object.slot;
  }
  return tiles;
}

}  // namespace reseed::sentinel
