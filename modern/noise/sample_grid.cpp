#include <algorithm>
#include <array>
#include <bit>
#include <memory>

#include "locate.hpp"
#include "sampling.hpp"

namespace reseed::noise::detail {
namespace {

using Sizes = PerAxis<std::size_t>;

Sizes strides_of(const Sizes& size) {
  return {1, size[0], size[0] * size[1], size[0] * size[1] * size[2]};
}

/// Calls `visit` with each index below `end` in steps of `step`, and its offset under `stride`.
template <class Visit>
void for_each_index(const Sizes& end, const Sizes& step, const Sizes& stride, Visit visit) {
  for (std::size_t w = 0; w < end[3]; w += step[3]) {
    for (std::size_t z = 0; z < end[2]; z += step[2]) {
      for (std::size_t y = 0; y < end[1]; y += step[1]) {
        for (std::size_t x = 0; x < end[0]; x += step[0]) {
          visit(Sizes{x, y, z, w}, x + y * stride[1] + z * stride[2] + w * stride[3]);
        }
      }
    }
  }
}

/// Calls `visit` with each tile of a box, and the place of its first sample in the box's output.
template <class Visit>
void for_each_tile(const Box& box, const Sizes& limit, Visit visit) {
  for_each_index(box.size, limit, strides_of(box.size), [&](const Sizes& at, std::size_t offset) {
    Box tile = box;
    for (std::size_t axis = 0; axis < max_dimensions; ++axis) {
      tile.origin[axis] += static_cast<std::int64_t>(at[axis]) * box.step;
      tile.size[axis] = std::min(limit[axis], box.size[axis] - at[axis]);
    }
    visit(tile, offset);
  });
}

/// From rows that are `pitch` floats apart into a tile of the output.
void copy_rows(const Output& from, std::size_t pitch, const Tile& tile, const Output& to) {
  for (std::size_t index = 0; index < channels_of(to); ++index) {
    const float* row = channel(from, index);
    float* const target = channel(to, index);
    for_each_index(tile.size, {tile.size[0], 1, 1, 1}, tile.stride,
                   [&](const Sizes& /*at*/, std::size_t offset) {
                     std::copy_n(row, tile.size[0], target + offset);
                     row += pitch;
                   });
  }
}

/// Memory that is not cleared, and starts on a cache line.
class Scratch {
 public:
  [[nodiscard]] float* floats(std::size_t count) {
    if (count > count_) {
      lines_.reset(new Line[count / 16 + 1]);
      count_ = count;
    }
    return reinterpret_cast<float*>(lines_.get());
  }

 private:
  struct alignas(64) Line {
    float floats[16];
  };

