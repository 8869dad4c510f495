#include "surface.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <stdexcept>
#include <string>

#include "surface_cells.hpp"

namespace reseed::terrain {
namespace {

static_assert(std::endian::native == std::endian::little, "bits are read across bytes");

using detail::cell_bits;

void check(const DensityChunk& chunk) {
  constexpr int farthest = 1 << 22;
  std::size_t samples = 1;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if (chunk.size[axis] <= chunk_overlap || chunk.size[axis] > max_chunk_side) {
      throw std::invalid_argument{"surface: a chunk has 3 to 1024 samples a side, not " +
                                  std::to_string(chunk.size[axis])};
    }
    if (chunk.origin[axis] < -farthest || chunk.origin[axis] > farthest) {
      throw std::invalid_argument{"surface: the origin must be within 2^22 of zero"};
    }
    samples *= static_cast<std::size_t>(chunk.size[axis]);
  }
  if (chunk.density.size() != samples) {
    throw std::invalid_argument{"surface: the chunk needs " + std::to_string(samples) +
                                " densities, not " + std::to_string(chunk.density.size())};
  }
}

/// Cells in a row along x, from (x, y, z), with one bit for each.
struct CellRun {
  int x, y, z;
  int sample;
  /// The cells that the surface crosses.
  std::uint64_t crossed;
  /// Whether each cell's lowest corner is solid.
  std::uint64_t solid;
  /// For each axis, the crossed edges from that corner that belong to this chunk.
  std::array<std::uint64_t, 3> edges;
};

/// Visits the runs that the surface crosses. The rest cost a few instructions each.
template <class Visit>
void for_each_run(const DensityChunk& chunk, const std::uint8_t* solid, Visit visit) {
  constexpr int longest = 56;  // With the next sample, what 8 bytes hold from any bit of the first.
  const auto bits_from = [solid](int sample) {
    std::uint64_t word = 0;
    std::memcpy(&word, solid + (sample >> 3), sizeof word);
    return word >> (sample & 7);
  };
  const auto [row, rows, layers] = chunk.size;
  const int layer = row * rows;
  for (int z = 0; z + 1 < layers; ++z) {
    for (int y = 0; y + 1 < rows; ++y) {
      for (int x = 0; x + 1 < row; x += longest) {
        const int sample = x + y * row + z * layer;
        const std::uint64_t here = bits_from(sample);
        const std::array<std::uint64_t, 3> edges{here ^ here >> 1, here ^ bits_from(sample + row),
                                                 here ^ bits_from(sample + layer)};
        const std::uint64_t face = edges[1] | edges[2] | (here ^ bits_from(sample + row + layer));
        const std::uint64_t cells = (std::uint64_t{1} << std::min(longest, row - 1 - x)) - 1;
        const std::uint64_t crossed = (edges[0] | face | face >> 1) & cells;
        if (crossed != 0) {
          // The edges from the lowest layers of samples belong to the chunks before.
          const std::uint64_t own = y == 0 || z == 0 ? 0 : cells & ~std::uint64_t{x == 0};
          visit(CellRun{
              x, y, z, sample, crossed, here, {edges[0] & own, edges[1] & own, edges[2] & own}});
        }
      }
    }
  }
}

float squared_distance(const std::array<float, 3>& from, const std::array<float, 3>& to) {
  const float x = to[0] - from[0];
  const float y = to[1] - from[1];
  const float z = to[2] - from[2];
  return x * x + y * y + z * z;
}

/// Joins the four cells around each crossed edge, splitting the quad along its shorter diagonal.
void add_triangles(const DensityChunk& chunk, const std::uint8_t* solid,
                   const std::uint32_t* vertex_of_cell, Surface& surface) {
  const std::array<int, 3> strides{1, chunk.size[0], chunk.size[0] * chunk.size[1]};
  const auto* const positions = surface.positions.data();
  auto* triangle = surface.triangles.data();
  for_each_run(chunk, solid, [&](const CellRun& run) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const int second = strides[(axis + 1) % 3];
      const int third = strides[(axis + 2) % 3];
      for (std::uint64_t edges = run.edges[axis]; edges != 0; edges &= edges - 1) {
        const int bit = std::countr_zero(edges);
        const std::uint32_t* const cell = vertex_of_cell + run.sample + bit;
        const int turn = (run.solid >> bit & 1) != 0 ? second : third;
        const std::uint32_t a = *cell;
        const std::uint32_t b = cell[-turn];
        const std::uint32_t c = cell[-second - third];
        const std::uint32_t d = cell[turn - second - third];
        // A mask, since a branch here is mispredicted half the time.
        const std::uint32_t across = 0U - (squared_distance(positions[b], positions[d]) <
                                           squared_distance(positions[a], positions[c]));
        *triangle++ = {a, b, c ^ ((c ^ d) & across)};
        *triangle++ = {c, d, a ^ ((a ^ b) & across)};
      }
    }
  });
}

}  // namespace

void SurfaceExtractor::extract(const DensityChunk& chunk, Surface& surface) {
  check(chunk);
  solid_.resize(chunk.density.size() / 8 + 2 * sizeof(std::uint64_t));
  if (!detail::mark_solid(chunk.density, solid_.data())) {
    throw std::invalid_argument{"surface: a density is NaN or past 10^30"};
  }

  vertex_of_cell_.resize(chunk.density.size());
  std::uint32_t vertices = 0;
  std::size_t quads = 0;
  for_each_run(chunk, solid_.data(), [&](const CellRun& run) {
    if (cells_.size() < vertices + 64 + detail::cell_batch) {
      cells_.resize(std::size_t{2} * vertices + 1024);
    }
    const int first = run.x | run.y << cell_bits | run.z << 2 * cell_bits;
    std::uint32_t next = vertices;
    for (std::uint64_t crossed = run.crossed; crossed != 0; crossed &= crossed - 1) {
      const int bit = std::countr_zero(crossed);
      vertex_of_cell_[static_cast<std::uint32_t>(run.sample + bit)] = next;
      cells_[next++] = first + bit;
      quads += (run.edges[0] >> bit & 1) + (run.edges[1] >> bit & 1) + (run.edges[2] >> bit & 1);
    }
    vertices = next;
  });

  std::size_t padded = vertices;
  for (; padded % detail::cell_batch != 0; ++padded) {
    cells_[padded] = cells_[0];
  }
  surface.positions.resize(padded);
  surface.normals.resize(padded);
  detail::place_vertices(chunk, std::span{cells_}.first(padded), surface);
  surface.positions.resize(vertices);
  surface.normals.resize(vertices);

  surface.triangles.resize(2 * quads);
  if (quads > 0) {
    add_triangles(chunk, solid_.data(), vertex_of_cell_.data(), surface);
  }
}

Surface extract_surface(const DensityChunk& chunk) {
  Surface surface;
  SurfaceExtractor{}.extract(chunk, surface);
  return surface;
}

}  // namespace reseed::terrain
