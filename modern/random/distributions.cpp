#include "distributions.hpp"

#include <cmath>
#include <stdexcept>

#include "expansion.hpp"
#include "normal_quantile.hpp"
#include "summation.hpp"
#include "uniform.hpp"

namespace reseed::random {
namespace {

using namespace detail;

std::uint64_t narrow(Uint128 count) { return static_cast<std::uint64_t>(count); }

/// For counts up to 2^64. The compiler's own conversion of 128 bits is a slow call.
double real(Uint128 count) {
  return count == two_to_64 ? 0x1p64 : static_cast<double>(narrow(count));
}

Uint128 moved(Uint128 start, std::int64_t offset) { return start + static_cast<Uint128>(offset); }

struct WideMean {
  Uint128 whole;
  double fraction;
};

WideMean widened(Mean mean) { return {math::to_integer(mean.whole), mean.fraction}; }

WideMean mean_of(Uint128 trials, double p) {
  if (trials < narrow_limit) {
    return widened(binomial_mean(real(trials), p));
  }
  int exponent = 0;
  const Uint128 scaled = trials * static_cast<std::uint64_t>(std::frexp(p, &exponent) * 0x1p53);
  const int shift = std::min(53 - exponent, 127);
  const Uint128 whole = scaled >> shift;
  return {whole, std::ldexp(static_cast<double>(scaled - (whole << shift)), exponent - 53)};
}

WideMean mean_of(Uint128 total, Uint128 marked, Uint128 drawn) {
  if (total < narrow_limit) {
    return widened(hypergeometric_mean(narrow(total), narrow(marked), narrow(drawn)));
  }
  const Uint128 whole = marked * drawn / total;
  return {whole, real(marked * drawn - whole * total) / real(total)};
}

/// The estimate if it is sure, and otherwise what `sum` finds from the whole part of the mean.
Uint128 quantile(std::uint64_t bits, const WideMean& mean, const Shape& shape, auto sum) {
  const Estimate guess = estimate(smoothed(shape), mean.fraction, gaussian(bits));
  return moved(mean.whole,
               guess.is_sure() ? static_cast<std::int64_t>(guess.offset) : sum(mean.whole));
}

[[noreturn]] void refuse_urn(Uint128 total, Uint128 marked, Uint128 drawn) {
  throw std::invalid_argument{"an urn of " + decimal(total) + " cannot have " + decimal(marked) +
                              " marked and " + decimal(drawn) +
                              " drawn: neither may pass the total, nor the total 2^64"};
}

}  // namespace

double gaussian(std::uint64_t bits) {
  const double u = unit(bits);
  if (!is_in_tail(bits)) {
    return middle_quantile(u);
  }
  return is_in_far_tail(bits) ? far_tail_quantile(u, tail_depth(u))
                              : tail_quantile(u, tail_depth(u));
}

Uint128 binomial(std::uint64_t bits, Uint128 trials, double probability) {
  check_probability(probability);
  if (trials > two_to_64) {
    throw std::invalid_argument{"there can be at most 2^64 trials, not " + decimal(trials)};
  }
  if (probability > 0.5) {
    return trials - binomial(~bits, trials, 1 - probability);
  }
  if (trials == 0 || probability == 0) {
    return 0;
  }
  if (trials < few_trials) {
    return math::to_integer(few_binomial(unit(bits), real(trials), probability));
  }
  return quantile(bits, mean_of(trials, probability), binomial_shape(real(trials), probability),
                  [&](Uint128 start) {
                    return sum_binomial(unit(bits), real(start), real(trials - start), probability);
                  });
}

Uint128 hypergeometric(std::uint64_t bits, Uint128 total, Uint128 marked, Uint128 drawn) {
  if (total > two_to_64 || marked > total || drawn > total) {
    refuse_urn(total, marked, drawn);
  }
  if (marked == 0 || drawn == 0 || marked == total || drawn == total) {
    return std::min(marked, drawn);
  }
  const auto sum = [&](Uint128 start) {
    return sum_hypergeometric(unit(bits), {real(start), real(marked - start), real(drawn - start),
                                           real(total + start - marked - drawn)});
  };
  if (total < SmallUrns::limit) {
    const std::uint64_t found =
        SmallUrns::table().quantile(bits, narrow(total), narrow(marked), narrow(drawn));
    if (found != SmallUrns::too_close) {
      return found;
    }
    const Uint128 start = mean_of(total, marked, drawn).whole;
    return moved(start, sum(start));
  }
  const Urn urn{real(total), real(marked), real(total - marked), real(drawn), real(total - drawn)};
  return quantile(bits, mean_of(total, marked, drawn), hypergeometric_shape(urn), sum);
}

}  // namespace reseed::random
