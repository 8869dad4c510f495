#include <algorithm>
#include <cstring>

#include <reseed/modern/simd/dispatch.hpp>

#include "surface_cells.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "reseed/modern/terrain/surface_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace reseed::terrain::detail::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using FloatTag = hn::CappedTag<float, cell_batch>;
using Floats = hn::Vec<FloatTag>;
constexpr FloatTag floats;
constexpr hn::RebindToSigned<FloatTag> ints;

/// Bit k of a corner's number is its coordinate along axis k.
using Corners = std::array<Floats, 8>;
using Vectors = std::array<Floats, 3>;

HWY_INLINE Floats all(float value) { return Set(floats, value); }

/// The mean of the points where the density is zero on the cell's twelve edges.
HWY_INLINE Vectors mean_crossing(const Corners& density) {
  Vectors sum{all(0), all(0), all(0)};
  Floats count = all(0);
#pragma GCC unroll 12
  for (std::size_t edge = 0; edge < 12; ++edge) {
    const std::size_t axis = edge / 4;
    const std::size_t second = (axis + 1) % 3;
    const std::size_t third = (axis + 2) % 3;
    const std::size_t corner = (edge & 1) << second | (edge >> 1 & 1) << third;
    const Floats from = density[corner];
    const Floats to = density[corner | 1U << axis];
    const auto crossed = Xor(from > all(0), to > all(0));
    const Floats one = IfThenElseZero(crossed, all(1));
    sum[axis] += IfThenElseZero(crossed, from / IfThenElse(crossed, from - to, all(1)));
    if ((edge & 1) != 0) {
      sum[second] += one;
    }
    if ((edge & 2) != 0) {
      sum[third] += one;
    }
    count += one;
  }
  return {sum[0] / count, sum[1] / count, sum[2] / count};
}

/// The direction in which the trilinear density falls. At a saddle, where there is none, it is +y.
HWY_INLINE Vectors normal_at(const Corners& density, const Vectors& place) {
  Vectors fall;
#pragma GCC unroll 3
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const std::size_t second = (axis + 1) % 3;
    const std::size_t third = (axis + 2) % 3;
    std::array<Floats, 2> sides;
    for (std::size_t side = 0; side < 2; ++side) {
      const std::size_t near = side << third;
      const std::size_t far = near | 1U << second;
      const Floats first = density[near] - density[near | 1U << axis];
      sides[side] = first + (density[far] - density[far | 1U << axis] - first) * place[second];
    }
    fall[axis] = sides[0] + (sides[1] - sides[0]) * place[third];
  }
  // Scaled first, so that the squares neither overflow nor vanish.
  const Floats largest = Max(Abs(fall[0]), Max(Abs(fall[1]), Abs(fall[2])));
  const auto level = largest < all(1e-37F);
  const Floats scale = all(1) / IfThenElse(level, all(1), largest);
  const Floats x = fall[0] * scale;
  const Floats y = IfThenElse(level, all(1), fall[1] * scale);
  const Floats z = fall[2] * scale;
  const Floats unit = all(1) / Sqrt(x * x + y * y + z * z);
  return {x * unit, y * unit, z * unit};
}

}  // namespace

bool mark_solid(std::span<const float> density, std::uint8_t* bits) {
  constexpr std::size_t word_size = 64;
  std::array<float, word_size> tail{};
  auto in_range = FirstN(floats, Lanes(floats));
  for (std::size_t first = 0; first < density.size(); first += word_size) {
    const float* samples = &density[first];
    if (density.size() - first < word_size) {
      std::ranges::copy(density.subspan(first), tail.begin());
      samples = tail.data();
    }
    std::uint64_t word = 0;
    for (std::size_t i = 0; i < word_size; i += Lanes(floats)) {
      const Floats values = LoadU(floats, samples + i);
      std::uint64_t solid = 0;
      StoreMaskBits(floats, values > all(0), reinterpret_cast<std::uint8_t*>(&solid));
      word |= solid << i;
      in_range = And(in_range, Abs(values) <= all(1e30F));
    }
    std::memcpy(bits + first / 8, &word, sizeof word);
  }
  return AllTrue(floats, in_range);
}

void place_vertices(const DensityChunk& chunk, std::span<const std::int32_t> cells,
                    Surface& surface) {
  const int row = chunk.size[0];
  const int layer = row * chunk.size[1];
  const auto mask = Set(ints, max_chunk_side - 1);
  for (std::size_t i = 0; i < cells.size(); i += Lanes(floats)) {
    const auto packed = LoadU(ints, &cells[i]);
    const std::array cell{packed & mask, hn::ShiftRight<cell_bits>(packed) & mask,
                          hn::ShiftRight<2 * cell_bits>(packed)};
    const auto sample = cell[0] + cell[1] * Set(ints, row) + cell[2] * Set(ints, layer);
    Corners density;
#pragma GCC unroll 8
    for (int corner = 0; corner < 8; ++corner) {
      const int offset = (corner & 1) + (corner >> 1 & 1) * row + (corner >> 2) * layer;
      density[static_cast<std::size_t>(corner)] =
          GatherIndex(floats, chunk.density.data() + offset, sample);
    }
    Vectors place = mean_crossing(density);
    const Vectors normal = normal_at(density, place);
    for (std::size_t axis = 0; axis < 3; ++axis) {
      // Floats from 2048 to 4096 are 1/4096 apart. So rounded, a mesh can be moved without error.
      place[axis] = (place[axis] + all(2048) - all(2048)) +
                    ConvertTo(floats, cell[axis] + Set(ints, chunk.origin[axis]));
    }
    StoreInterleaved3(place[0], place[1], place[2], floats, surface.positions[i].data());
    StoreInterleaved3(normal[0], normal[1], normal[2], floats, surface.normals[i].data());
  }
}

}  // namespace reseed::terrain::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace reseed::terrain::detail {

bool mark_solid(std::span<const float> density, std::uint8_t* bits) {
  return RESEED_DISPATCH(mark_solid)(density, bits);
}

void place_vertices(const DensityChunk& chunk, std::span<const std::int32_t> cells,
                    Surface& surface) {
  RESEED_DISPATCH(place_vertices)(chunk, cells, surface);
}

}  // namespace reseed::terrain::detail
#endif
