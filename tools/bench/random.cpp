#include <array>
#include <vector>

#include <sodium.h>
#include <boost/random/binomial_distribution.hpp>

#include <reseed/modern/random/chacha.hpp>
#include <reseed/modern/random/distributions.hpp>
#include <reseed/modern/random/splitmix.hpp>

#include "peer.hpp"

namespace reseed::bench {
namespace {

/// 16 KiB, which stays in the first cache.
struct alignas(64) Words : std::array<std::uint64_t, 2048> {};

void time_words(benchmark::State& state, auto fill) {
  Words words{};
  for ([[maybe_unused]] auto round : state) {
    fill(words);
    benchmark::DoNotOptimize(words);
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(words));
}

template <class Generator>
void bulk_words(benchmark::State& state) {
  time_words(state, [generator = Generator{1}](Words& words) { generator.fill(0, words); });
}

void sodium_chacha20(benchmark::State& state) {
  if (sodium_init() < 0) {  // This is what picks its fastest code for the CPU.
    state.SkipWithError("libsodium did not start");
    return;
  }
  time_words(state, [](Words& words) {
    constexpr std::array<unsigned char, 32> key{1};
    constexpr std::array<unsigned char, 8> nonce{};
    crypto_stream_chacha20(reinterpret_cast<unsigned char*>(words.data()), sizeof(words),
                           nonce.data(), key.data());
  });
}

constexpr std::int64_t many_trials = std::int64_t{1} << 52;

/// The unit of the star map's targets. Each draw sets its distribution up, as each node of a
/// quadtree would have to.
void boost_binomial(benchmark::State& state) {
  random::SplitMix64 generator{1};
  time_words(state, [&](Words& words) {
    for (std::uint64_t& word : words) {
      std::int64_t trials = many_trials;
      benchmark::DoNotOptimize(trials);
      word = static_cast<std::uint64_t>(
          boost::random::binomial_distribution<std::int64_t>{trials, 0.5}(generator));
    }
  });
}

void single_binomial(benchmark::State& state) {
  random::SplitMix64 generator{1};
  time_words(state, [&](Words& words) {
    for (std::uint64_t& word : words) {
      word = static_cast<std::uint64_t>(random::binomial(generator(), many_trials, 0.5));
    }
  });
}

void batched_binomial(benchmark::State& state) {
  random::SplitMix64 generator{1};
  Words bits{};
  const std::vector<std::uint64_t> trials(bits.size(), many_trials / 4);
  const std::vector<double> halves(bits.size(), 0.5);
  time_words(state, [&](Words& words) {
    generator.fill(generator(), bits);
    random::binomial(bits, trials, halves, words);
  });
}

BENCHMARK(bulk_words<random::SplitMix64>)->Name("random/splitmix64");
BENCHMARK(bulk_words<random::ChaCha8>)->Name("random/chacha8");
BENCHMARK(bulk_words<random::ChaCha20>)->Name("random/chacha20");
BENCHMARK(sodium_chacha20)->Name("random/libsodium_chacha20");
BENCHMARK(single_binomial)->Name("random/binomial");
BENCHMARK(batched_binomial)->Name("random/binomial_batch");
BENCHMARK(boost_binomial)->Name("random/boost_binomial");
const Ratio chacha8_against_sodium{"random/chacha8", "random/libsodium_chacha20"};
const Ratio chacha20_against_sodium{"random/chacha20", "random/libsodium_chacha20"};
const Ratio binomial_against_boost{"random/binomial", "random/boost_binomial"};
const Ratio binomial_batch_against_boost{"random/binomial_batch", "random/boost_binomial"};

}  // namespace
}  // namespace reseed::bench
