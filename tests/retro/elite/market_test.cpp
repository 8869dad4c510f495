#include <algorithm>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <reseed/retro/elite/market.hpp>

#include "generators.hpp"

namespace reseed::elite {
namespace {

TEST(EliteMarket, LaveHasTheStockOfANewCommander) {
  const Market lave = market(Economy::rich_agricultural, 0);
  EXPECT_EQ(lave[0].price, 36);
  EXPECT_EQ(lave[0].quantity, 16);
  EXPECT_EQ(lave[12].quantity, 58);
}

TEST(EliteMarket, ThePriceOfNarcoticsWraps) {
  EXPECT_EQ(offer(Item::narcotics, Economy::rich_industrial, 0x10).price, 1004);
  EXPECT_EQ(offer(Item::narcotics, Economy::rich_industrial, 0x18).price, 12);
}

TEST(EliteMarket, AlienItemsAreNeverForSale) {
  EXPECT_EQ(offer(Item::alien_items, Economy::poor_agricultural, 0).quantity, 0);
}

RC_GTEST_PROP(EliteTrades, TakeAllThatCanBeBoughtAndComeBestFirst, ()) {
  const Voyage voyage{static_cast<Economy>(any_byte() % 8),
                      static_cast<Economy>(any_byte() % 8),
                      any_byte(),
                      any_byte(),
                      100 * any_byte(),
                      any_byte() % 36};
  const auto trades = best_trades(voyage);
  RC_ASSERT(std::ranges::is_sorted(trades, std::greater{}, &Trade::profit));
  for (const Trade& it : trades) {
    const auto can_take = [&](int units) {
      return units <= offer(it.item, voyage.from, voyage.random).quantity &&
             units * it.buy <= voyage.cash && (units <= voyage.hold || unit_of(it.item) != "t");
    };
    RC_ASSERT(can_take(it.units) && !can_take(it.units + 1));
    RC_ASSERT(it.sell == offer(it.item, voyage.to, voyage.random_there.value()).price);
    RC_ASSERT(it.sell_least <= it.sell && it.sell <= it.sell_most);
  }
}

TEST(EliteTrades, AnUnknownMarketPaysItsMeanPrice) {
  const Trade food = trade(Item::food, {Economy::rich_agricultural, Economy::poor_industrial});
  EXPECT_EQ((std::array{food.sell_least, food.sell, food.sell_most}), (std::array{60, 62, 64}));
}

}  // namespace
}  // namespace reseed::elite
