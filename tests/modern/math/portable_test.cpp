#include <cmath>

#include <reseed/modern/math/portable.hpp>

#include "modern/support.hpp"

namespace reseed::math {
namespace {

TEST(PortableMath, AgreesWithLibmToFourteenDigits) {
  random::SplitMix64 generator{1};
  for (int i = 0; i < 20'000; ++i) {
    const double x = std::ldexp(2 * random::unit(generator()) - 1, i % 13 - 3);
    const double positive = std::exp(x);
    ASSERT_NEAR(exp(x) / positive, 1, 1e-15 * (1 + std::abs(x))) << x;
    ASSERT_NEAR(log(positive), std::log(positive), 1e-15 * std::abs(x)) << x;
    const double angle = 2 * std::numbers::pi * std::remainder(x, 1);
    ASSERT_NEAR(direction(x).cos, std::cos(angle), 1e-14) << x;
    ASSERT_NEAR(direction(x).sin, std::sin(angle), 1e-14) << x;
  }
}

TEST(PortableMath, AnExactProductLosesNothing) {
  random::SplitMix64 generator{2};
  for (int i = 0; i < 1000; ++i) {
    const double a = random::unit(generator());
    const double b = to_double(generator() >> 13);
    ASSERT_EQ(exact_product(a, b).error, std::fma(a, b, -(a * b)));
  }
}

TEST(PortableMath, TheCompilerDoesNotFuseMultiplyAndAdd) {
  const volatile double a = 1 + 0x1p-30;
  const volatile double b = 1 - 0x1p-30;
  EXPECT_EQ(a * b - 1, 0);
}

}  // namespace
}  // namespace reseed::math
