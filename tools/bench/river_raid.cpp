#include <cstdint>

#include <reseed/retro/river_raid/banks.hpp>
#include <reseed/retro/river_raid/section.hpp>

#include "peer.hpp"

namespace reseed::bench {
namespace {

using river_raid::Checkpoint;

/// Too many for the processor to learn their branches by heart.
constexpr std::uint32_t sections_a_round = 4096;

/// Jumps to each section afresh, from the start of the game.
template <std::uint64_t First>
void river_by_number(benchmark::State& state) {
  for ([[maybe_unused]] auto round : state) {
    for (std::uint64_t number = First; number < First + sections_a_round; ++number) {
      benchmark::DoNotOptimize(river_raid::generate(Checkpoint{}.skipped(number - 1)));
    }
  }
  state.SetItemsProcessed(state.iterations() * sections_a_round);
}

template <bool WithBanks>
void river_in_order(benchmark::State& state) {
  for ([[maybe_unused]] auto round : state) {
    Checkpoint start;
    for (std::uint32_t count = 0; count < sections_a_round; ++count) {
      const river_raid::Section section = river_raid::generate(start);
      benchmark::DoNotOptimize(section);
      if constexpr (WithBanks) {
        for (const river_raid::Block& block : section.blocks) {
          benchmark::DoNotOptimize(river_raid::banks_of(block));
        }
      }
      start = section.end();
    }
  }
  state.SetItemsProcessed(state.iterations() * sections_a_round);
}

/// The peer always makes a block's banks with the block, and can only go in order.
void river_in_rust(benchmark::State& state) {
  const auto lfsr_after =
      peer_symbol<std::uint16_t(std::uint32_t)>(state, "RESEED_PEER_RIVER_RAID", "river_sections");
  if (lfsr_after == nullptr) {
    return;
  }
  if (lfsr_after(sections_a_round) != Checkpoint{}.skipped(sections_a_round).lfsr.state) {
    state.SkipWithError("the peer did not make the sections that were asked for");
    return;
  }
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(lfsr_after(sections_a_round));
  }
  state.SetItemsProcessed(state.iterations() * sections_a_round);
}

BENCHMARK(river_in_order<false>)->Name("river/sections");
BENCHMARK(river_in_order<true>)->Name("river/sections_with_banks");
BENCHMARK(river_by_number<1>)->Name("river/jump_near_1");
BENCHMARK(river_by_number<1'000'000'000'000>)->Name("river/jump_near_10^12");
BENCHMARK(river_in_rust)->Name("river/rust_remake");
const Ratio far_against_near{"river/jump_near_10^12", "river/jump_near_1"};
const Ratio against_rust_remake{"river/sections_with_banks", "river/rust_remake"};

}  // namespace
}  // namespace reseed::bench
