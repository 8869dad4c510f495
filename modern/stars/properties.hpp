#pragma once

#include <cstdint>
#include <string>

namespace reseed::stars {

/// A main-sequence star, drawn from roughly the mix near the Sun. Mass, radius and luminosity are
/// in multiples of the Sun's.
struct Properties {
  std::string name;
  /// One of OBAFGKM, hottest first.
  char spectral_class = 'G';
  /// 0 to 9, hottest first.
  int subclass = 0;
  int kelvin = 0;
  double mass = 0;
  double radius = 0;
  double luminosity = 0;
};

/// From Star::id.
[[nodiscard]] Properties properties_of(std::uint64_t id);

}  // namespace reseed::stars
