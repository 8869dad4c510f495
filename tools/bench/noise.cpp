#include <algorithm>
#include <array>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include <reseed/modern/noise/noise.hpp>

#include "peer.hpp"

// Each case runs as noise/CASE/ours and noise/CASE/FastNoise2, on the same samples.
namespace reseed::bench {
namespace {

using noise::Basis;

enum class Task : std::uint8_t { grid, scattered, single, slopes };

struct NoiseCase {
  std::string name;
  noise::Settings settings;
  std::vector<std::size_t> size;
  Task task = Task::grid;

  [[nodiscard]] std::size_t count() const {
    return size[0] * size[1] * (size.size() > 2 ? size[2] : 1);
  }
};

/// Coordinates of points scattered over 20,000 samples.
std::array<std::vector<float>, 3> scattered_points(std::size_t count) {
  std::mt19937 random;
  std::uniform_real_distribution<float> spread{-10'000, 10'000};
  std::array<std::vector<float>, 3> axes;
  for (std::vector<float>& axis : axes) {
    axis.resize(count);
    std::ranges::generate(axis, [&] { return spread(random); });
  }
  return axes;
}

template <class Work>
void time_samples(benchmark::State& state, const NoiseCase& it, Work work) {
  for ([[maybe_unused]] auto round : state) {
    work();
    benchmark::ClobberMemory();
  }
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(it.count()));
}

template <std::size_t D>
void our_noise(benchmark::State& state, const NoiseCase& it) {
  const noise::Noise<D> source{it.settings};
  const auto axes = scattered_points(it.count());
  std::vector<float> values(it.count());
  std::vector<std::vector<float>> slope_memory(D, values);
  noise::Grid<D> grid;
  noise::Points<D> points;
  noise::Slopes<D> slopes;
  for (std::size_t axis = 0; axis < D; ++axis) {
    grid.size[axis] = it.size[axis];
    points.offsets[axis] = axes[axis];
    slopes[axis] = it.task == Task::slopes ? slope_memory[axis] : std::span<float>{};
  }
  time_samples(state, it, [&] {
    if (it.task == Task::scattered) {
      source.scatter(points, values);
    } else if (it.task != Task::single) {
      source.fill(grid, values, slopes);
    } else {
      for (std::size_t i = 0; i < values.size(); ++i) {
        std::array<double, D> position{};
        for (std::size_t axis = 0; axis < D; ++axis) {
          position[axis] = axes[axis][i];
        }
        values[i] = source.at(position);
      }
    }
  });
}

/// A tree of FastNoise2's nodes, through its C API.
class FastNoise {
 public:
  explicit FastNoise(benchmark::State& state) : state_{state} {}

  template <class Function>
  [[nodiscard]] Function* find(const char* symbol) const {
    return peer_symbol<Function>(state_, "RESEED_PEER_FASTNOISE2", symbol);
  }

  /// Its nearest match for our settings. It has no rotation that grows from octave to octave, so
  /// each octave gets the same one. The warps are its cheapest of the kind.
  [[nodiscard]] void* tree_for(const noise::Settings& settings, std::size_t dimensions) {
    constexpr std::array names{"Value", "Perlin", "Simplex", "CellularDistance"};
    void* root = add(names.at(static_cast<std::size_t>(settings.basis)), nullptr);
    set(root, "Feature Scale", 1 / settings.frequency);
    if (settings.rotation != 0) {
      root = add("DomainRotate", root);
      set(root, "Yaw", settings.rotation);
      set(root, "Pitch", dimensions > 2 ? settings.rotation : 0);
    }
    if (settings.octaves > 1) {
      root = add("FractalFBm", root);
      check(find<bool(void*, int, int)>("fnSetVariableIntEnum")(root, variable(root, "Octaves"),
                                                                settings.octaves));
    }
    if (settings.warp.distance > 0) {
      root =
          add(settings.basis == Basis::simplex ? "DomainWarpSimplex" : "DomainWarpGradient", root);
      set(root, "Feature Scale", 1 / settings.warp.frequency);
    }
    return root;
  }

 private:
  static void check(bool done) {
    if (!done) {
      throw std::runtime_error{"this FastNoise2 lacks a node or a setting of version 1.1"};
    }
  }

  template <class NameOf>
  static int index_of(std::string_view name, int count, NameOf name_of) {
    int index = 0;
    while (index < count && name_of(index) != name) {
      ++index;
    }
    check(index < count);
    return index;
  }

  void* add(std::string_view name, const void* source) {
    const int id = index_of(name, find<int()>("fnGetMetadataCount")(),
                            find<const char*(int)>("fnGetMetadataName"));
    void* const node = find<void*(int, unsigned)>("fnNewFromMetadata")(id, ~0U);
    nodes_.emplace_back(node, find<void(void*)>("fnDeleteNodeRef"));
    check(source == nullptr ||
          find<bool(void*, int, const void*)>("fnSetNodeLookup")(node, 0, source));
    return node;
  }

  [[nodiscard]] int variable(const void* node, std::string_view name) const {
    const int id = find<int(const void*)>("fnGetMetadataID")(node);
    return index_of(name, find<int(int)>("fnGetMetadataVariableCount")(id),
                    std::bind_front(find<const char*(int, int)>("fnGetMetadataVariableName"), id));
  }

  void set(void* node, std::string_view name, double value) const {
    check(find<bool(void*, int, float)>("fnSetVariableFloat")(node, variable(node, name),
                                                              static_cast<float>(value)));
  }

