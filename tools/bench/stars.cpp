#include <algorithm>
#include <array>
#include <deque>
#include <string>

#include <reseed/modern/stars/galaxy.hpp>
#include <reseed/modern/stars/star_map.hpp>

#include "peer.hpp"

// The targets are in units of random/boost_binomial: 20,000 for a rectangle, and a half for a
// pixel.
namespace reseed::bench {
namespace {

using stars::StarMap;

StarMap uniform_map() { return StarMap{1}; }

StarMap galaxy_map() {
  static const auto weights =
      std::make_shared<const stars::Weights>(stars::density_of(stars::Galaxy::from_seed(1)));
  return StarMap{1, 100'000'000, {}, weights};
}

/// An item is a 20,000th of a rectangle, so the target is a ratio of 1.
template <StarMap make_map()>
void unaligned_counts(benchmark::State& state) {
  const StarMap map = make_map();
  random::SplitMix64 generator{2};
  for ([[maybe_unused]] auto round : state) {
    const std::array<std::uint64_t, 4> edges{generator(), generator(), generator(), generator()};
    const auto [x0, x1] = std::minmax(edges[0], edges[1]);
    const auto [y0, y1] = std::minmax(edges[2], edges[3]);
    benchmark::DoNotOptimize(map.count({x0, y0, x1, y1}));
  }
  state.SetItemsProcessed(state.iterations() * 20'000);
}

/// An item is a pixel, so the target is a ratio of 2. The argument is the shift: 53 is the widest
/// view that fills the picture, and at 32 a pixel of the uniform map has one star.
template <StarMap make_map()>
void full_hd_pictures(benchmark::State& state) {
  const StarMap map = make_map();
  const auto shift = static_cast<int>(state.range(0));
  const Uint128 x = ((std::uint64_t{0x8123456789ABCDEF} >> shift) - 960) << shift;
  const Uint128 y = ((std::uint64_t{0x7EDCBA9876543210} >> shift) - 540) << shift;
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(
        map.picture({x, y, x + (Uint128{1920} << shift), y + (Uint128{1080} << shift)}, shift));
  }
  state.SetItemsProcessed(state.iterations() * 1920 * 1080);
}

template <StarMap make_map()>
void listed_stars(benchmark::State& state) {
  const StarMap map = make_map();
  constexpr int count = 2000;
  for ([[maybe_unused]] auto round : state) {
    map.for_each({two_to_64 / 3, two_to_64 / 3, two_to_64, two_to_64},
                 [left = count](const stars::Star& /*star*/) mutable { return --left > 0; });
  }
  state.SetItemsProcessed(state.iterations() * count);
}

template <StarMap make_map()>
void nearest_stars(benchmark::State& state) {
  const StarMap map = make_map();
  random::SplitMix64 generator{3};
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(map.nearest({generator(), generator()}, 1));
  }
  state.SetItemsProcessed(state.iterations());
}

template <StarMap make_map()>
std::deque<Ratio> register_map(const std::string& prefix, std::initializer_list<int> shifts) {
  std::deque<Ratio> ratios;
  benchmark::RegisterBenchmark((prefix + "count").c_str(), unaligned_counts<make_map>);
  benchmark::RegisterBenchmark((prefix + "list").c_str(), listed_stars<make_map>);
  benchmark::RegisterBenchmark((prefix + "nearest").c_str(), nearest_stars<make_map>);
  ratios.emplace_back(prefix + "count", "random/boost_binomial");
  for (const int shift : shifts) {
    benchmark::RegisterBenchmark((prefix + "picture").c_str(), full_hd_pictures<make_map>)
        ->Arg(shift);
    ratios.emplace_back(prefix + "picture/" + std::to_string(shift), "random/boost_binomial");
  }
  return ratios;
}

const auto uniform_ratios =
    register_map<uniform_map>("stars/", {53, 44, 36, 34, 33, 32, 30, 20, 0});
const auto galaxy_ratios = register_map<galaxy_map>("stars/galaxy_", {53, 52, 51, 50, 49, 46});

}  // namespace
}  // namespace reseed::bench
