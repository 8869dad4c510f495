#include <stdio_ext.h>

#include <array>
#include <cstdint>
#include <cstdio>
#include <utility>
#include <vector>

#include <reseed/retro/elite/description.hpp>
#include <reseed/retro/elite/recovery.hpp>
#include <reseed/retro/elite/routes.hpp>

#include "peer.hpp"

namespace reseed::bench {
namespace {

constexpr std::int64_t elite_systems = elite::galaxy_count * elite::systems_per_galaxy;

/// Every fact that Text Elite works out.
void elite_galaxies(benchmark::State& state) {
  for ([[maybe_unused]] auto round : state) {
    for (int number = 1; number <= elite::galaxy_count; ++number) {
      benchmark::DoNotOptimize(number);
      for (const elite::System& it : elite::Galaxy{elite::galaxy_seed(number)}) {
        benchmark::DoNotOptimize(it.name());
        benchmark::DoNotOptimize(std::array{int{it.position().x}, int{it.position().y},
                                            static_cast<int>(it.economy()),
                                            static_cast<int>(it.government()), it.tech_level(),
                                            it.population(), it.productivity(), it.radius()});
        benchmark::DoNotOptimize(elite::describe(it));
      }
    }
  }
  state.SetItemsProcessed(state.iterations() * elite_systems);
}

/// The layout of Text Elite's record of a system.
struct TextEliteSystem {
  std::array<std::uint16_t, 8> numbers;
  std::uint32_t description_seed;
  std::array<char, 12> name;
};

/// It prints its descriptions, so they go to a stream in memory that takes no locks.
void text_elite(benchmark::State& state) {
  constexpr const char* peer = "RESEED_PEER_TXTELITE";
  auto* const build = peer_symbol<void(std::uint16_t)>(state, peer, "buildgalaxy");
  if (build == nullptr) {
    return;
  }
  auto* const expand = peer_symbol<void(const char*, TextEliteSystem*)>(state, peer, "goat_soup");
  auto* const systems = peer_symbol<TextEliteSystem>(state, peer, "galaxy");
  auto* const dice = peer_symbol<std::uint32_t>(state, peer, "rnd_seed");
  if (expand == nullptr || systems == nullptr || dice == nullptr) {
    return;
  }
  std::vector<char> printed(1 << 20);
  std::FILE* const console = std::exchange(stdout, fmemopen(printed.data(), printed.size(), "w"));
  __fsetlocking(stdout, FSETLOCKING_BYCALLER);
  for ([[maybe_unused]] auto round : state) {
    std::fseek(stdout, 0, SEEK_SET);
    for (std::uint16_t number = 1; number <= elite::galaxy_count; ++number) {
      build(number);
      for (std::size_t index = 0; index < elite::systems_per_galaxy; ++index) {
        *dice = systems[index].description_seed;
        expand("\x8F is \x97.", &systems[index]);
      }
    }
  }
  std::fclose(std::exchange(stdout, console));
  state.SetItemsProcessed(state.iterations() * elite_systems);
}

void elite_routes(benchmark::State& state) {
  const elite::Navigator navigator{elite::Galaxy{elite::galaxy_seed(1)}};
  elite::SystemIndex to = 0;
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(navigator.route(7, ++to));
  }
  state.SetItemsProcessed(state.iterations());
}

void elite_recovery(benchmark::State& state) {
  const std::vector<elite::Clue> clues{
      {"Lave", {20, 173}}, {"Diso", {11, 174}}, {"Riedquat", {3, 181}}};
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(elite::recover(clues, 1000));
  }
  state.SetItemsProcessed(state.iterations());
}

BENCHMARK(elite_galaxies)->Name("elite/systems");
BENCHMARK(text_elite)->Name("elite/txtelite");
BENCHMARK(elite_routes)->Name("elite/routes");
BENCHMARK(elite_recovery)->Name("elite/recovery");
const Ratio against_text_elite{"elite/systems", "elite/txtelite"};

}  // namespace
}  // namespace reseed::bench