  benchmark::State& state_;
  std::vector<std::unique_ptr<void, void (*)(void*)>> nodes_;
};

void their_noise(benchmark::State& state, const NoiseCase& it) {
  using F = float;
  using In = const float*;
  FastNoise peer{state};
  if (peer.find<int()>("fnGetMetadataCount") == nullptr) {
    return;
  }
  auto* const grid_2d =
      peer.find<void(void*, F*, F, F, int, int, F, F, int, F*)>("fnGenUniformGrid2D");
  auto* const grid_3d =
      peer.find<void(void*, F*, F, F, F, int, int, int, F, F, F, int, F*)>("fnGenUniformGrid3D");
  auto* const points_2d =
      peer.find<void(void*, F*, int, In, In, F, F, int, F*)>("fnGenPositionArray2D");
  auto* const points_3d =
      peer.find<void(void*, F*, int, In, In, In, F, F, F, int, F*)>("fnGenPositionArray3D");
  auto* const single_2d = peer.find<F(void*, F, F, int)>("fnGenSingle2D");
  auto* const single_3d = peer.find<F(void*, F, F, F, int)>("fnGenSingle3D");
  const bool flat = it.size.size() == 2;
  void* const tree = peer.tree_for(it.settings, it.size.size());
  const auto axes = scattered_points(it.count());
  const auto count = static_cast<int>(it.count());
  const auto side = [&it](std::size_t axis) { return static_cast<int>(it.size[axis]); };
  const auto fill = [&](std::vector<float>& out, std::array<float, 3> at) {
    flat ? grid_2d(tree, out.data(), at[0], at[1], side(0), side(1), 1, 1, 0, nullptr)
         : grid_3d(tree, out.data(), at[0], at[1], at[2], side(0), side(1), side(2), 1, 1, 1, 0,
                   nullptr);
  };
  std::vector<float> values(it.count());
  std::vector<std::vector<float>> slopes(it.task == Task::slopes ? it.size.size() : 0, values);
  time_samples(state, it, [&] {
    if (it.task == Task::scattered) {
      flat ? points_2d(tree, values.data(), count, axes[0].data(), axes[1].data(), 0, 0, 0, nullptr)
           : points_3d(tree, values.data(), count, axes[0].data(), axes[1].data(), axes[2].data(),
                       0, 0, 0, 0, nullptr);
    } else if (it.task == Task::single) {
      for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = flat ? single_2d(tree, axes[0][i], axes[1][i], 0)
                         : single_3d(tree, axes[0][i], axes[1][i], axes[2][i], 0);
      }
    } else {
      fill(values, {});
    }
    // Forward differences: one more grid for each axis, a sixteenth of a sample along.
    for (std::size_t axis = 0; axis < slopes.size(); ++axis) {
      std::array<float, 3> at{};
      at.at(axis) = 0.0625F;
      fill(slopes[axis], at);
      std::ranges::transform(slopes[axis], values, slopes[axis].begin(),
                             [](float ahead, float here) { return (ahead - here) * 16; });
    }
  });
}

std::vector<NoiseCase> noise_cases(Basis basis, std::size_t dimensions, int octaves) {
  const std::string name = std::string{noise::basis_names[static_cast<std::size_t>(basis)]} +
                           std::to_string(dimensions) + "d/" + std::to_string(octaves);
  const auto cube = [dimensions](std::size_t flat, std::size_t solid) {
    return std::vector<std::size_t>(dimensions, dimensions == 2 ? flat : solid);
  };
  std::vector<NoiseCase> cases;
  const auto add = [&](const char* kind, std::vector<std::size_t> size, Task task = Task::grid) {
    cases.push_back({"noise/" + (kind + ("/" + name)),
                     {.basis = basis, .octaves = octaves},
                     std::move(size),
                     task});
    return &cases.back().settings;
  };
  add("grid", cube(512, 64));
  add("scattered", cube(128, 24), Task::scattered);
  if (basis == Basis::cellular) {
    return cases;
  }
  add("slopes", cube(512, 64), Task::slopes);
  add("coarse", cube(512, 64))->frequency = 1.37;
  add("warped", cube(512, 64))->warp.distance = 50;
  if (octaves > 1) {
    add("rotated", cube(512, 64))->rotation = 37;
  }
  add("small", cube(16, 8));
  add("odd", cube(129, 33));
  add("single", cube(16, 6), Task::single);
  return cases;
}

bool register_noise() {
  static std::deque<Ratio> ratios;
  for (const Basis basis : {Basis::value, Basis::perlin, Basis::simplex, Basis::cellular}) {
    for (const std::size_t dimensions : {2U, 3U}) {
      for (const int octaves : {1, 6}) {
        for (const NoiseCase& it : noise_cases(basis, dimensions, octaves)) {
          const Ratio& ratio = ratios.emplace_back(it.name + "/ours", it.name + "/FastNoise2");
          benchmark::RegisterBenchmark(ratio.ours.c_str(),
                                       dimensions == 2 ? our_noise<2> : our_noise<3>, it);
          benchmark::RegisterBenchmark(ratio.theirs.c_str(), their_noise, it);
        }
      }
    }
  }
  const NoiseCase shared = noise_cases(Basis::perlin, 2, 6).front();
  const Ratio& ratio = ratios.emplace_back("noise/threads/two", "noise/threads/one");
  benchmark::RegisterBenchmark(ratio.theirs.c_str(), our_noise<2>, shared)->UseRealTime();
  benchmark::RegisterBenchmark(ratio.ours.c_str(), our_noise<2>, shared)->UseRealTime()->Threads(2);
  return true;
}

const bool noise_is_registered = register_noise();

}  // namespace
}  // namespace reseed::bench
