#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/normal.hpp>

#include <reseed/modern/random/distributions.hpp>

#include "modern/support.hpp"

namespace reseed::random {
namespace {

using Real = long double;

std::uint64_t bits_for(Real u) {
  return static_cast<std::uint64_t>(std::clamp(std::ldexp(u, 64), Real{0}, 0x1p64L - 0x1p12L));
}

/// A distribution function, from the count `first` on.
struct Steps {
  Uint128 first;
  std::vector<Real> cumulative;
};

/// Sums the probabilities within 12 deviations, in more precision than the samplers have.
Steps sum_steps(Uint128 least, Uint128 most, Uint128 mean, Real variance, auto ratio) {
  const auto reach = static_cast<Uint128>(12 * std::sqrt(variance) + 40);
  Steps steps{mean - std::min(reach, mean - least), {1}};
  Real weight = 1;
  for (Uint128 k = steps.first; k < std::min(most, mean + reach); ++k) {
    weight *= ratio(k);
    steps.cumulative.push_back(steps.cumulative.back() + weight);
  }
  const Real total = steps.cumulative.back();
  for (Real& step : steps.cumulative) {
    step /= total;
  }
  return steps;
}

Steps binomial_steps(Uint128 n, Real p) {
  return sum_steps(0, n, static_cast<Uint128>(Real(n) * p), Real(n) * p * (1 - p),
                   [=](Uint128 k) { return Real(n - k) / Real(k + 1) * p / (1 - p); });
}

Steps urn_steps(Uint128 total, Uint128 marked, Uint128 drawn) {
  const Real variance = Real(marked) * Real(total - marked) * Real(drawn) * Real(total - drawn) /
                        std::pow(Real(total), 3);
  return sum_steps(std::max(marked + drawn, total) - total, std::min(marked, drawn),
                   marked * drawn / total, variance, [=](Uint128 k) {
                     return Real(marked - k) * Real(drawn - k) /
                            (Real(k + 1) * Real(total + k + 1 - marked - drawn));
                   });
}

/// Whether the draw goes up by one where the true distribution does, for up to 60 of its steps.
testing::AssertionResult steps_with(const Steps& steps, auto draw, Real tolerance = 2e-14L) {
  const auto& all = steps.cumulative;
  if (draw(0) < steps.first || draw(~0ULL) >= steps.first + all.size()) {
    return testing::AssertionFailure() << "an extreme draw is impossible";
  }
  for (std::size_t i = 0; i < all.size(); i += 1 + all.size() / 60) {
    const Uint128 k = steps.first + i;
    if ((all[i] > tolerance && draw(bits_for(all[i] - tolerance)) > k) ||
        (all[i] < 1 - tolerance && draw(bits_for(all[i] + tolerance)) <= k)) {
      return testing::AssertionFailure() << "the step after " << decimal(k) << " is misplaced";
    }
  }
  return testing::AssertionSuccess();
}

testing::AssertionResult binomial_is_right(Uint128 n, double p, Real tolerance = 2e-14L) {
  const auto draw = [=](std::uint64_t bits) { return binomial(bits, n, p); };
  return steps_with(binomial_steps(n, p), draw, tolerance) << " for " << decimal(n) << ", " << p;
}

testing::AssertionResult urn_is_right(Uint128 total, Uint128 marked, Uint128 drawn,
                                      Real tolerance = 2e-14L) {
  const auto draw = [=](std::uint64_t bits) { return hypergeometric(bits, total, marked, drawn); };
  return steps_with(urn_steps(total, marked, drawn), draw, tolerance)
         << " for " << decimal(total) << ", " << decimal(marked) << ", " << decimal(drawn);
}

/// Every order of magnitude is as likely.
Uint128 any_size(SplitMix64& generator, int most_bits) {
  return 1 + below(generator, Uint128{1} << between(generator, 1, most_bits));
}

TEST(Gaussian, IsBoostsQuantileToFourteenDigitsOutToTheLastValue) {
  SplitMix64 generator{1};
  for (int i = 0; i < 5000; ++i) {
    const std::uint64_t bits = generator() >> i % 60;
    const double expected = quantile(boost::math::normal{}, unit(bits));
    ASSERT_NEAR(gaussian(bits), expected, 1e-14 * std::abs(expected)) << bits;
    ASSERT_NEAR(gaussian(~bits), -expected, 1e-14 * std::abs(expected)) << bits;
  }
  EXPECT_GT(gaussian(0), -8.21);
}

TEST(Binomial, TheTestsOwnSumsAreBoosts) {
  for (const unsigned n : {5U, 40U, 3000U}) {
    const Steps steps = binomial_steps(n, 0.3);
    for (std::size_t i = 0; i < steps.cumulative.size(); ++i) {
      ASSERT_NEAR(static_cast<double>(steps.cumulative[i]),
                  cdf(boost::math::binomial(n, 0.3), static_cast<double>(steps.first + i)), 1e-14);
    }
  }
}

TEST(Binomial, IsTheExactQuantileForEverySmallNumberOfTrials) {
  for (unsigned n = 0; n <= 80; ++n) {
    for (const double p : {1e-9, 0.004, 0.03, 0.1, 0.25, 0.4, 0.5, 0.51, 0.9, 0.999}) {
      ASSERT_TRUE(binomial_is_right(n, p));
    }
  }
}

TEST(Binomial, IsTheExactQuantileForAnyTrialsWhenTheVarianceIsModest) {
  SplitMix64 generator{2};
  for (int i = 0; i < 600; ++i) {
    const Uint128 n = any_size(generator, 64);
    const double mean =
        unit(generator()) * static_cast<double>(std::min(n, any_size(generator, 14)));
    ASSERT_TRUE(binomial_is_right(n, mean / static_cast<double>(n)));
  }
  for (const Uint128 n : {(Uint128{1} << 51) - 1, Uint128{1} << 51, two_to_64}) {
    for (const double p : {1e-300, 3e-20, 0x1p-60, 1e-14, 1 - 0x1p-52}) {
      EXPECT_TRUE(binomial_is_right(n, p));
    }
  }
}

TEST(Binomial, KeepsItsStatedBoundOnBothSidesOfTheLastChangeOfMethod) {
  EXPECT_TRUE(binomial_is_right((1 << 26) - 1, 0.5, 1e-12L));
  EXPECT_TRUE(binomial_is_right((1 << 26) + 1, 0.5, 1e-12L));
  EXPECT_TRUE(binomial_is_right(two_to_64, 0.999 * 0x1p-40, 1e-12L));
  EXPECT_TRUE(binomial_is_right(two_to_64, 1.001 * 0x1p-40, 1e-12L));
  EXPECT_TRUE(binomial_is_right(1'000'000'007, 0.7, 1e-12L));
}

TEST(Hypergeometric, IsTheExactQuantileForEverySmallUrn) {
  for (unsigned total = 1; total <= 36; ++total) {
    for (unsigned marked = 0; marked <= total; ++marked) {
      for (unsigned drawn = 0; drawn <= total; ++drawn) {
        ASSERT_TRUE(urn_is_right(total, marked, drawn));
      }
    }
  }
  EXPECT_EQ(hypergeometric(1, 0, 0, 0), 0);
}

TEST(Hypergeometric, IsTheExactQuantileForAnyUrnWhenTheVarianceIsModest) {
  SplitMix64 generator{3};
  for (int i = 0; i < 1200; ++i) {
    const Uint128 total = 32 + any_size(generator, i % 2 == 0 ? 12 : 63);
    const Uint128 marked = below(generator, total);
    const Uint128 few = below(generator, std::min(total, any_size(generator, 14)));
    ASSERT_TRUE(urn_is_right(total, marked, i % 3 == 0 ? total - few : few));
  }
  for (const Uint128 total : {(Uint128{1} << 51) - 1, Uint128{1} << 51, two_to_64}) {
    EXPECT_TRUE(urn_is_right(total, total - 500, total / 3));
    EXPECT_TRUE(urn_is_right(total, 1 << 30, 1 << 30));
  }
}

TEST(Hypergeometric, KeepsItsStatedBoundOnBothSidesOfTheLastChangeOfMethod) {
  EXPECT_TRUE(urn_is_right((1 << 28) - 64, 1 << 27, (1 << 27) + 999, 1e-12L));
  EXPECT_TRUE(urn_is_right((1 << 28) + 64, 1 << 27, (1 << 27) + 999, 1e-12L));
  EXPECT_TRUE(urn_is_right(two_to_64, Uint128{1} << 44, (Uint128{33} << 39), 1e-12L));
}

TEST(HugeCounts, SitWhereTheNormalCurveSaysToTheLastDigit) {
  // With a symmetric distribution this wide, only rounding separates the two.
  SplitMix64 generator{4};
  for (const int power : {48, 50, 52, 56, 60, 64}) {
    const Uint128 n = (Uint128{1} << power) - 12;
    const Real root = std::sqrt(Real(n));
    for (int i = 0; i < 200; ++i) {
      const std::uint64_t bits = generator();
      const auto from = [](Uint128 value, Uint128 mean) {
        return static_cast<double>(static_cast<std::int64_t>(value - mean));
      };
      ASSERT_NEAR(from(binomial(bits, n, 0.5), n / 2), double(gaussian(bits) * root / 2), 0.501);
      ASSERT_NEAR(from(hypergeometric(bits, n, n / 2, n / 2), n / 4),
                  double(gaussian(bits) * root / 4), 0.501);
    }
  }
}

TEST(HugeCounts, HaveEvenLowBits) {
  SplitMix64 generator{5};
  for (const Uint128 n : {Uint128{1} << 52, Uint128{1} << 56, two_to_64 - 1, two_to_64}) {
    std::array<std::array<double, 256>, 3> tallies{};
    for (int i = 0; i < 20'000; ++i) {
      ++tallies[0][static_cast<std::uint8_t>(binomial(generator(), n, 0.5))];
      ++tallies[1][static_cast<std::uint8_t>(binomial(generator(), n, 0.1))];
      ++tallies[2][static_cast<std::uint8_t>(hypergeometric(generator(), n, n / 3, n / 2))];
    }
    for (const auto& tally : tallies) {
      EXPECT_TRUE(is_even(tally)) << decimal(n);
    }
  }
}

/// Parameters that reach every method. Each size fills some chunks alone, and then all are mixed.
struct Cases {
  Cases() {
    SplitMix64 generator{6};
    for (const int most_bits : {2, 4, 6, 12, 50, 63}) {
      for (int i = 0; i < 1537; ++i) {
        const auto total = static_cast<std::uint64_t>(any_size(generator, most_bits) - 1);
        const std::array edges{0.0, 0.5, 1.0, 1e-12};
        bits.push_back(generator() >> (i % 16 == 0 ? i % 50 : 0));
        totals.push_back(total);
        marked.push_back(below(generator, total + 1));
        drawn.push_back(below(generator, total + 1));
        chances.push_back(i % 5 == 0 ? edges[generator() % 4] : unit(generator()));
      }
    }
  }

  std::vector<std::uint64_t> bits, totals, marked, drawn;
  std::vector<double> chances;
};

TEST(Batches, EqualSingleDrawsAndKeepTheirSnapshot) {
  const Cases cases;
  on_every_level([&] {
    std::vector<double> normal(cases.bits.size());
    std::vector<std::uint64_t> successes(normal.size());
    std::vector<std::uint64_t> found(normal.size());
    gaussian(cases.bits, normal);
    binomial(cases.bits, cases.totals, cases.chances, successes);
    hypergeometric(cases.bits, cases.totals, cases.marked, cases.drawn, found);
    Digest digest;
    for (std::size_t i = 0; i < normal.size(); ++i) {
      const std::uint64_t bits = cases.bits[i];
      ASSERT_EQ(normal[i], gaussian(bits)) << i;
      ASSERT_EQ(successes[i], binomial(bits, cases.totals[i], cases.chances[i])) << i;
      ASSERT_EQ(found[i], hypergeometric(bits, cases.totals[i], cases.marked[i], cases.drawn[i]))
          << i;
      digest.add(std::bit_cast<std::uint64_t>(normal[i]));
      digest.add(successes[i]);
      digest.add(found[i]);
    }
    EXPECT_EQ(digest.value(), 17487330313602595559U);
  });
}

TEST(Draws, RefuseImpossibleParametersSinglyAndInBatches) {
  EXPECT_THROW((void)binomial(0, two_to_64 + 1, 0.5), std::invalid_argument);
  EXPECT_THROW((void)hypergeometric(0, two_to_64 + 1, 1, 1), std::invalid_argument);
  on_every_level([] {
    std::vector<std::uint64_t> results(8);
    for (const std::uint64_t size : {5U, 5000U}) {
      const std::vector<std::uint64_t> same(8, size);
      const std::vector<std::uint64_t> more(8, size + 1);
      EXPECT_THROW(hypergeometric(same, same, more, same, results), std::invalid_argument);
      EXPECT_THROW(hypergeometric(same, same, same, more, results), std::invalid_argument);
      EXPECT_THROW(hypergeometric(same, same, same, {}, results), std::invalid_argument);
      for (const double p : {-0.1, 1.1, std::nan("")}) {
        EXPECT_THROW(binomial(same, same, std::vector(8, p), results), std::invalid_argument);
      }
    }
  });
}

}  // namespace
}  // namespace reseed::random
