#include <cmath>
#include <vector>

#include <reseed/modern/terrain/erosion.hpp>

#include "peer.hpp"

// Both sides run one droplet of 32 steps for every four samples of the same hills, at one scale and
// with a brush of radius 2. An item is a droplet.
namespace reseed::bench {
namespace {

constexpr int droplet_lifetime = 32;

std::vector<float> rolling_hills(int side) {
  std::vector<float> heights;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      double height = 0.5;
      for (int wave = 1; wave < 64; wave *= 2) {
        height += 0.2 / wave * std::sin(wave * (x * std::cos(wave) + y * std::sin(wave)) / 40);
      }
      heights.push_back(static_cast<float>(height));
    }
  }
  return heights;
}

template <class Erode>
void time_erosion(benchmark::State& state, Erode erode) {
  const auto side = static_cast<int>(state.range(0));
  const std::vector<float> hills = rolling_hills(side);
  for ([[maybe_unused]] auto round : state) {
    std::vector<float> heights = hills;
    erode(heights, side);
    benchmark::DoNotOptimize(heights);
  }
  state.SetItemsProcessed(state.iterations() * (side * side / 4));
}

void our_erosion(benchmark::State& state) {
  time_erosion(state, [](std::vector<float>& heights, int side) {
    terrain::erode(heights, static_cast<std::size_t>(side),
                   {.rain = 0.25F, .scales = 1, .lifetime = droplet_lifetime});
  });
}

void erodr(benchmark::State& state) {
  struct Image {
    float* heights;
    int width, height;
  };
  struct Settings {  // erodr's defaults, in its order.
    int droplets, lifetime = droplet_lifetime, seed = 1, radius = 2;
    float inertia = 0.3F, capacity = 8, gravity = 1, evaporation = 0.02F, erosion = 0.7F,
          deposition = 0.3F, least_slope = 1e-4F, speed = 0.9F, water = 1;
  };
  if (auto* const run =
          peer_symbol<void(Image*, Settings*)>(state, "RESEED_PEER_ERODR", "erosion_sim_run")) {
    time_erosion(state, [run](std::vector<float>& heights, int side) {
      Image image{heights.data(), side, side};
      Settings settings{side * side / 4};
      run(&image, &settings);
    });
  }
}

BENCHMARK(our_erosion)->Name("erosion/droplets")->Arg(129)->Arg(512)->Arg(2048);
BENCHMARK(erodr)->Name("erosion/erodr")->Arg(129)->Arg(512)->Arg(2048);
const Ratio against_erodr[] = {{"erosion/droplets/129", "erosion/erodr/129"},
                               {"erosion/droplets/512", "erosion/erodr/512"},
                               {"erosion/droplets/2048", "erosion/erodr/2048"}};

}  // namespace
}  // namespace reseed::bench
