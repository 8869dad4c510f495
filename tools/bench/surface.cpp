#include <cmath>
#include <vector>

#include <reseed/modern/terrain/surface.hpp>

#include "peer.hpp"

// Both sides mesh the same 16 chunks of 34 samples a side, with normals, into buffers that they
// keep. An item is a chunk. The counter shows that they make as many triangles.
namespace reseed::bench {
namespace {

constexpr int chunk_side = 34;
using DensityField = double (*)(double x, double y, double z);

double open_ground(double x, double y, double z) {
  return 16 - y + 7 * std::sin(x / 11) * std::cos(z / 13) + 2 * std::sin((x + z) / 4);
}

double dense_caves(double x, double y, double z) {
  return 0.1 + std::sin(x / 3) * std::cos(y / 3.3) + std::sin(y / 3.3) * std::cos(z / 2.9) +
         std::sin(z / 2.9) * std::cos(x / 3);
}

template <class Mesh>
void time_meshing(benchmark::State& state, DensityField field, Mesh count_triangles) {
  std::vector<std::vector<float>> chunks(16);
  int left = 0;
  for (std::vector<float>& chunk : chunks) {
    for (int i = 0; i < chunk_side * chunk_side * chunk_side; ++i) {
      const int row = i / chunk_side;
      const int layer = row / chunk_side;
      chunk.push_back(static_cast<float>(field(left + i % chunk_side, row % chunk_side, layer)));
    }
    left += chunk_side - terrain::chunk_overlap;
  }
  std::size_t triangles = 0;
  for ([[maybe_unused]] auto round : state) {
    triangles = 0;
    for (const std::vector<float>& chunk : chunks) {
      triangles += count_triangles(chunk);
    }
  }
  state.counters["triangles"] = static_cast<double>(triangles);
  state.SetItemsProcessed(state.iterations() * std::ssize(chunks));
}

template <DensityField field>
void our_surface(benchmark::State& state) {
  terrain::SurfaceExtractor extractor;
  terrain::Surface surface;
  time_meshing(state, field, [&](const std::vector<float>& chunk) {
    extractor.extract({chunk, {chunk_side, chunk_side, chunk_side}}, surface);
    return surface.triangles.size();
  });
}

template <DensityField field>
void fast_surface_nets(benchmark::State& state) {
  if (auto* const mesh = peer_symbol<std::size_t(const float*)>(state, "RESEED_PEER_SURFACE_NETS",
                                                                "surface_nets_34")) {
    time_meshing(state, field, [mesh](const auto& chunk) { return mesh(chunk.data()); });
  }
}

BENCHMARK(our_surface<open_ground>)->Name("surface/ground");
BENCHMARK(fast_surface_nets<open_ground>)->Name("surface/ground_fast_surface_nets");
BENCHMARK(our_surface<dense_caves>)->Name("surface/caves");
BENCHMARK(fast_surface_nets<dense_caves>)->Name("surface/caves_fast_surface_nets");
const Ratio against_fast_surface_nets[] = {{"surface/ground", "surface/ground_fast_surface_nets"},
                                           {"surface/caves", "surface/caves_fast_surface_nets"}};

}  // namespace
}  // namespace reseed::bench
