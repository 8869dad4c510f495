#include <fstream>
#include <iterator>
#include <list>
#include <memory>
#include <string>

#include <spng.h>

#include <reseed/modern/wfc/overlapping.hpp>

#include "peer.hpp"

// Both sides learn the 3 x 3 windows of one of fast-wfc's samples, with its settings, and make a
// wrapping picture of 48 x 48, for each of 20 seeds. An item is a seed. fast-wfc stops at its first
// contradiction, and such a seed counts for it as if it were solved.
namespace reseed::bench {
namespace {

constexpr int wfc_seeds = 20;
constexpr int wfc_side = 48;

/// Empty after skipping the benchmark.
wfc::Grid read_sample(benchmark::State& state, const std::string& name) {
  const char* const folder = peer_path(state, "RESEED_PEER_WFC_SAMPLES");
  if (folder == nullptr) {
    return {};
  }
  std::ifstream file{std::string{folder} + "/" + name + ".png", std::ios::binary};
  const std::string bytes{std::istreambuf_iterator<char>{file}, {}};
  const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> png{spng_ctx_new(0), spng_ctx_free};
  spng_ihdr header{};
  spng_set_png_buffer(png.get(), bytes.data(), bytes.size());
  spng_get_ihdr(png.get(), &header);
  std::vector<std::uint32_t> pixels(std::size_t{header.width} * header.height);
  if (spng_decode_image(png.get(), pixels.data(), 4 * pixels.size(), SPNG_FMT_RGBA8, 0) != 0) {
    state.SkipWithError(("cannot read " + name + ".png in RESEED_PEER_WFC_SAMPLES").c_str());
    return {};
  }
  return {static_cast<int>(header.width), static_cast<int>(header.height), pixels};
}

template <class Solve>
void time_seeds(benchmark::State& state, const std::string& name, Solve solve) {
  const wfc::Grid sample = read_sample(state, name);
  if (sample.cells.empty()) {
    return;
  }
  int solved = 0;
  for ([[maybe_unused]] auto round : state) {
    solved = 0;
    for (int seed = 1; seed <= wfc_seeds; ++seed) {
      solved += solve(sample, seed) ? 1 : 0;
    }
  }
  state.counters["solved_of_20"] = solved;
  state.SetItemsProcessed(state.iterations() * wfc_seeds);
}

void our_collapse(benchmark::State& state, const char* name, bool ground) {
  time_seeds(state, name, [ground](const wfc::Grid& sample, int seed) {
    const wfc::OverlappingModel model{
        sample,
        {.symmetry = ground ? wfc::Symmetry::mirror : wfc::Symmetry::all, .ground = ground}};
    const wfc::Request request{wfc_side, wfc_side, {true, true}, static_cast<std::uint64_t>(seed)};
    return model.generate(request).outcome == wfc::Outcome::solved;
  });
}

void fast_wfc(benchmark::State& state, const char* name, bool ground) {
  using Solve = bool(const std::uint32_t* pixels, int width, int height, int side, int symmetry,
                     bool on_ground, int seed);
  if (auto* const solve =
          peer_symbol<Solve>(state, "RESEED_PEER_FAST_WFC", "fast_wfc_overlapping")) {
    time_seeds(state, name, [=](const wfc::Grid& sample, int seed) {
      return solve(sample.cells.data(), sample.width, sample.height, wfc_side, ground ? 2 : 8,
                   ground, seed);
    });
  }
}

const std::list<Ratio> against_fast_wfc = [] {
  std::list<Ratio> ratios;
  for (const auto& [name, ground] :
       {std::pair{"Flowers", true}, {"Rooms", false}, {"Knot", false}, {"Skyline", true}}) {
    const Ratio& ratio =
        ratios.emplace_back(std::string{"wfc/"} + name, std::string{"wfc/fast_wfc_"} + name);
    benchmark::RegisterBenchmark(ratio.ours.c_str(), our_collapse, name, ground);
    benchmark::RegisterBenchmark(ratio.theirs.c_str(), fast_wfc, name, ground);
  }
  return ratios;
}();

}  // namespace
}  // namespace reseed::bench
