#include <string_view>

#include <gtest/gtest.h>

#include <reseed/retro/sentinel/number.hpp>

namespace reseed::sentinel {
namespace {

TEST(SentinelNumber, EveryDecimalNumberComesBackFromItsDigits) {
  for (unsigned value = 0; value < LandscapeNumber::decimal_count; ++value) {
    const auto number = LandscapeNumber::from_decimal(value).value();
    const auto digits = number.digits();
    ASSERT_EQ(number.decimal(), value);
    ASSERT_EQ(LandscapeNumber::parse({digits.data(), digits.size()}), number);
  }
}

TEST(SentinelNumber, IsHeldAsBcd) {
  EXPECT_EQ(LandscapeNumber::from_decimal(1234).value().bcd(), 0x1234);
  EXPECT_EQ(LandscapeNumber::parse("4f").value().bcd(), 0x004F);
  EXPECT_FALSE(LandscapeNumber::from_bcd(0x004F).value().decimal());
}

TEST(SentinelNumber, ThoseThatHangTheGameCannotBeMade) {
  EXPECT_TRUE(LandscapeNumber::from_bcd(0xDFFF));
  EXPECT_FALSE(LandscapeNumber::from_bcd(0xE000));
  EXPECT_FALSE(LandscapeNumber::from_decimal(10'000));
  for (const std::string_view text : {"E000", "10000", "", "12G4", "-1", "1 "}) {
    EXPECT_FALSE(LandscapeNumber::parse(text)) << text;
  }
}

}  // namespace
}  // namespace reseed::sentinel
