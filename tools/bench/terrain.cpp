#include <vector>

#include <reseed/modern/terrain/volume.hpp>

#include "peer.hpp"

namespace reseed::bench {
namespace {

/// Three fields of 12 octaves in all, through nested splines, over both kinds of cave.
terrain::Recipe timed_recipe() {
  terrain::Recipe recipe;
  recipe.fields["continentalness"] = {{.frequency = 1.0 / 400, .octaves = 5}};
  recipe.fields["erosion"] = {{.frequency = 1.0 / 300, .octaves = 2}};
  recipe.fields["peaks"] = {
      {.frequency = 1.0 / 200, .octaves = 5, .fractal = noise::Fractal::ridged}};
  recipe.splines["land"] = {"continentalness", {{-1, -40.0F}, {-0.1F, 0.0F}, {0.2F, "inland"}}};
  recipe.splines["inland"] = {"erosion", {{-0.3F, "peaks"}, {0.3F, 10.0F}}};
  recipe.splines["peaks"] = {"peaks", {{-1, 10.0F}, {0.4F, 40.0F}, {1, 90.0F}}};
  recipe.height.sum = {"land"};
  recipe.volume = {terrain::Overhangs{{.frequency = 1.0 / 40, .octaves = 3, .amplitude = 24}},
                   terrain::Caverns{{.frequency = 1.0 / 64, .octaves = 4}, 0.15F},
                   terrain::Tunnels{{.frequency = 1.0 / 72, .octaves = 2}}};
  return recipe;
}

void terrain_heights(benchmark::State& state, bool with_slopes) {
  const terrain::Land land{timed_recipe()};
  const auto side = static_cast<std::size_t>(state.range(0));
  std::vector<float> heights(side * side);
  std::vector<float> east(with_slopes ? heights.size() : 0);
  std::vector<float> south = east;
  for ([[maybe_unused]] auto round : state) {
    land.fill({.size = {side, side}}, heights, {east, south});
    benchmark::ClobberMemory();
  }
  state.SetItemsProcessed(state.iterations() * state.range(0) * state.range(0));
}

void terrain_point(benchmark::State& state) {
  const terrain::Land land{timed_recipe()};
  double x = 0;
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(land.sample({x += 1.37, 5.5}));
  }
  state.SetItemsProcessed(state.iterations());
}

/// A column of chunks, 512 samples high.
void terrain_density(benchmark::State& state, terrain::Volume::Skip skip) {
  const terrain::Volume volume{timed_recipe()};
  std::vector<float> density(34 * 34 * 512);
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(volume.fill({{0, 0, -256}, {34, 34, 512}}, density, skip));
  }
  state.SetItemsProcessed(state.iterations() * 34 * 34 * 512);
}

BENCHMARK_CAPTURE(terrain_heights, alone, false)->Name("terrain/heights")->Arg(33)->Arg(512);
BENCHMARK_CAPTURE(terrain_heights, slopes, true)->Name("terrain/heights_and_slopes")->Arg(512);
BENCHMARK(terrain_point)->Name("terrain/one_point");
BENCHMARK_CAPTURE(terrain_density, skip, terrain::Volume::Skip::where_bias_wins)
    ->Name("terrain/density");
BENCHMARK_CAPTURE(terrain_density, never, terrain::Volume::Skip::never)
    ->Name("terrain/density_without_skipping");
const Ratio gain_from_skipping{"terrain/density", "terrain/density_without_skipping"};

}  // namespace
}  // namespace reseed::bench
