#include <algorithm>
#include <set>
#include <string>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <reseed/retro/rogue/game.hpp>
#include <reseed/retro/rogue/sketch.hpp>

#include "generators.hpp"

// `reseed verify` compares levels with the original, those of the quirks here among them.
namespace reseed::rogue {
namespace {

Level level_at(std::uint32_t generator, std::uint32_t depth, Version version = Version::v5_4_4) {
  return generate({generator, depth}, version).value();
}

TEST(RogueLevel, SeedOneHasItsKnownStairsAndHero) {
  const Level level = first_level(1).value();
  EXPECT_EQ(level.stairs, (Point{49, 10}));
  EXPECT_EQ(level.hero, (Point{63, 21}));
  EXPECT_EQ(level.before.generator, Leap::over(260).from(1));
  EXPECT_EQ(level.after.generator, Leap::over(260 + 267).from(1));
}

TEST(RogueLevel, AGoneRoomHasTheNegativeSizeOfItsVersion) {
  for (const auto& [version, size] :
       {std::pair{Version::v5_4_4, Point{-80, -24}}, std::pair{Version::v5_2, Point{-24, 0}}}) {
    const Level level = level_at(first_state(1).generator, 1, version);
    const auto* const gone = std::ranges::find(level.rooms, true, &Room::gone);
    ASSERT_NE(gone, level.rooms.end());
    EXPECT_EQ((Point{gone->width, gone->height}), size);
  }
}

TEST(RogueLevel, ADescentStopsAtAMazeWithNoWayOut) {
  const State stuck = descend(first_state(300), 40);
  EXPECT_EQ(stuck.depth, 27U);
  EXPECT_FALSE(generate(stuck));
  EXPECT_EQ(hang_of(stuck), Hang::no_way_out_of_maze);
}

TEST(RogueLevel, OlderVersionsHangOnAnItemForAFullRoom) {
  EXPECT_EQ(hang_of({3451760209, 22}, Version::v5_2), Hang::no_free_place);
  EXPECT_EQ(hang_of(descend(first_state(560, Version::v3_6), 9, Version::v3_6), Version::v3_6),
            Hang::no_free_place);
}

TEST(RogueLevel, ADepthOutOfRangeGivesNothing) {
  EXPECT_FALSE(generate({1, 0}));
  EXPECT_FALSE(generate({1, State::max_depth + 1}));
  EXPECT_TRUE(generate({1, State::max_depth}));
}

TEST(RogueLevel, ATreasureThatFindsNoPlaceLandsOnGoldOrRock) {
  const Level on_gold = level_at(4021851856, 22);
  EXPECT_TRUE(std::ranges::any_of(
      on_gold.gold, [&](const Gold& it) { return on_gold.at(it.at).tile() != Tile::gold; }));
  const Level in_rock = level_at(3829436341, 32);
  const Room& maze = in_rock.rooms[in_rock.treasure_room.value()];
  EXPECT_TRUE(maze.maze);
  EXPECT_TRUE(std::ranges::any_of(in_rock.items, [&](const PlacedItem& it) {
    return maze.contains(it.at) && !in_rock.at(it.at).is_passage();
  }));
}

TEST(RogueLevel, StairsCanCoverATrap) {
  const Level level = level_at(2493169476, 17);
  EXPECT_EQ(std::ranges::count(level.traps, level.stairs, &Trap::at), 1);
}

TEST(RogueLevel, TwoTrapsInOnePlaceCanMakeAKindThatTheVersionLacks) {
  const Level level = level_at(4020695695, 26, Version::v5_2);
  EXPECT_TRUE(
      std::ranges::any_of(level.traps, [](const Trap& it) { return it.kind > TrapKind::dart; }));
}

TEST(RogueLevel, TheSecondScrollOfGenocideIsOneOfIdentify) {
  State state{804376972, 22};
  const Level first = generate(state, Version::v5_2).value();
  state.genocide_made = true;
  const Level second = generate(state, Version::v5_2).value();
  const auto scrolls_of = [](const Level& level, std::string_view name) {
    const auto is_one = [&](const Item& it) {
      return it.kind == ItemKind::scroll &&
             rules_5_2.varieties_of(it.kind)[it.variety].name == name;
    };
    return std::ranges::count_if(level.items, is_one) +
           std::ranges::count_if(level.monsters, [&](const Monster& it) {
             return it.carried && is_one(*it.carried);
           });
  };
  EXPECT_EQ(scrolls_of(first, "genocide"), 1);
  EXPECT_EQ(scrolls_of(second, "genocide"), 0);
  EXPECT_EQ(scrolls_of(second, "identify"), scrolls_of(first, "identify") + 1);
}

TEST(RogueGame, ATitleIsCutShortAtFortyLetters) {
  std::size_t longest = 0;
  for (std::uint32_t seed = 0; seed < 2000; ++seed) {
    const Game game = new_game(seed, Version::v5_2);
    for (const Title& title : game.titles) {
      longest = std::max(longest, title.text().find_last_not_of(' ') + 1);
    }
    ASSERT_EQ(first_state(seed, Version::v5_2), game.first_state) << seed;
  }
  EXPECT_EQ(longest, 40U);
}

RC_GTEST_PROP(RogueLevel, EveryPlaceCanBeReachedFromTheHero, ()) {
  const std::optional<Level> level = generate({*any_word(), *any_depth()}, *any_version());
  RC_PRE(level.has_value());
  RC_ASSERT(is_connected(level->cells, screen));
  RC_ASSERT(level->at(level->stairs).tile() == Tile::stairs);
  RC_ASSERT(level->monster_at(level->hero) == nullptr);
}

RC_GTEST_PROP(RogueLevel, TheAmuletLiesOnEveryDeepLevelUntilItIsTaken, (bool has_amulet)) {
  const State state{*any_word(), *any_depth(), 0, has_amulet};
  const std::optional<Level> level = generate(state, *any_version());
  RC_PRE(level.has_value());
  RC_ASSERT(std::ranges::count(level->items, ItemKind::amulet, &Item::kind) ==
            (state.depth >= 26 && !has_amulet ? 1 : 0));
}

RC_GTEST_PROP(RogueLevel, TheWayUpHasNoGoldOrItems, ()) {
  const std::optional<Level> level = generate({*any_word(), 20, 0, true, 26}, *any_version());
  RC_PRE(level.has_value());
  RC_ASSERT(level->gold.empty() && level->items.empty());
}

RC_GTEST_PROP(RogueLevel, AfterThreeLevelsWithoutFoodTheFirstItemIsFood, ()) {
  const Level level = generate({*any_word(), 1, 3}).value();
  RC_PRE(!level.items.empty());
  RC_ASSERT(level.items[0].kind == ItemKind::food);
}

RC_GTEST_PROP(RogueLevel, ALevelUsedAgainKeepsNothingOfTheLast, ()) {
  Level level = level_at(1, 20);
  const State state{*any_word()};
  RC_ASSERT(generate_into(level, state));
  RC_ASSERT(level.cells == generate(state).value().cells);
  RC_ASSERT(level.monsters.size() == generate(state).value().monsters.size());
}

RC_GTEST_PROP(RogueGame, SkippingThePreambleEndsWhereRunningItDoes, ()) {
  const std::uint32_t seed = *any_word();
  const Version version = *any_version();
  RC_ASSERT(first_state(seed, version) == new_game(seed, version).first_state);
}

RC_GTEST_PROP(RogueGame, NoTwoPotionsRingsOrWandsLookAlike, ()) {
  const Game game = new_game(*any_word(), *any_version());
  for (const ItemKind kind : {ItemKind::potion, ItemKind::ring, ItemKind::wand}) {
    const std::size_t count = rules_of(game.version).varieties_of(kind).size();
    std::set<std::string_view> looks;
    for (std::size_t variety = 0; variety < count; ++variety) {
      looks.insert(game.appearance(kind, variety));
    }
    RC_ASSERT(looks.size() == count);
  }
}

RC_GTEST_PROP(RogueGame, OnlyFifteenBitsOfASeedCountIn36, ()) {
  const std::uint32_t seed = *any_word();
  const std::optional<Level> level = first_level(seed, Version::v3_6);
  RC_PRE(level.has_value());
  RC_ASSERT(level->cells == first_level(seed % 0x8000, Version::v3_6).value().cells);
}

RC_GTEST_PROP(RogueSketch, ItHasTheRoomsOfTheWholeLevel, ()) {
  const std::uint32_t start = *any_word();
  with_version(*any_version(), [start](auto version) {
    const std::optional<Level> level = generate({start}, version());
    RC_PRE(level.has_value());
    Sketch<version()> sketch{start};
    make_rooms<version(), std::uint32_t>(sketch);
    for (std::size_t i = 0; i < sketch.boxes.size(); ++i) {
      RC_ASSERT(room_of(sketch.boxes[i]) == room_of(box_of(level->rooms[i])));
    }
  });
}

RC_GTEST_PROP(RogueRandom, ALeapIsItsStepsAndCanBeUndone, (std::uint8_t steps)) {
  const std::uint32_t start = *any_word();
  std::uint32_t state = start;
  for (int i = 0; i < steps; ++i) {
    state = state * 11109 + 13849;
  }
  Random<Version::v5_4_4> random{start};
  random.skip(steps);
  RC_ASSERT(random.state == state);
  RC_ASSERT(Leap::over(0U - steps).from(state) == start);
}

}  // namespace
}  // namespace reseed::rogue
