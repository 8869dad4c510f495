#pragma once

#include <cmath>
#include <cstdint>
#include <limits>

#include <reseed/modern/math/portable.hpp>

// The quick way to the quantile of a count. The Cornish-Fisher expansion maps a normal quantile to
// a real number whose nearest integer is the answer, unless it falls within the expansion's error
// of half way. Only then must probabilities be summed. Nothing here branches, so loops vectorise.
namespace reseed::random::detail {

/// Counts below this convert to and from doubles in vectors.
inline constexpr std::uint64_t narrow_limit = std::uint64_t{1} << 51;

/// From here up the estimate always stands: a sum would be slow, and would almost never differ.
inline constexpr double huge_deviation = 0x1p12;

/// The second cumulant, and the third and fourth as multiples of it.
struct Shape {
  double variance;
  double third;
  double fourth;
};

[[nodiscard]] constexpr Shape binomial_shape(double trials, double p) {
  const double each = p * (1 - p);
  return {trials * each, 1 - 2 * p, 1 - 6 * each};
}

/// The margins of a two-by-two table. Past 2^53 one cannot be had from another by subtraction.
struct Urn {
  double total;
  double marked;
  double unmarked;
  double drawn;
  double left;
};

/// For a total of 4 or more.
[[nodiscard]] constexpr Shape hypergeometric_shape(const Urn& urn) {
  const double n = urn.total;
  const double by_mark = urn.marked * urn.unmarked;
  const double by_draw = urn.drawn * urn.left;
  const double for_variance = n * n * (n - 1);
  const double for_fourth = (n - 2) * (n - 3);
  const double inverse = 1 / (for_variance * for_fourth);  // One division serves all three.
  const double variance = by_mark * by_draw * (for_fourth * inverse);
  const double lean = (urn.unmarked - urn.marked) * (urn.left - urn.drawn);
  const double peak = n * (n + 1) - 6 * (by_mark + by_draw - variance * (5 * n - 6));
  return {variance, lean * (n * (n - 1) * (n - 3)) * inverse, peak * (for_variance * inverse)};
}

/// A mean, split so that no digits are lost.
struct Mean {
  double whole;
  double fraction;
};

/// For counts under narrow_limit, as is the next.
[[nodiscard]] constexpr Mean binomial_mean(double trials, double p) {
  const math::ExactProduct mean = math::exact_product(trials, p);
  const double whole = math::nearest_whole(mean.rounded);
  return {whole, (mean.rounded - whole) + mean.error};
}

[[nodiscard]] constexpr Mean hypergeometric_mean(std::uint64_t total, std::uint64_t marked,
                                                 std::uint64_t drawn) {
  using math::to_double;
  const double inverse = 1 / to_double(total);
  const double whole = math::nearest_whole(to_double(marked) * to_double(drawn) * inverse);
  // The products may wrap round, but their difference is small.
  return {whole, to_double(marked * drawn - math::to_integer(whole) * total) * inverse};
}

/// A smooth variable that rounds to the count. Its cumulants differ by Sheppard's corrections.
struct Smooth {
  double deviation;
  double per_variance;
  /// The third and fourth cumulants over the variance.
  double skew;
  double peak;
};

/// Under a variance of about 2/3, where the expansion is of no use, the deviation is NaN.
[[nodiscard]] inline Smooth smoothed(const Shape& shape) {
  const double variance = shape.variance - 1.0 / 12;
  const double inverse = 1 / variance;
  return {std::sqrt(variance > 0.5625 ? variance : std::numeric_limits<double>::quiet_NaN()),
          inverse, shape.third * shape.variance * inverse,
          (shape.fourth * shape.variance + 1.0 / 120) * inverse};
}

struct Estimate {
  /// From the whole part of the mean to the quantile: a whole number.
  double offset;
  /// How far the true real number may be from `offset`.
  double doubt;

  /// The margin covers rounding. NaN is not sure.
  [[nodiscard]] constexpr bool is_sure() const { return doubt < 0.5 - 1e-9; }
};

/// z is the normal quantile.
[[nodiscard]] inline Estimate estimate(const Smooth& smooth, double fraction, double z) {
  const auto [deviation, per_variance, skew, peak] = smooth;
  const double per_deviation = deviation * per_variance;
  const double z2 = z * z;
  const double second_order = peak * (1.0 / 24) * (z2 - 3) - skew * skew * (1.0 / 18) * (z2 - 2.5);
  const double real =
      (fraction + skew * (1.0 / 6) * (z2 - 1)) + z * (deviation + second_order * per_deviation);
  // This has the form of the next two terms, with constants over twice what a sweep needed. The
  // tests try both sides of every step of many distributions.
  const double error = (0.03 * std::abs(skew) + 0.002 * (0.5 + std::abs(z)) * per_deviation) *
                       ((2 + z2 * z2) * per_variance);
  const double offset = math::nearest_whole(real);
  const double doubt = std::abs(real - offset) + error;
  return {offset, deviation >= huge_deviation ? 0 : doubt};
}

}  // namespace reseed::random::detail
