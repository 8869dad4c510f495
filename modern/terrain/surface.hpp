#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

// The surface of a density field, one chunk at a time, by surface nets: a vertex in each cell that
// the surface crosses, and two triangles across each edge that it crosses.
namespace reseed::terrain {

/// Neighbouring chunks share this many layers of samples. So a chunk of 32 cells a side has 34
/// samples a side, and the next chunk's origin is 32 further on.
inline constexpr int chunk_overlap = 2;
inline constexpr int max_chunk_side = 1024;

struct DensityChunk {
  /// x runs fastest, then y, then z. Above zero is solid.
  std::span<const float> density;
  /// Samples along x, y and z: 3 to max_chunk_side.
  std::array<int, 3> size{};
  /// The place of the first sample, within 2^22 of zero. It is only added to the positions: for a
  /// far chunk leave it at zero, and move the mesh instead.
  std::array<int, 3> origin{};
};

struct Surface {
  /// In samples, and multiples of 1/4096. A few at the chunk's faces may be in no triangle.
  std::vector<std::array<float, 3>> positions;
  /// Of length 1, pointing out of the solid.
  std::vector<std::array<float, 3>> normals;
  /// Anticlockwise from outside, if the axes are right-handed.
  std::vector<std::array<std::uint32_t, 3>> triangles;
};

/// Chunks that agree on their shared samples give the same bits for their shared vertices, and
/// each triangle belongs to one chunk. Throws std::invalid_argument for a size or origin out of
/// range, or for a density that is NaN or past 10^30.
[[nodiscard]] Surface extract_surface(const DensityChunk& chunk);

/// The same, keeping its memory from one chunk to the next. Give each thread its own.
class SurfaceExtractor {
 public:
  /// Replaces the contents of `surface`.
  void extract(const DensityChunk& chunk, Surface& surface);

 private:
  std::vector<std::uint8_t> solid_;
  std::vector<std::int32_t> cells_;
  std::vector<std::uint32_t> vertex_of_cell_;
};

}  // namespace reseed::terrain
