#include <algorithm>
#include <array>

#include "locate.hpp"
#include "sampling.hpp"

namespace reseed::noise::detail {
namespace {

constexpr std::size_t max_channels = 1 + max_dimensions;
constexpr std::size_t max_lanes = 16;

void sum_octaves(const Layer& layer, const Run& run, const Output& output) {
  PointKernel* const add = kernel_for(run.kernels().points, layer, output);
  PerAxis<Places> places;
  for (const Octave& octave : layer.octaves) {
    for (std::size_t axis = 0; axis < layer.dimensions; ++axis) {
      run.locate(octave.axes[axis], places[axis]);
    }
    add(octave, places.data(), run.count(), output);
  }
}

/// The chain rule: from slopes at the moved positions to slopes at those that were asked for.
void unwarp_slopes(const Moves& moves, std::size_t dimensions, std::size_t count,
                   const Output& output) {
  PerAxis<std::array<float, run_length>> moved;
  for (std::size_t axis = 0; axis < dimensions; ++axis) {
    std::copy_n(output.slopes[axis], count, moved.at(axis).begin());
  }
  for (std::size_t axis = 0; axis < dimensions; ++axis) {
    for (std::size_t move = 0; move < dimensions; ++move) {
      for (std::size_t i = 0; i < count; ++i) {
        output.slopes[axis][i] += moved[move][i] * moves[move].slopes[axis][i];
      }
    }
  }
}

/// For at most one run, in whole vectors.
void sample_run(const Kernels& kernels, const Plan& plan, const Cloud& cloud, const Moves* known,
                const Output& output) {
  const std::size_t dimensions = plan.main.dimensions;
  Run run{kernels, cloud.origin, cloud.count};
  for (std::size_t axis = 0; axis < dimensions; ++axis) {
    run.add_term(axis, cloud.offsets[axis]);
  }
  if (plan.warps.empty()) {
    sum_octaves(plan.main, run, output);
    return;
  }
  alignas(64) PerAxis<std::array<float, max_channels * run_length>> memory;
  Moves moves = known == nullptr ? Moves{} : *known;
  for (std::size_t axis = 0; axis < dimensions && known == nullptr; ++axis) {
    moves[axis] = output_like(output, memory[axis].data(), run_length);
    sum_octaves(plan.warps[axis], run, moves[axis]);
  }
  for (std::size_t axis = 0; axis < dimensions; ++axis) {
    run.add_term(axis, moves[axis].values);
  }
  sum_octaves(plan.main, run, output);
  if (output.has_slopes()) {
    unwarp_slopes(moves, dimensions, cloud.count, output);
  }
}

/// For less than one vector.
void sample_tail(const Kernels& kernels, const Plan& plan, Cloud cloud, const Output& output) {
  PerAxis<std::array<float, max_lanes>> offsets{};
  for (std::size_t axis = 0; axis < plan.main.dimensions; ++axis) {
    std::copy_n(cloud.offsets[axis], cloud.count, offsets.at(axis).begin());
    cloud.offsets[axis] = offsets[axis].data();
  }
  std::array<float, max_channels * max_lanes> memory;
  const Output padded = output_like(output, memory.data(), max_lanes);
  sample_run(kernels, plan, cloud, nullptr, padded);
  for (std::size_t index = 0; index < channels_of(output); ++index) {
    std::copy_n(channel(padded, index), cloud.count, channel(output, index));
  }
}

}  // namespace

void sample_points(const Plan& plan, const Cloud& cloud, const Moves* moves, const Output& output) {
  if (cloud.count == 1) {
    sample_run(scalar_kernels(), plan, cloud, moves, output);
    return;
  }
  const Kernels& kernels = active_kernels();
  Cloud part = cloud;
  Moves part_moves;
  for (std::size_t done = 0; done < cloud.count; done += part.count) {
    for (std::size_t axis = 0; axis < plan.main.dimensions; ++axis) {
      part.offsets[axis] = cloud.offsets[axis] + done;
      part_moves[axis] = moves == nullptr ? Output{} : (*moves)[axis].advanced(done);
    }
    part.count = std::min(run_length, cloud.count - done);
    if (part.count < kernels.lanes) {
      sample_tail(kernels, plan, part, output.advanced(done));
    } else {
      part.count &= ~(kernels.lanes - 1);
      sample_run(kernels, plan, part, moves == nullptr ? nullptr : &part_moves,
                 output.advanced(done));
    }
  }
}

}  // namespace reseed::noise::detail
