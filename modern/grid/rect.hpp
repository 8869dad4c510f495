#pragma once

#include <cstdint>
#include <string>

// Places on a grid of up to 2^64 cells a side. x runs to the right and y down.
namespace reseed {

/// For sizes and counts, which can be 2^64 itself.
__extension__ using Uint128 = unsigned __int128;

inline constexpr Uint128 two_to_64 = Uint128{1} << 64;

[[nodiscard]] std::string decimal(Uint128 value);

namespace grid {

struct Point {
  std::uint64_t x = 0;
  std::uint64_t y = 0;

  constexpr bool operator==(const Point&) const = default;
};

/// The cells with x0 <= x < x1 and y0 <= y < y1.
struct Rect {
  Uint128 x0 = 0;
  Uint128 y0 = 0;
  Uint128 x1 = 0;
  Uint128 y1 = 0;

  [[nodiscard]] constexpr Uint128 width() const { return x1 - x0; }
  [[nodiscard]] constexpr Uint128 height() const { return y1 - y0; }
  [[nodiscard]] constexpr bool empty() const { return x0 >= x1 || y0 >= y1; }
  [[nodiscard]] constexpr bool contains(Point point) const {
    return x0 <= point.x && point.x < x1 && y0 <= point.y && point.y < y1;
  }
  constexpr bool operator==(const Rect&) const = default;
};

struct Size {
  Uint128 width = two_to_64;
  Uint128 height = two_to_64;

  [[nodiscard]] constexpr Rect whole() const { return {0, 0, width, height}; }
};

// Each of these throws std::invalid_argument, with the reason.

/// A side is 1 to 2^64 cells.
void check(Size size);
/// The rectangle may be empty, but not inverted or partly outside.
void check_inside(const Rect& rect, Size size);
void check_inside(Point point, Size size);

}  // namespace grid
}  // namespace reseed
