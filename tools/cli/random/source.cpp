#include "source.hpp"

#include <bit>

#include <reseed/modern/random/chacha.hpp>
#include <reseed/modern/random/sequential.hpp>
#include <reseed/modern/random/splitmix.hpp>

#include "export/refuse.hpp"

namespace reseed::tools::random_cli {
namespace {

/// A few seconds' work.
constexpr std::uint64_t most_stepped_over = 1'000'000'000;

}  // namespace

template <class Generator>
void Source::adopt(Generator generator, std::uint64_t skipped) {
  generator.discard(skipped);
  word_bits_ = 64 - std::countl_zero(std::uint64_t{Generator::max()});
  next_word_ = generator;
}

Source::Source(const Arguments& arguments) {
  const std::string_view name = generator_names[arguments.choice("generator", generator_names)];
  const bool is_chacha = name.starts_with("chacha");
  if (arguments.has("stream") && !is_chacha) {
    refuse("only chacha8 and chacha20 have a --stream");
  }
  const auto stream = arguments.has("stream") ? arguments.integer<std::uint64_t>("stream") : 0;
  const auto seed = arguments.integer<std::uint64_t>("seed");
  const auto skipped = arguments.integer<std::uint64_t>("skip");
  if (skipped > most_stepped_over && !is_chacha && name != "splitmix64") {
    refuse(
        "{} must step through what it skips, so --skip is at most {}. splitmix64, chacha8 and "
        "chacha20 can start anywhere",
        name, most_stepped_over);
  }
  if (name == "splitmix64") {
    adopt(random::SplitMix64{seed}, skipped);
  } else if (name == "chacha8") {
    adopt(random::ChaCha8{seed, stream}, skipped);
  } else if (name == "chacha20") {
    adopt(random::ChaCha20{seed, stream}, skipped);
  } else if (name == "xorshift32") {
    adopt(random::Xorshift32{arguments.integer<std::uint32_t>("seed")}, skipped);
  } else if (name == "mt19937") {
    adopt(random::MersenneTwister{arguments.integer<std::uint32_t>("seed")}, skipped);
  } else {
    adopt(random::MersenneTwister64{seed}, skipped);
  }
}

}  // namespace reseed::tools::random_cli
