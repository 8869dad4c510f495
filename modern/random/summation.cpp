#include "summation.hpp"

namespace reseed::random::detail {
namespace {

/// One side of a distribution, in multiples of the probability at the start.
struct Tail {
  double sum = 0;
  double last_weight = 1;
  std::int64_t length = 0;
};

/// `ratio(k)` is the probability k + 1 steps out over that k steps out.
Tail walk_out(auto ratio) {
  constexpr double negligible = 0x1p-80;
  Tail tail;
  for (double weight = ratio(0.0); weight > negligible;
       weight *= ratio(static_cast<double>(tail.length))) {
    tail.sum += weight;
    tail.last_weight = weight;
    ++tail.length;
  }
  return tail;
}

/// How many steps out the tail first holds `share`. Summing inwards keeps small shares precise.
std::int64_t walk_in(const Tail& tail, double share, auto ratio) {
  std::int64_t steps = tail.length;
  double weight = tail.last_weight;
  for (double sum = weight; sum < share && steps > 0; sum += weight) {
    weight *= 1 / ratio(static_cast<double>(--steps));
  }
  return steps;
}

std::int64_t quantile(double u, auto ratio_down, auto ratio_up) {
  const Tail below = walk_out(ratio_down);
  const Tail above = walk_out(ratio_up);
  const double total = below.sum + above.sum + 1;
  if (u * total < below.sum) {
    return -walk_in(below, u * total, ratio_down);
  }
  return (1 - u) * total < above.sum ? walk_in(above, (1 - u) * total, ratio_up) : 0;
}

/// A step moves one item from each of two cells to each of the other two.
auto urn_ratio(double from_a, double from_b, double to_a, double to_b) {
  return [=](double k) { return (from_a - k) * (from_b - k) / ((to_a + k + 1) * (to_b + k + 1)); };
}

}  // namespace

std::int64_t sum_binomial(double u, double successes, double failures, double p) {
  const auto ratio = [](double from, double to, double from_chance, double to_chance) {
    return [=](double k) { return (from - k) * to_chance / ((to + k + 1) * from_chance); };
  };
  return quantile(u, ratio(successes, failures, p, 1 - p), ratio(failures, successes, 1 - p, p));
}

std::int64_t sum_hypergeometric(double u, const Cells& start) {
  const auto [a, b, c, d] = start;
  return quantile(u, urn_ratio(a, d, b, c), urn_ratio(b, c, a, d));
}

const SmallUrns& SmallUrns::table() {
  static const SmallUrns table;
  return table;
}

SmallUrns::SmallUrns() {
  // Under the limit, every count of ways to choose is exact in a double.
  std::array<std::array<double, limit>, limit> ways{};
  std::uint64_t size = 0;
  for (std::size_t total = 0; total < limit; ++total) {
    starts_[total] = size;
    size += (total + 1) * (total + 1);
    ways[total][0] = 1;
    for (std::size_t k = 1; k <= total; ++k) {
      ways[total][k] = ways[total - 1][k - 1] + ways[total - 1][k];
    }
  }
  Steps certain;
  certain.fill(0x7FFF);
  steps_.assign(static_cast<std::size_t>(size), certain);
  for (std::size_t total = 0; total < limit; ++total) {
    for (std::size_t marked = 0; marked <= total; ++marked) {
      for (std::size_t drawn = 0; drawn <= total; ++drawn) {
        std::int16_t* step = steps_[place(total, marked, drawn)].data();
        double sum = 0;
        for (auto k = static_cast<std::size_t>(fewest(total, marked, drawn));
             k < std::min(marked, drawn); ++k) {
          sum += ways[marked][k] * ways[total - marked][drawn - k];
          *step++ = leading(static_cast<std::uint64_t>(sum * 0x1p16 / ways[total][drawn]) << 48);
        }
      }
    }
  }
}

}  // namespace reseed::random::detail
