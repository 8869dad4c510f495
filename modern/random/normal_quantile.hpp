#pragma once

#include <array>
#include <cmath>
#include <cstdint>

#include <reseed/modern/math/portable.hpp>

// The inverse of the normal distribution function, good to 15 digits: Wichura's algorithm AS 241.
// It comes in pieces without branches, so that a batch can run each piece in a loop of its own.
namespace reseed::random::detail {

struct Rational {
  std::array<double, 8> numerator;
  std::array<double, 8> denominator;

  [[nodiscard]] constexpr double operator()(double x) const {
    return math::polynomial(x, numerator) / math::polynomial(x, denominator);
  }
};

inline constexpr Rational middle_fit{
    {3.3871328727963665, 133.14166789178438, 1971.5909503065513, 13731.69376550946,
     45921.95393154987, 67265.7709270087, 33430.57558358813, 2509.0809287301227},
    {1.0, 42.31333070160091, 687.1870074920579, 5394.196021424751, 21213.794301586597,
     39307.89580009271, 28729.085735721943, 5226.495278852854}};
inline constexpr Rational tail_fit{
    {1.4234371107496835, 4.630337846156546, 5.769497221460691, 3.6478483247632045,
     1.2704582524523684, 0.2417807251774506, 0.022723844989269184, 0.0007745450142783414},
    {1.0, 2.053191626637759, 1.6763848301838038, 0.6897673349851, 0.14810397642748008,
     0.015198666563616457, 0.0005475938084995345, 1.0507500716444169e-09}};
inline constexpr Rational far_tail_fit{
    {6.657904643501103, 5.463784911164114, 1.7848265399172913, 0.29656057182850487,
     0.026532189526576124, 0.0012426609473880784, 2.7115555687434876e-05, 2.0103343992922881e-07},
    {1.0, 0.599832206555888, 0.1369298809227358, 0.014875361290850615, 0.0007868691311456133,
     1.8463183175100548e-05, 1.421511758316446e-07, 2.0442631033899397e-15}};

/// The probability beyond u, on its nearer side.
[[nodiscard]] constexpr double tail_of(double u) { return u < 1 - u ? u : 1 - u; }

/// How many values of 64 bits, at each end of their range, need the fits for the tails.
inline constexpr auto tail_width = static_cast<std::uint64_t>(0.075 * 0x1p52) << 12;
inline constexpr auto far_tail_width = static_cast<std::uint64_t>(1.3888e-11 * 0x1p52) << 12;

[[nodiscard]] constexpr bool is_in_tail(std::uint64_t bits) {
  return bits + tail_width < 2 * tail_width;
}
[[nodiscard]] constexpr bool is_in_far_tail(std::uint64_t bits) {
  return bits + far_tail_width < 2 * far_tail_width;
}

[[nodiscard]] constexpr double middle_quantile(double u) {
  const double centred = u - 0.5;
  return centred * middle_fit(0.180625 - centred * centred);
}

[[nodiscard]] inline double tail_depth(double u) { return std::sqrt(-math::log(tail_of(u))); }

[[nodiscard]] inline double tail_quantile(double u, double depth) {
  return std::copysign(tail_fit(depth - 1.6), u - 0.5);
}

[[nodiscard]] inline double far_tail_quantile(double u, double depth) {
  return std::copysign(far_tail_fit(depth - 5), u - 0.5);
}

}  // namespace reseed::random::detail
