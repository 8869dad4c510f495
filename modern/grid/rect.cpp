#include "rect.hpp"

#include <stdexcept>

namespace reseed {

std::string decimal(Uint128 value) {
  constexpr std::uint64_t nineteen_digits = 10'000'000'000'000'000'000U;
  if (value < two_to_64) {
    return std::to_string(static_cast<std::uint64_t>(value));
  }
  const std::string low = decimal(value % nineteen_digits);
  return decimal(value / nineteen_digits) + std::string(19 - low.size(), '0') + low;
}

namespace grid {
namespace {

std::string spelled(Size size) { return decimal(size.width) + " x " + decimal(size.height); }

void check_order(char axis, Uint128 start, Uint128 end) {
  if (start > end) {
    throw std::invalid_argument{std::string{"the rectangle is inverted: "} + axis + "0 is " +
                                decimal(start) + " but " + axis + "1 is " + decimal(end)};
  }
}

}  // namespace

void check(Size size) {
  if (size.whole().empty() || size.width > two_to_64 || size.height > two_to_64) {
    throw std::invalid_argument{"a grid has 1 to 2^64 cells a side, not " + spelled(size)};
  }
}

void check_inside(const Rect& rect, Size size) {
  check_order('x', rect.x0, rect.x1);
  check_order('y', rect.y0, rect.y1);
  if (rect.x1 > size.width || rect.y1 > size.height) {
    throw std::invalid_argument{"the rectangle ends at " + decimal(rect.x1) + "," +
                                decimal(rect.y1) + ", outside the grid of " + spelled(size)};
  }
}

void check_inside(Point point, Size size) {
  if (!size.whole().contains(point)) {
    throw std::invalid_argument{"the point " + decimal(point.x) + "," + decimal(point.y) +
                                " is outside the grid of " + spelled(size)};
  }
}

}  // namespace grid
}  // namespace reseed
