#include <algorithm>
#include <string>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <reseed/retro/elite/description.hpp>

#include "generators.hpp"

namespace reseed::elite {
namespace {

RC_GTEST_PROP(EliteSeed, AJumpEqualsStepping, ()) {
  const Seed start = any_seed();
  const int count = *rc::gen::inRange(0, 3000);
  Seed on = start;
  Seed back = start;
  for (int i = 0; i < count; ++i) {
    on = on.twisted();
    back = back.untwisted();
  }
  RC_ASSERT(start.twisted(count) == on);
  RC_ASSERT(start.twisted(-count) == back);
}

RC_GTEST_PROP(EliteSeed, AnyJumpCanBeUndone, (std::int64_t far)) {
  const Seed start = any_seed();
  RC_ASSERT(start.systems_on(far / 2).systems_on(-(far / 2)) == start);
  RC_ASSERT(
      start.galaxies_on(static_cast<int>(far % 99)).galaxies_on(static_cast<int>(-(far % 99))) ==
      start);
}

TEST(EliteSeed, ThePeriodIsTheLeastThatBringsAUnitSeedBack) {
  const Seed unit{0, 0, 1};
  std::int64_t twists = 1;
  for (Seed seed = unit.twisted(); seed != unit; seed = seed.twisted()) {
    ++twists;
  }
  EXPECT_EQ(twists, Seed::period);
}

RC_GTEST_PROP(EliteGalaxy, OneSystemAloneEqualsTheSameInItsGalaxy, ()) {
  const Seed seed = any_seed();
  const SystemIndex index = any_byte();
  RC_ASSERT(system_at(seed, index) == Galaxy{seed}[index]);
}

TEST(EliteGalaxy, HyperspaceRotatesEachByteByItself) {
  EXPECT_EQ(galaxy_seed(2).bits(), 0xB494'0490'6FA6U);
  EXPECT_EQ(galaxy_seed(9), galaxy_seed(1));
  EXPECT_EQ(galaxy_number(galaxy_seed(8)), 8);
  EXPECT_EQ(galaxy_number({}), std::nullopt);
}

TEST(EliteSystem, LaveIsKnownAtCompileTime) {
  constexpr System lave = system_at(galaxy_seed(1), 7);
  static_assert(lave.name().view() == "Lave");
  EXPECT_EQ(lave.seed, (Seed{0xAD38, 0x149C, 0x151D}));
  EXPECT_EQ(lave.position(), (Position{20, 173}));
  EXPECT_EQ(lave.economy(), Economy::rich_agricultural);
  EXPECT_EQ(lave.government(), Government::dictatorship);
  EXPECT_EQ(lave.tech_level(), 5);
  EXPECT_EQ(lave.population(), 25);
  EXPECT_EQ(lave.productivity(), 7000);
  EXPECT_EQ(lave.radius(), 4116);
  EXPECT_EQ(system_named(1, "TEORGE").species().view(), "Black Bony Lobsters");
}

TEST(EliteSystem, AnOddGovernmentCarriesIntoTheTechLevel) {
  const auto level = [](unsigned government) {
    return System{{0x0700, static_cast<std::uint16_t>(government << 3), 0}}.tech_level();
  };
  EXPECT_EQ(level(2), 2);
  EXPECT_EQ(level(3), 3);
  EXPECT_EQ(level(4), 3);
}

TEST(EliteSystem, TheZeroSeedHasNoName) {
  EXPECT_EQ(System{}.name().view(), "");
  EXPECT_EQ(describe({}).view(), "is very fabled for its ancient Ab Plant plantations.");
}

TEST(EliteDescription, IanDropsAnyFinalVowel) {
  EXPECT_EQ(describe(system_named(1, "Lave")).view(),
            "Lave is most famous for its vast rain forests and the Lavian tree grub.");
  EXPECT_EQ(describe({Seed::from_bits(0xB293'AD7C'C0D0)}).view(),
            "The world A is most famous for its pink ian Itmarebi Corn plantations.");
}

TEST(EliteDescription, MadeUpWordsCanHoldAQuestionMark) {
  const Galaxy galaxy{galaxy_seed(1)};
  EXPECT_TRUE(std::ranges::any_of(
      galaxy, [](System it) { return describe(it).view().find("a?") != std::string_view::npos; }));
}

TEST(EliteDescription, ARollTakesInTheCarry) {
  Dice without{0x80FF'807F, false};
  Dice with{0x80FF'807F, true};
  EXPECT_EQ(without.roll(), 1);
  EXPECT_EQ(with.roll(), 1);
  EXPECT_TRUE(with.carry);
  EXPECT_EQ(without.state, 0x80FE'01FDU);
  EXPECT_EQ(with.state, 0x80FF'01FEU);
}

RC_GTEST_PROP(EliteDescription, IsOneSentenceWithSingleSpaces, ()) {
  for (const System& system : Galaxy{any_seed()}) {
    const std::string text{describe(system)};
    RC_ASSERT(text.front() != ' ');
    RC_ASSERT(text.find('.') == text.size() - 1);
    RC_ASSERT(text.find("  ") == std::string::npos);
    RC_ASSERT(std::ranges::all_of(text, [](char it) { return it >= ' ' && it <= 'z'; }));
  }
}

TEST(EliteDescription, CluesShowOnlyOnTheMission) {
  const auto text = [](std::string_view name, Mission mission) {
    const auto found = mission_override(1, index_of(1, name), system_named(1, name), mission);
    return std::string{found.value_or(Description{})};
  };
  EXPECT_EQ(text("Xeer", Mission::none), "");
  EXPECT_EQ(text("Xeer", Mission::hunting_the_constrictor),
            "THE CONSTRICTOR WAS LAST SEEN AT REESDICE, COMMANDER.");
  EXPECT_TRUE(text("Teorge", Mission::none).starts_with("The colonists"));
  EXPECT_EQ(text("Lave", Mission::hunting_the_constrictor), "");
}

}  // namespace
}  // namespace reseed::elite
