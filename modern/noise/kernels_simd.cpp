#include <bit>
#include <cmath>
#include <type_traits>
#include <utility>

#include "../simd/dispatch.hpp"
#include "kernels.hpp"
#include "kernels/constants.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "reseed/modern/noise/kernels_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// Forced inlining under the sanitizers takes minutes to compile.
#undef RESEED_KERNEL
#if HWY_IS_ASAN
#define RESEED_KERNEL inline
#else
#define RESEED_KERNEL inline __attribute__((always_inline))
#endif
#define RESEED_TWICE _Pragma("GCC unroll 2")
#define RESEED_ROLLED _Pragma("GCC unroll 1")

HWY_BEFORE_NAMESPACE();
namespace reseed::noise::detail::HWY_NAMESPACE {

// clang-format off
#if HWY_TARGET == HWY_SCALAR
#include "kernels/scalar_lanes.inc"
#else
#include "kernels/vector_lanes.inc"
#endif
#include "kernels/common.inc"
#include "kernels/lattice.inc"
#include "kernels/simplex.inc"
#include "kernels/cellular.inc"
#include "kernels/runs.inc"
#include "kernels/period.inc"
#include "kernels/lattice_grid.inc"
#include "kernels/simplex_grid.inc"
// clang-format on

template <std::size_t D, bool sloped>
constexpr void list_kernels(Kernels& all) {
  constexpr auto value = static_cast<std::size_t>(Basis::value);
  constexpr auto perlin = static_cast<std::size_t>(Basis::perlin);
  constexpr auto simplex = static_cast<std::size_t>(Basis::simplex);
  constexpr auto cellular = static_cast<std::size_t>(Basis::cellular);
  all.points[value][D - 1][sloped] = add_points<Lattice<Value, D, sloped>, D, sloped>;
  all.points[perlin][D - 1][sloped] = add_points<Lattice<Perlin, D, sloped>, D, sloped>;
  all.points[simplex][D - 1][sloped] = add_points<Simplex<D, sloped>, D, sloped>;
  if constexpr (D == 2 || D == 3) {
    all.points[cellular][D - 1][sloped] = add_points<Cellular<D, sloped>, D, sloped>;
    all.grids[value][D - 1][sloped] = LatticeGrid<Value, D, sloped>::add;
    all.grids[perlin][D - 1][sloped] = LatticeGrid<Perlin, D, sloped>::add;
    all.grids[simplex][D - 1][sloped] = SimplexGrid<D, sloped>::add;
  }
}

template <std::size_t... axis, std::size_t... terms>
constexpr Kernels list_kernels(std::index_sequence<axis...>, std::index_sequence<terms...>) {
  Kernels all{lanes, widen, {locate<terms>...}, locate_in_period, {}, {}};
  (list_kernels<axis + 1, false>(all), ...);
  (list_kernels<axis + 1, true>(all), ...);
  return all;
}

const Kernels& kernels() {
  static constexpr Kernels all = list_kernels(std::make_index_sequence<max_dimensions>{},
                                              std::make_index_sequence<max_terms + 1>{});
  return all;
}

}  // namespace reseed::noise::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace reseed::noise::detail {

const Kernels& active_kernels() { return RESEED_DISPATCH(kernels)(); }
const Kernels& scalar_kernels() { return (HWY_CHOOSE_FALLBACK(kernels))(); }

}  // namespace reseed::noise::detail
#endif
