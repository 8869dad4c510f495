#include <gtest/gtest.h>

#include <reseed/modern/simd/dispatch.hpp>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "modern/simd/dispatch_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace reseed::simd::HWY_NAMESPACE {

std::size_t vector_bytes() {
  return hwy::HWY_NAMESPACE::Lanes(hwy::HWY_NAMESPACE::ScalableTag<std::uint8_t>{});
}

}  // namespace reseed::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace reseed::simd {

TEST(Dispatch, EachCapRunsTheCopyOfItsOwnWidth) {
  constexpr std::size_t widths[] = {1, 16, 32, 64};
  for (const Level level : available_levels()) {
    const ScopedCap cap{level};
    EXPECT_EQ(RESEED_DISPATCH(vector_bytes)(), widths[static_cast<int>(level)]) << name(level);
  }
}

TEST(Dispatch, ACapNeverPassesTheCpuAndEndsWithItsScope) {
  const Level before = active_level();
  {
    const ScopedCap highest{Level::avx512};
    {
      const ScopedCap lowest{Level::scalar};
      EXPECT_EQ(active_level(), Level::scalar);
    }
    EXPECT_EQ(active_level(), available_levels().back());
  }
  EXPECT_EQ(active_level(), before);
}

}  // namespace reseed::simd
#endif
