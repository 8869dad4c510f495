#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "../settings.hpp"

// The numbers that define the noises. Changing one changes every world.
namespace reseed::noise::detail {

inline constexpr std::array<std::uint32_t, max_dimensions> axis_multipliers{0x9E3779B1, 0x85EBCA77,
                                                                            0xC2B2AE3D, 0x27D4EB2F};
inline constexpr std::uint32_t hash_multiplier = 0x2C1B3C6D;
/// Tells a simplex lattice's cell centres from its corners.
inline constexpr std::uint32_t centre_salt = 0x6A09E667;

/// A row for each axis and a column for each gradient. Every entry is 0 or a power of two, so its
/// products are exact, and a fused multiply-add gives the same bits as two operations.
template <std::size_t D>
inline constexpr std::array<std::array<std::int8_t, (D > 2 ? 16 : 8)>, D> gradients{};
template <>
inline constexpr std::array<std::array<std::int8_t, 8>, 1> gradients<1>{
    {{4, -4, 4, -4, 2, -2, 1, -1}}};
/// A knight's moves, in an order in which two bits of the index settle each part.
template <>
inline constexpr std::array<std::array<std::int8_t, 8>, 2> gradients<2>{
    {{2, 2, 1, 1, -2, -2, -1, -1}, {1, -1, 2, -2, 1, -1, 2, -2}}};
/// A cube's twelve edges, and four of them again that add up to nothing and treat x and y alike.
template <>
inline constexpr std::array<std::array<std::int8_t, 16>, 3> gradients<3>{
    {{2, -2, 2, -2, 2, -2, 2, -2, 0, 0, 0, 0, 2, -2, 0, 0},
     {2, 2, -2, -2, 0, 0, 0, 0, 2, -2, 2, -2, 0, 0, 2, -2},
     {0, 0, 0, 0, 2, 2, -2, -2, 2, 2, -2, -2, 2, 2, -2, -2}}};
/// A tetrahedron in each three of the axes.
template <>
inline constexpr std::array<std::array<std::int8_t, 16>, 4> gradients<4>{
    {{0, 0, 0, 0, -2, -2, 2, 2, 2, 2, -2, -2, -2, -2, 2, 2},
     {2, 2, -2, -2, 0, 0, 0, 0, 2, -2, 2, -2, -2, 2, -2, 2},
     {2, -2, 2, -2, -2, 2, -2, 2, 0, 0, 0, 0, -2, 2, 2, -2},
     {2, -2, -2, 2, -2, 2, 2, -2, 2, -2, -2, 2, 0, 0, 0, 0}}};

/// The square of a simplex vertex's reach. It stops just short of the nearest simplex that lacks
/// the vertex, so that there it adds exactly nothing, whatever the rounding.
inline constexpr std::array<float, max_dimensions> simplex_reach{1, 0.7499F, 0.4999F, 0.4999F};

struct Shape {
  /// The largest value that the kernel can give, with the worst gradient at every vertex.
  double peak = 1;
  /// The box with which the lattice repeats.
  std::array<double, max_dimensions> cell_size{1, 1, 1, 1};
};

[[nodiscard]] constexpr Shape shape_of(Basis basis, std::size_t dimensions) {
  constexpr std::array<double, max_dimensions> perlin_peaks{0.333343, 0.0419782, 0.00959616,
                                                            0.00225461};
  constexpr std::array<Shape, max_dimensions> simplex_shapes{
      {{1.26566},
       {0.139397, {1, 1.7320508075688772, 1, 1}},
       {0.0639199},
       {0.0747865, {1.4142135623730951, 1.4142135623730951, 2, 0.8944271909999159}}}};
  switch (basis) {
    case Basis::value:
      return {0x1p31};
    case Basis::perlin:
      return {perlin_peaks[dimensions - 1]};
    case Basis::simplex:
      return simplex_shapes[dimensions - 1];
    default:
      return {};
  }
}

}  // namespace reseed::noise::detail
