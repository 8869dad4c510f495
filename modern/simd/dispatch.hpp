#pragma once

// Compiles a file once for each simd::Level, and picks among the copies at run time. It needs
// Highway's headers but not its library. Name the file *_simd.cpp and shape it like this:
//
//     #include <reseed/modern/simd/dispatch.hpp>  // Before any header of Highway.
//
//     #undef HWY_TARGET_INCLUDE
//     #define HWY_TARGET_INCLUDE "path/to/this_simd.cpp"  // As the include path finds it.
//     #include <hwy/foreach_target.h>
//     #include <hwy/highway.h>
//
//     HWY_BEFORE_NAMESPACE();
//     namespace mine::HWY_NAMESPACE {
//     void twice(std::span<int> values) { ... }
//     }
//     HWY_AFTER_NAMESPACE();
//
//     #if HWY_ONCE
//     namespace mine {
//     void twice(std::span<int> values) { RESEED_DISPATCH(twice)(values); }
//     }
//     #endif
//
// The scalar level has one lane. MulAdd and the approximate reciprocals give different bits on
// different levels, so a world must not depend on them.

#include "level.hpp"

#define HWY_COMPILE_ALL_ATTAINABLE
#define HWY_DISABLED_TARGETS                                                             \
  (HWY_SSSE3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | \
   HWY_WASM_EMU256)
#define HWY_BROKEN_EMU128 1  // GCC 12.2 needs this, and so every compiler gets the same fallback.
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_F16C
#define TOOLCHAIN_MISS_SYS_AUXV_H  // On Arm, use plain NEON, without the cryptography extension.

namespace reseed::simd {

/// Of a function's copies, slowest first, the best that the active level allows. The copy for a
/// level that was not compiled is nullptr.
template <class Function, class... Faster>
[[nodiscard]] Function* best_copy(Function* scalar, Faster... faster) {
  Function* const copies[] = {scalar, faster...};
  auto level = static_cast<std::size_t>(active_level());
  while (copies[level] == nullptr) {
    --level;
  }
  return copies[level];
}

}  // namespace reseed::simd

#if defined(__ARM_NEON)
#define RESEED_CHOOSE_128_BITS HWY_CHOOSE_NEON
#elif defined(__wasm_simd128__)
#define RESEED_CHOOSE_128_BITS HWY_CHOOSE_WASM
#else
#define RESEED_CHOOSE_128_BITS HWY_CHOOSE_SSE4
#endif

/// A pointer to the copy of HWY_NAMESPACE::function for the active level.
#define RESEED_DISPATCH(function)                                                            \
  ::reseed::simd::best_copy(HWY_CHOOSE_FALLBACK(function), RESEED_CHOOSE_128_BITS(function), \
                            HWY_CHOOSE_AVX2(function), HWY_CHOOSE_AVX3(function))
