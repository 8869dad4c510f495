#include <array>
#include <cstdint>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <reseed/retro/sentinel/lfsr.hpp>

#include "generators.hpp"

namespace reseed::sentinel {
namespace {

RC_GTEST_PROP(SentinelLfsr, ADrawIsEightSingleShifts, ()) {
  Lfsr lfsr{any_number()};
  std::uint64_t bits = lfsr.state();
  for (int draw = 0; draw < 50; ++draw) {
    for (int shift = 0; shift < 8; ++shift) {
      bits = (bits << 1 | ((bits >> 19 ^ bits >> 32) & 1)) & 0xFF'FFFF'FFFF;
    }
    RC_ASSERT(std::uint64_t{lfsr.next()} == bits >> 32);
    RC_ASSERT(lfsr.state() == bits);
  }
}

RC_GTEST_PROP(SentinelLfsr, FillingEqualsDrawingOneByOne, ()) {
  Lfsr stepped{any_number()};
  for (int skipped = *rc::gen::inRange(0, 100); skipped > 0; --skipped) {
    stepped.next();
  }
  Lfsr filled = stepped;
  std::array<std::uint8_t, 320> draws{};
  filled.fill_backwards(draws);
  for (auto draw = draws.rbegin(); draw != draws.rend(); ++draw) {
    RC_ASSERT(*draw == stepped.next());
  }
  RC_ASSERT(filled.state() == stepped.state());
  RC_ASSERT(filled.draws() == stepped.draws());
}

TEST(SentinelLfsr, RunsAtCompileTime) {
  constexpr auto after_two_draws = [] {
    Lfsr lfsr{LandscapeNumber{}};
    lfsr.next();
    lfsr.next();
    return lfsr;
  }();
  EXPECT_EQ(after_two_draws.state() >> 32, 1U);
  EXPECT_EQ(after_two_draws.draws(), 2U);
}

}  // namespace
}  // namespace reseed::sentinel
