#pragma once

#include <cmath>

namespace reseed::noise {

struct Direction {
  double cosine;
  double sine;
};

/// For an angle in whole turns. Unlike std::sin and std::cos, it has the same bits everywhere.
[[nodiscard]] inline Direction direction(double turns) {
  const double quarters = std::floor(4 * turns + 0.5);
  const double angle = (4 * turns - quarters) * 1.5707963267948966;
  // Taylor series, which within an eighth of a turn are good to the last bit or two.
  double cosine = 1;
  double sine = 1;
  for (int n = 18; n > 0; n -= 2) {
    cosine = 1 - cosine * angle * angle / (n * (n - 1));
    sine = 1 - sine * angle * angle / (n * (n + 1));
  }
  Direction result{cosine, sine * angle};
  for (auto left = static_cast<int>(quarters - 4 * std::floor(quarters / 4)); left > 0; --left) {
    result = {-result.sine, result.cosine};
  }
  return result;
}

}  // namespace reseed::noise
