#pragma once

#include "surface.hpp"

// The inner loops of surface.cpp.
namespace reseed::terrain::detail {

/// A cell's x, y and z are packed into one number, with this many bits each and x lowest.
inline constexpr int cell_bits = 10;
static_assert(max_chunk_side == 1 << cell_bits);

/// No vector is longer.
inline constexpr std::size_t cell_batch = 16;

/// Sets one bit for each solid sample, in whole 64-bit words. False if a density is out of range.
[[nodiscard]] bool mark_solid(std::span<const float> density, std::uint8_t* bits);

/// Fills the positions and normals, which are as long as `cells`: a multiple of cell_batch.
void place_vertices(const DensityChunk& chunk, std::span<const std::int32_t> cells,
                    Surface& surface);

}  // namespace reseed::terrain::detail
