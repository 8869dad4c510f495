#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <optional>

#include <reseed/modern/grid/rect.hpp>
#include <reseed/modern/random/splitmix.hpp>

#include "weights.hpp"

// What defines a map: which draw divides which stars, with what bits and what odds.
//
// The weighted quadtree halves each square's stars from top to bottom, and then each half's from
// left to right. Its leaves are fields; without weights, the whole map is one. In a field, binomial
// draws halve the strips that cross it from side to side. Any other box already has both margins,
// so one hypergeometric draw settles its four quarters. Every draw gives the count of the second
// part: the right, the bottom, or the bottom right.
namespace reseed::stars::detail {

/// 2^shift cells of one axis, from a multiple of that.
struct Interval {
  std::uint64_t start = 0;
  int shift = 0;

  [[nodiscard]] static constexpr std::uint64_t span_of(int shift) {
    return shift == 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << shift) - 1;
  }
  [[nodiscard]] constexpr std::uint64_t last() const { return start + span_of(shift); }
  [[nodiscard]] constexpr std::uint64_t middle() const { return half(true).start; }
  [[nodiscard]] constexpr Interval half(bool second) const {
    return {second ? start + span_of(shift - 1) + 1 : start, shift - 1};
  }
  /// Its place among the intervals of its size.
  [[nodiscard]] constexpr std::uint64_t place() const { return shift == 64 ? 0 : start >> shift; }
  /// Its place among all intervals of two cells or more, the longest first.
  [[nodiscard]] constexpr std::uint64_t number() const {
    return std::uint64_t{1} << (64 - shift) | place();
  }
  [[nodiscard]] static constexpr Interval numbered(std::uint64_t number) {
    const int shift = std::countl_zero(number | 1) + 1;
    return {number << (shift - 1) << 1, shift};
  }
  [[nodiscard]] constexpr Interval ancestor(int its_shift) const {
    return {start & ~span_of(its_shift), its_shift};
  }
};

struct Axis {
  std::uint64_t last_cell;
  Interval whole;
  int field_shift;

  /// A half, unless the grid ends inside the interval.
  [[nodiscard]] constexpr double second_share(Interval interval) const {
    if (interval.last() <= last_cell) {
      return 0.5;
    }
    return interval.middle() > last_cell ? 0
                                         : static_cast<double>(last_cell - interval.middle() + 1) /
                                               static_cast<double>(last_cell - interval.start + 1);
  }
};

/// The random bits. For each kind of draw, each y interval has a stream that runs along x.
class Bits {
 public:
  explicit Bits(std::uint64_t seed);

  /// Read at the number of the x interval to quarter.
  [[nodiscard]] constexpr random::SplitMix64 quarters(Interval y) const {
    return random::SplitMix64{quarters_.at(y.number())};
  }
  /// For the strip across y. Read at the number of the x interval to halve.
  [[nodiscard]] constexpr random::SplitMix64 x_halves(Interval y) const {
    return random::SplitMix64{x_halves_.at(y.place())};
  }
  /// Read at the place of the strip's x interval.
  [[nodiscard]] constexpr random::SplitMix64 y_halves(Interval y) const {
    return random::SplitMix64{y_halves_.at(y.number())};
  }
  [[nodiscard]] constexpr random::SplitMix64 last_star() const { return last_star_; }
  [[nodiscard]] constexpr std::uint64_t star_id(grid::Point place, std::uint64_t index) const {
    return random::SplitMix64{random::SplitMix64{stars_.at(place.y)}.at(place.x)}.at(index);
  }

 private:
  random::SplitMix64 quarters_, x_halves_, y_halves_, last_star_, stars_;
};

inline constexpr std::size_t x_axis = 0;
inline constexpr std::size_t y_axis = 1;

/// An x interval by a y interval.
using Extent = std::array<Interval, 2>;

struct Plan {
  Plan(std::uint64_t seed, Uint128 star_count, grid::Size size,
       std::shared_ptr<const Weights> its_weights);

  [[nodiscard]] Extent whole() const { return {axes[x_axis].whole, axes[y_axis].whole}; }
  [[nodiscard]] bool is_above_fields(Interval x) const {
    return x.shift > axes[x_axis].field_shift;
  }

  /// The axis along which to halve an extent next, so that it stays near to square.
  [[nodiscard]] static constexpr std::size_t longer_axis(const Extent& extent) {
    return extent[x_axis].shift > extent[y_axis].shift ? x_axis : y_axis;
  }

  /// Of the square of the weighted quadtree that has this x interval and contains this y.
  [[nodiscard]] Weights::Shares shares(Interval x, std::uint64_t y) const {
    return weights->shares(axes[x_axis].whole.shift - x.shift,
                           static_cast<std::uint32_t>(x.place()),
                           static_cast<std::uint32_t>(Interval{y, x.shift}.place()));
  }

  /// The chance that a star of the extent lies in its second half along the longer axis.
  [[nodiscard]] double second_share(const Extent& extent) const;

  std::array<Axis, 2> axes;
  std::shared_ptr<const Weights> weights;
  /// A count of 2^64 does not fit in 64 bits, so the last of so many stars is placed by itself.
  std::uint64_t stars;
  std::optional<grid::Point> last_star;
  Bits bits;
};

}  // namespace reseed::stars::detail
