#include "locate.hpp"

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

void set_place(Places& places, std::size_t i, const Axis& axis, std::uint32_t fraction,
               const std::array<std::uint64_t, 3>& cells) {
  places.fraction[i] = std::bit_cast<float>(fraction >> 9 | std::bit_cast<std::uint32_t>(1.0F));
  places.low[i] = phase_of(axis, cells[1]);
  places.rise[i] = phase_of(axis, cells[2]) - places.low[i];
  places.fall[i] = places.low[i] - phase_of(axis, cells[0]);
  places.varying = ~std::size_t{0};
}

std::int64_t floored(double value) {
  const auto whole = static_cast<std::int64_t>(value);
  return whole - (static_cast<double>(whole) > value ? 1 : 0);
}

std::int64_t wrapped(std::int64_t value, std::int64_t period) {
  if (value >= 0 && value < period) {
    return value;
  }
  const std::int64_t rest = value % period;
  return rest < 0 ? rest + period : rest;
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
    set_place(places, i, axis, static_cast<std::uint32_t>(sum), {cell - 1, cell, cell + 1});
  }
}

// The position is reduced by the period before anything is rounded, so every period is the same.
void Run::locate_in_period(const Axis& axis, Places& places) const {
  std::size_t along = 0;
  while (axis.step[along] == 0) {
    ++along;
  }
  std::array<const float*, 2> terms{};
  for (std::size_t term = 0; term < term_count_; ++term) {
    if (terms_[term].axis == along) {
      terms[terms[0] == nullptr ? 0 : 1] = terms_[term].offsets;
    }
  }
  const std::int64_t origin = wrapped(origin_[along], axis.period);
  for (std::size_t i = 0, count = padded_count(); i < count; ++i) {
    const std::int64_t whole = floored(terms[0][i]);
    const double position = static_cast<double>(wrapped(origin + whole, axis.period)) +
                            (terms[0][i] - static_cast<double>(whole)) +
                            (terms[1] == nullptr ? 0.0F : terms[1][i]);
    const double cells = position * axis.step[along] + axis.shift / parts_per_cell;
    const std::int64_t unwrapped = floored(cells);
    const auto parts =
        static_cast<std::int64_t>((cells - static_cast<double>(unwrapped)) * parts_per_cell);
    // Just below a whole number, the subtraction can round up to 1.
    const auto cell = static_cast<std::uint64_t>(wrapped(unwrapped + (parts >> 32), axis.cells));
    const auto last = static_cast<std::uint64_t>(axis.cells - 1);
    set_place(places, i, axis, static_cast<std::uint32_t>(parts),
              {cell == 0 ? last : cell - 1, cell, cell == last ? 0 : cell + 1});
  }
}

std::size_t Run::padded_count() const { return whole_vectors(count_, kernels_); }

}  // namespace reseed::noise::detail
