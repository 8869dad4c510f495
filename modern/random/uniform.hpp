#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <random>
#include <ranges>
#include <stdexcept>
#include <unordered_set>
#include <vector>

#include <reseed/modern/grid/rect.hpp>

// Uniform choices that, unlike the standard library's, are the same on every platform.
// A bad parameter throws std::invalid_argument.
namespace reseed::random {

/// A standard random bit generator of 32 or 64 bits. It may lack the value 0, as xorshift does.
template <class G>
concept Generator = std::uniform_random_bit_generator<G> && G::min()
<= 1 && (G::max() == std::numeric_limits<std::uint32_t>::max() ||
         G::max() == std::numeric_limits<std::uint64_t>::max());

/// 64 bits. A 32-bit generator gives the high half first.
template <Generator G>
[[nodiscard]] constexpr std::uint64_t bits(G& generator) {
  const std::uint64_t first = generator();
  return G::max() == std::numeric_limits<std::uint32_t>::max() ? first << 32 | generator() : first;
}

/// One of 2^52 evenly spaced numbers between 0 and 1, never either. It grows with `bits`.
[[nodiscard]] constexpr double unit(std::uint64_t bits) {
  return std::bit_cast<double>(std::bit_cast<std::uint64_t>(1.0) | bits >> 12) - (1 - 0x1p-53);
}

/// 0 to bound - 1 without bias, by Lemire's method. The bound is 1 to 2^64.
[[nodiscard]] constexpr std::uint64_t below(Generator auto& generator, Uint128 bound) {
  if (bound - 1 >= two_to_64) {
    throw std::invalid_argument{"a bound must be from 1 to 2^64"};
  }
  const auto narrow = static_cast<std::uint64_t>(bound);
  if (narrow == 0) {
    return bits(generator);
  }
  while (true) {
    const Uint128 product = Uint128{bits(generator)} * narrow;
    const auto fraction = static_cast<std::uint64_t>(product);
    if (fraction >= narrow || fraction >= (0 - narrow) % narrow) {
      return static_cast<std::uint64_t>(product >> 64);
    }
  }
}

/// Both ends are included.
template <std::integral T>
[[nodiscard]] constexpr T between(Generator auto& generator, T least, T most) {
  if (least > most) {
    throw std::invalid_argument{"a range must not end before it starts"};
  }
  const auto start = static_cast<std::uint64_t>(least);
  const std::uint64_t span = static_cast<std::uint64_t>(most) - start;
  return static_cast<T>(start + below(generator, Uint128{span} + 1));
}

constexpr void check_probability(double probability) {
  if (!(probability >= 0 && probability <= 1)) {
    throw std::invalid_argument{"a probability must be from 0 to 1"};
  }
}

/// True with this probability, to within 2^-53.
[[nodiscard]] constexpr bool chance(Generator auto& generator, double probability) {
  check_probability(probability);
  return unit(bits(generator)) < probability;
}

/// True exactly `times` in `out_of`.
[[nodiscard]] constexpr bool chance(Generator auto& generator, Uint128 times, Uint128 out_of) {
  if (times > out_of) {
    throw std::invalid_argument{"a chance must not be more than certain"};
  }
  return below(generator, out_of) < times;
}

/// Fisher and Yates's shuffle.
template <std::ranges::random_access_range Items>
constexpr void shuffle(Generator auto& generator, Items&& items) {
  using Place = std::ranges::range_difference_t<Items>;
  const auto first = std::ranges::begin(items);
  for (Place last = std::ranges::ssize(items) - 1; last > 0; --last) {
    std::ranges::iter_swap(first + last, first + between(generator, Place{0}, last));
  }
}

/// `count` different places in a block of up to 2^64, in rising order. Every such set is as likely
/// as any other. Floyd's method takes one choice a place, however full the block.
[[nodiscard]] std::vector<std::uint64_t> places(Generator auto& generator, std::size_t count,
                                                Uint128 block) {
  if (count > block || block > two_to_64) {
    throw std::invalid_argument{"cannot choose " + decimal(count) + " places in a block of " +
                                decimal(block)};
  }
  std::unordered_set<std::uint64_t> taken(count);
  for (Uint128 last = block - count; last < block; ++last) {
    if (!taken.insert(below(generator, last + 1)).second) {
      taken.insert(static_cast<std::uint64_t>(last));
    }
  }
  std::vector<std::uint64_t> sorted(taken.begin(), taken.end());
  std::sort(sorted.begin(), sorted.end());
  return sorted;
}

}  // namespace reseed::random
