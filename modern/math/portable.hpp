#pragma once

#include <array>
#include <bit>
#include <cfloat>
#include <cstddef>
#include <cstdint>
#include <numbers>

// Elementary functions that give the same bits everywhere, as those of libm do not. They use only
// the operations that IEEE 754 rounds exactly, and no branches, so that loops of them vectorise.
namespace reseed::math {

static_assert(FLT_EVAL_METHOD == 0, "x87 arithmetic gives other worlds: use -msse2 -mfpmath=sse");

/// The first coefficient is the constant term. Estrin's scheme pairs the terms, so that fewer
/// operations wait for each other than in Horner's.
template <std::size_t count>
[[nodiscard, gnu::always_inline]] constexpr double polynomial(
    double x, const std::array<double, count>& coefficients) {
  if constexpr (count == 1) {
    return coefficients[0];
  } else {
    std::array<double, (count + 1) / 2> pairs{};
    pairs.back() = coefficients.back();
#pragma GCC unroll 8
    for (std::size_t i = 0; i < count / 2; ++i) {
      pairs[i] = coefficients[2 * i] + coefficients[2 * i + 1] * x;
    }
    return polynomial(x * x, pairs);
  }
}

/// Near this number, doubles step by one. Before AVX-512, adding it is the only way to convert a
/// vector of 64-bit integers. The next three functions need a magnitude under 2^51.
inline constexpr double integer_bias = 0x1.8p52;

[[nodiscard]] constexpr double nearest_whole(double x) { return (x + integer_bias) - integer_bias; }

/// The nearest integer, in two's complement.
[[nodiscard]] constexpr std::uint64_t to_integer(double x) {
  return std::bit_cast<std::uint64_t>(x + integer_bias) -
         std::bit_cast<std::uint64_t>(integer_bias);
}

[[nodiscard]] constexpr double to_double(std::uint64_t twos_complement) {
  return std::bit_cast<double>(twos_complement + std::bit_cast<std::uint64_t>(integer_bias)) -
         integer_bias;
}

struct ExactProduct {
  double rounded;
  double error;
};

/// Dekker's product, which needs no fused multiply-add.
[[nodiscard]] constexpr ExactProduct exact_product(double a, double b) {
  const auto upper_half = [](double x) {
    const double spread = x * (0x1p27 + 1);
    return spread - (spread - x);
  };
  const double a_high = upper_half(a);
  const double b_high = upper_half(b);
  const double a_low = a - a_high;
  const double b_low = b - b_high;
  const double rounded = a * b;
  return {rounded, (a_high * b_high - rounded) + a_high * b_low + a_low * b_high + a_low * b_low};
}

/// The natural logarithm of a positive, normal number.
[[nodiscard]] constexpr double log(double x) {
  constexpr std::array<double, 10> atanh_series{1.0,      1.0 / 3,  1.0 / 5,  1.0 / 7,  1.0 / 9,
                                                1.0 / 11, 1.0 / 13, 1.0 / 15, 1.0 / 17, 1.0 / 19};
  constexpr auto one = std::bit_cast<std::uint64_t>(1.0);
  constexpr auto root_half = std::bit_cast<std::uint64_t>(std::numbers::sqrt2 / 2);
  const auto bits = std::bit_cast<std::uint64_t>(x);
  const std::uint64_t exponent = ((bits + one - root_half) >> 52) - 1023;
  const auto near_one = std::bit_cast<double>(bits - (exponent << 52));
  const double s = (near_one - 1) / (near_one + 1);
  return to_double(exponent) * std::numbers::ln2 + 2 * s * polynomial(s * s, atanh_series);
}

/// The coefficients sign^i / (first + stride i)!.
template <std::size_t count>
[[nodiscard]] consteval std::array<double, count> taylor_series(int first, int stride, int sign) {
  std::array<double, count> series{};
  double term = 1;
  for (double& coefficient : series) {
    coefficient = term;
    for (int i = 0; i < stride; ++i) {
      term /= ++first;
    }
    term *= sign;
  }
  return series;
}

/// For x from -700 to 700. The relative error is under 10^-15 (1 + |x|).
[[nodiscard]] constexpr double exp(double x) {
  constexpr auto series = taylor_series<13>(0, 1, 1);
  const double twos = nearest_whole(x * std::numbers::log2e);
  return polynomial(x - twos * std::numbers::ln2, series) *
         std::bit_cast<double>((to_integer(twos) + 1023) << 52);
}

struct Direction {
  double cos;
  double sin;
};

/// The unit vector at an angle, given in whole turns.
[[nodiscard]] constexpr Direction direction(double turns) {
  constexpr auto cos_series = taylor_series<11>(0, 2, -1);
  constexpr auto sin_series = taylor_series<11>(1, 2, -1);
  const double half_angle = (turns - nearest_whole(turns)) * std::numbers::pi;
  const double cos = polynomial(half_angle * half_angle, cos_series);
  const double sin = polynomial(half_angle * half_angle, sin_series) * half_angle;
  return {cos * cos - sin * sin, 2 * sin * cos};
}

}  // namespace reseed::math
