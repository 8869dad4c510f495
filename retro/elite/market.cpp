#include "market.hpp"

#include <algorithm>
#include <tuple>

namespace reseed::elite {
namespace {

struct Commodity {
  std::string_view name;
  std::string_view unit;
  int base_price;
  /// Each step towards farming adds this to the price and takes it from the stock.
  int gradient;
  int base_quantity;
  /// The bits of the random byte that count.
  int mask;
};

/// QQ23.
constexpr std::array<Commodity, item_count> commodities{{
    {"Food", "t", 19, -2, 6, 0x01},
    {"Textiles", "t", 20, -1, 10, 0x03},
    {"Radioactives", "t", 65, -3, 2, 0x07},
    {"Slaves", "t", 40, -5, 226, 0x1F},
    {"Liquor/Wines", "t", 83, -5, 251, 0x0F},
    {"Luxuries", "t", 196, 8, 54, 0x03},
    {"Narcotics", "t", 235, 29, 8, 0x78},
    {"Computers", "t", 154, 14, 56, 0x03},
    {"Machinery", "t", 117, 6, 40, 0x07},
    {"Alloys", "t", 78, 1, 17, 0x1F},
    {"Firearms", "t", 124, 13, 29, 0x07},
    {"Furs", "t", 176, -9, 220, 0x3F},
    {"Minerals", "t", 32, -1, 53, 0x03},
    {"Gold", "kg", 97, -1, 66, 0x07},
    {"Platinum", "kg", 171, -2, 55, 0x1F},
    {"Gem-Stones", "g", 45, -1, 250, 0x0F},
    {"Alien Items", "t", 53, 15, 192, 0x07},
}};

const Commodity& commodity(Item item) { return commodities[static_cast<std::size_t>(item)]; }

}  // namespace

std::string_view name_of(Item item) { return commodity(item).name; }

std::string_view unit_of(Item item) { return commodity(item).unit; }

Offer offer(Item item, Economy economy, std::uint8_t random) {
  const Commodity& goods = commodity(item);
  const int chance = random & goods.mask;
  const int slope = goods.gradient * static_cast<int>(economy);
  // Both sums wrap in a byte, which is why narcotics are now dear and now nearly free.
  const int price = (goods.base_price + chance + slope) & 0xFF;
  const int stock = (goods.base_quantity + chance - slope) & 0xFF;
  const bool on_sale = stock < 0x80 && item != Item::alien_items;
  return {item, 4 * price, on_sale ? stock & 0x3F : 0};
}

Market market(Economy economy, std::uint8_t random) {
  Market offers;
  for (std::size_t i = 0; i < item_count; ++i) {
    offers[i] = offer(static_cast<Item>(i), economy, random);
  }
  return offers;
}

Trade trade(Item item, const Voyage& voyage) {
  const auto price_there = [&](int random) {
    return offer(item, voyage.to, static_cast<std::uint8_t>(random)).price;
  };
  const Offer here = offer(item, voyage.from, voyage.random);
  Trade result{item, here.price, 0, price_there(0), price_there(0), here.quantity};
  int sum = 0;
  for (int random = 0; random < 256; ++random) {
    sum += price_there(random);
    result.sell_least = std::min(result.sell_least, price_there(random));
    result.sell_most = std::max(result.sell_most, price_there(random));
  }
  result.sell = voyage.random_there ? price_there(*voyage.random_there) : sum / 256;
  if (here.price > 0) {
    result.units = std::min(result.units, std::max(voyage.cash, 0) / here.price);
  }
  if (unit_of(item) == "t") {
    result.units = std::min(result.units, std::max(voyage.hold, 0));
  }
  return result;
}

std::array<Trade, item_count> best_trades(const Voyage& voyage) {
  std::array<Trade, item_count> trades;
  for (std::size_t i = 0; i < item_count; ++i) {
    trades[i] = trade(static_cast<Item>(i), voyage);
  }
  std::ranges::sort(trades, {}, [](const Trade& it) {
    return std::tuple{-it.profit(), -it.margin(), it.item};
  });
  return trades;
}

}  // namespace reseed::elite
