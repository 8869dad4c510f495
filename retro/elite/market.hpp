#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "system.hpp"

// Money is in tenths of a credit.
namespace reseed::elite {

/// In the order of the market screen.
enum class Item : std::uint8_t {
  food,
  textiles,
  radioactives,
  slaves,
  liquor,
  luxuries,
  narcotics,
  computers,
  machinery,
  alloys,
  firearms,
  furs,
  minerals,
  gold,
  platinum,
  gem_stones,
  alien_items,
};

inline constexpr std::size_t item_count = 17;

[[nodiscard]] std::string_view name_of(Item item);
/// t, kg or g.
[[nodiscard]] std::string_view unit_of(Item item);

struct Offer {
  Item item{};
  int price = 0;
  int quantity = 0;
};

using Market = std::array<Offer, item_count>;

/// The game rolls `random` once, on each arrival (GVL, TT151).
[[nodiscard]] Offer offer(Item item, Economy economy, std::uint8_t random);
[[nodiscard]] Market market(Economy economy, std::uint8_t random);

/// A trip with one kind of cargo.
struct Voyage {
  Economy from{};
  Economy to{};
  std::uint8_t random = 0;
  /// A pilot cannot know it. Without it, cargo sells at its mean price over all 256 bytes.
  std::optional<std::uint8_t> random_there{};
  /// A new commander's.
  int cash = 1000;
  /// Tonnes. Goods in kilograms and grams take no room.
  int hold = 20;
};

struct Trade {
  Item item{};
  int buy = 0;
  int sell = 0;
  /// The worst and the best that the other market can pay.
  int sell_least = 0;
  int sell_most = 0;
  /// As many as the market, the cash and the hold allow.
  int units = 0;

  [[nodiscard]] int margin() const { return sell - buy; }
  [[nodiscard]] int profit() const { return margin() * units; }
};

[[nodiscard]] Trade trade(Item item, const Voyage& voyage);

/// Every item: the greatest profit first, and among equals the greatest margin.
[[nodiscard]] std::array<Trade, item_count> best_trades(const Voyage& voyage);

}  // namespace reseed::elite
