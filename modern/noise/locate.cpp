#include "locate.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "require.hpp"

namespace reseed::noise::detail {
namespace {

__extension__ using SignedParts = __int128;

/// Which 2^32 cells a cell is among. The first of these regions has the origin in its middle.
std::uint32_t region_of(std::uint64_t cell) {
  return static_cast<std::uint32_t>((cell + 0x80000000) >> 32);
}

/// The region keeps the noise from repeating every 2^32 cells.
std::uint32_t phase_of(const Axis& axis, std::uint64_t cell) {
  return static_cast<std::uint32_t>(cell) * axis.multiplier + region_of(cell) * 0xB5297A4D +
         axis.salt;
}

/// What adding `cells` adds to a coordinate, in parts. It rounds as a window does, ties to even.
SignedParts parts_added(double cells, bool to_odd) {
  SignedParts whole = 0;
  if (std::fabs(cells) >= window_reach / 2) {
    const double rounded = std::trunc(cells);
    whole = static_cast<SignedParts>(rounded) * (SignedParts{1} << 32);
    cells -= rounded;
  }
  const double start = window_centre + (to_odd ? 1 / parts_per_cell : 0);
  return whole + (std::bit_cast<std::int64_t>(start + cells) - std::bit_cast<std::int64_t>(start));
}

}  // namespace

void Run::add_term(std::size_t axis, const float* offsets) {
  const double reach = kernels_.widen(offsets, count_, widened_[term_count_].data());
  require(reach <= 0x1p62, "a position must be a number within 2^62 of zero");
  terms_[term_count_++] = {axis, offsets, reach};
}

void Run::locate(const Axis& axis, Places& places) const {
  if (axis.period != 0) {
    locate_in_period(axis, places);
    return;
  }
  Parts start = axis.shift;
  for (std::size_t i = 0; i < max_dimensions; ++i) {
    start += static_cast<Parts>(SignedParts{origin_[i]} * axis.parts[i]);
  }
  if (!locate_in_window(axis, start, places)) {
    locate_anywhere(axis, start, places);
  }
}

bool Run::locate_in_window(const Axis& axis, Parts start, Places& places) const {
  Window window;
  std::size_t used = 0;
  double reach = 3;
  for (std::size_t i = 0; i < term_count_; ++i) {
    if (const double step = axis.step[terms_[i].axis]; step != 0) {
      window.offsets[used] = widened_[i].data();
      window.steps[used++] = step;
      reach += std::fabs(step) * terms_[i].reach;
    }
  }
  if (reach >= window_reach) {
    return false;
  }
  const auto cell = static_cast<std::uint64_t>(start >> 32);
  const auto cells = static_cast<std::uint32_t>(reach);
  if (region_of(cell - cells) != region_of(cell + cells)) {
    return false;
  }
  constexpr auto centre = std::bit_cast<std::uint64_t>(window_centre);
  window.start = std::bit_cast<double>(centre | static_cast<std::uint32_t>(start));
  window.multiplier = axis.multiplier;
  window.salt = phase_of(axis, cell) - static_cast<std::uint32_t>(centre >> 32) * axis.multiplier;
  kernels_.locate[used](window, count_, places);
  return true;
}

void Run::locate_anywhere(const Axis& axis, Parts start, Places& places) const {
  for (std::size_t i = 0, count = padded_count(); i < count; ++i) {
    Parts sum = start;
    for (std::size_t term = 0; term < term_count_; ++term) {
      const double cells = terms_[term].offsets[i] * axis.step[terms_[term].axis];
      sum += static_cast<Parts>(parts_added(cells, (sum & 1) != 0));
    }
    const auto cell = static_cast<std::uint64_t>(sum >> 32);
    places.fraction[i] = std::bit_cast<float>(static_cast<std::uint32_t>(sum) >> 9 |
                                              std::bit_cast<std::uint32_t>(1.0F));
    places.low[i] = phase_of(axis, cell);
    places.rise[i] = phase_of(axis, cell + 1) - places.low[i];
    places.fall[i] = places.low[i] - phase_of(axis, cell - 1);
  }
  places.varying = ~std::size_t{0};
}

void Run::locate_in_period(const Axis& axis, Places& places) const {
  std::size_t along = 0;
  while (axis.step[along] == 0) {
    ++along;
  }
  const std::size_t count = padded_count();
  const Term& offsets = terms_[along];
  Cycle cycle;
  cycle.origin = static_cast<double>(origin_[along] % axis.period);
  std::copy_n(offsets.offsets, count, cycle.offsets.begin());
  for (std::size_t i = 0; i < count && offsets.reach > 0x1p50; ++i) {
    if (std::fabs(cycle.offsets[i]) > 0x1p50) {
      cycle.offsets[i] = std::fmod(cycle.offsets[i], static_cast<double>(axis.period));
    }
  }
  std::fill_n(cycle.moves.begin(), count, 0.0F);
  for (std::size_t term = along + 1; term < term_count_; ++term) {
    if (terms_[term].axis == along) {
      std::copy_n(terms_[term].offsets, count, cycle.moves.begin());
    }
  }
  kernels_.locate_in_period(axis, cycle, count, places);
}

std::size_t Run::padded_count() const { return whole_vectors(count_, kernels_); }

}  // namespace reseed::noise::detail
