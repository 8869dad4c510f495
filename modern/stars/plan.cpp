#include "plan.hpp"

#include <algorithm>
#include <bit>
#include <stdexcept>

#include <reseed/modern/random/uniform.hpp>

namespace reseed::stars::detail {
namespace {

random::SplitMix64 stream(std::uint64_t seed, std::uint64_t use) {
  return random::SplitMix64{random::SplitMix64{random::mix(seed)}.at(use)};
}

Axis make_axis(Uint128 length, const Weights* weights) {
  const auto last_cell = static_cast<std::uint64_t>(length - 1);
  const int shift = 64 - std::countl_zero(last_cell);
  const int field_shift = std::max(0, shift - (weights == nullptr ? 0 : weights->depth()));
  return {last_cell, {0, shift}, field_shift};
}

grid::Point place_one_star(const Plan& plan, random::SplitMix64 generator) {
  Extent extent = plan.whole();
  while (extent[x_axis].shift + extent[y_axis].shift > 0) {
    Interval& longer = extent[Plan::longer_axis(extent)];
    longer = longer.half(random::chance(generator, plan.second_share(extent)));
  }
  return {extent[x_axis].start, extent[y_axis].start};
}

}  // namespace

Bits::Bits(std::uint64_t seed)
    : quarters_{stream(seed, 0)},
      x_halves_{stream(seed, 1)},
      y_halves_{stream(seed, 2)},
      last_star_{stream(seed, 3)},
      stars_{stream(seed, 4)} {}

Plan::Plan(std::uint64_t seed, Uint128 star_count, grid::Size size,
           std::shared_ptr<const Weights> its_weights)
    : axes{make_axis(size.width, its_weights.get()), make_axis(size.height, its_weights.get())},
      weights{std::move(its_weights)},
      stars{static_cast<std::uint64_t>(std::min(star_count, two_to_64 - 1))},
      bits{seed} {
  grid::check(size);
  if (star_count > two_to_64) {
    throw std::invalid_argument{"a map has at most 2^64 stars, not " + decimal(star_count)};
  }
  if (weights && (size.width != size.height || (size.width & (size.width - 1)) != 0)) {
    throw std::invalid_argument{"a galaxy needs a square grid whose side is a power of two"};
  }
  if (star_count == two_to_64) {
    last_star = place_one_star(*this, bits.last_star());
  }
}

double Plan::second_share(const Extent& extent) const {
  const auto [x, y] = extent;
  const std::size_t axis = longer_axis(extent);
  if (!is_above_fields(x)) {
    return axes[axis].second_share(extent[axis]);
  }
  const Weights::Shares square = shares(x, y.start);
  return axis == y_axis ? square.bottom : square.right[(y.start >> y.shift) % 2];
}

}  // namespace reseed::stars::detail