  std::unique_ptr<Line[]> lines_;
  std::size_t count_ = 0;
};

/// Where rows and columns line up with the lattice, each axis is located by itself.
void sweep(const Layer& layer, const Box& box, const Output& output) {
  const Kernels& kernels = active_kernels();
  GridKernel* const add = kernel_for(kernels.grids, layer, output);
  const Sizes limit = layer.dimensions == 2 ? tile_limit<2> : tile_limit<3>;
  std::array<float, tile_limit<2>[0]> offsets;
  const auto longest = static_cast<int>(whole_vectors(
      std::min(limit[0], std::max({box.size[0], box.size[1], box.size[2]})), kernels));
  for (int i = 0; i < longest; ++i) {
    offsets[static_cast<std::size_t>(i)] = static_cast<float>(i * static_cast<int>(box.step));
  }
  Run run{kernels, box.origin, 0};
  for (std::size_t axis = 0; axis < layer.dimensions; ++axis) {
    run.reset_count(std::min(limit[axis], box.size[axis]));
    run.add_term(axis, offsets.data());
  }
  Scratch scratch;
  std::array<Places, 3> places;
  for_each_tile(box, limit, [&](const Box& part, std::size_t offset) {
    const Tile tile{part.size, strides_of(box.size)};
    Box padded = part;
    padded.size[0] = whole_vectors(part.size[0], kernels);
    const bool direct = padded.size[0] == part.size[0];
    const Output sums =
        direct ? output.advanced(offset)
               : output_like(output, scratch.floats(channels_of(output) * padded.count()),
                             padded.count());
    run.reset_origin(part.origin);
    for (const Octave& octave : layer.octaves) {
      for (std::size_t axis = 0; axis < layer.dimensions; ++axis) {
        run.reset_count(part.size[axis]);
        run.locate(octave.axes[axis], places[axis]);
      }
      add(octave, places.data(), direct ? tile : Tile{part.size, strides_of(padded.size)}, sums);
    }
    if (!direct) {
      copy_rows(sums, padded.size[0], tile, output.advanced(offset));
    }
  });
}

bool can_sweep(const Layer& layer) {
  return kernel_for(scalar_kernels().grids, layer, {}) != nullptr && !layer.octaves.back().rotated;
}

/// A tile of a few thousand samples, near enough to a cube that a warp's sweep has much to share.
/// Its offsets are all exact as floats.
Sizes point_tile_limit(const Box& box) {
  const std::size_t longest = (std::size_t{1} << 24) / static_cast<std::size_t>(box.step);
  const std::size_t depth = box.size[2] > 1 ? 8 : 32;
  Sizes limit{};
  std::size_t room = 4096;
  for (std::size_t axis = max_dimensions; axis-- > 0;) {
    limit[axis] = std::min({box.size[axis], room, axis == 0 ? longest : depth});
    room = std::bit_floor(room / limit[axis]);
  }
  return limit;
}

void list_offsets(const Box& tile, std::size_t axis, float* offsets) {
  const std::size_t repeats = strides_of(tile.size)[axis];
  const std::size_t cycle = repeats * tile.size[axis];
  for (std::size_t i = 0; i < tile.size[axis]; ++i) {
    std::fill_n(offsets + i * repeats, repeats,
                static_cast<float>(static_cast<std::int64_t>(i) * tile.step));
  }
  for (std::size_t start = cycle; start < tile.count(); start += cycle) {
    std::copy_n(offsets, cycle, offsets + start);
  }
}

/// Samples each tile as a list of points. A warp's moves can still be swept.
void sample_as_points(const Plan& plan, const Box& box, const Output& output) {
  const std::size_t dimensions = plan.main.dimensions;
  const bool sweeps_moves = !plan.warps.empty() && can_sweep(plan.warps[0]);
  const Sizes limit = point_tile_limit(box);
  const std::size_t length = (Box{{}, limit, 1}.count() + 15) / 16 * 16;
  const std::size_t output_length = channels_of(output) * length;
  Scratch scratch;
  float* const offsets =
      scratch.floats(dimensions * length + (sweeps_moves ? 1 + dimensions : 1) * output_length);
  float* const outputs = offsets + dimensions * length;
  Sizes listed{};
  for_each_tile(box, limit, [&](const Box& tile, std::size_t offset) {
    Cloud cloud{tile.origin, {}, tile.count()};
    Moves moves;
    for (std::size_t axis = 0; axis < dimensions; ++axis) {
      cloud.offsets[axis] = offsets + axis * length;
      if (tile.size != listed) {
        list_offsets(tile, axis, offsets + axis * length);
      }
      if (sweeps_moves) {
        moves[axis] = output_like(output, outputs + (axis + 1) * output_length, length);
        sweep(plan.warps[axis], tile, moves[axis]);
      }
    }
    listed = tile.size;
    const Output sums = output_like(output, outputs, length);
    sample_points(plan, cloud, sweeps_moves ? &moves : nullptr, sums);
    copy_rows(sums, tile.size[0], {tile.size, strides_of(box.size)}, output.advanced(offset));
  });
}

}  // namespace

void sample_grid(const Plan& plan, const Box& box, const Output& output) {
  if (plan.warps.empty() && can_sweep(plan.main)) {
    sweep(plan.main, box, output);
  } else {
    sample_as_points(plan, box, output);
  }
}

}  // namespace reseed::noise::detail
