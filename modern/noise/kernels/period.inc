// Places along an axis that repeats. This is plain arithmetic, left for the compiler to vectorise.

/// `whole` modulo `period`, exactly if it is within 2^52 of zero.
RESEED_KERNEL double wrapped(double whole, double period, double inverse) {
  const double rest = whole - std::floor(whole * inverse) * period;
  const double raised = rest + (rest < 0 ? period : 0);
  return raised - (raised >= period ? period : 0);
}

/// The position is reduced by the period before anything is rounded, so every period is the same.
inline void locate_in_period(const Axis& axis, const Cycle& cycle, std::size_t count,
                             Places& __restrict places) {
  const auto period = static_cast<double>(axis.period);
  const auto cells = static_cast<double>(axis.cells);
  const double per_period = 1 / period;
  const double per_cells = 1 / cells;
  const double step = cells / period;
  const double shift = axis.shift / parts_per_cell;
  const std::uint32_t multiplier = axis.multiplier;
  const std::uint32_t salt = axis.salt;
  const auto last = static_cast<std::uint32_t>(axis.cells - 1);
  const std::uint32_t back_to_start = 0 - last * multiplier;
  for (std::size_t i = 0; i < count; ++i) {
    const double whole = std::floor(cycle.offsets[i]);
    const double position = wrapped(cycle.origin + whole, period, per_period) +
                            (cycle.offsets[i] - whole) + cycle.moves[i];
    const double coordinate = position * step + shift;
    const double corner = std::floor(coordinate);
    // Just below a whole number, the subtraction can round up to 1.
    const auto rounded = static_cast<std::int32_t>((coordinate - corner) * 0x1p23);
    const std::int32_t fraction = rounded < 0x7FFFFF ? rounded : 0x7FFFFF;
    const double within = wrapped(corner, cells, per_cells);
    const auto cell = static_cast<std::uint32_t>(
        static_cast<std::int32_t>(within >= 0 ? (within < cells ? within : 0) : 0));
    places.fraction[i] = 1 + static_cast<float>(fraction) * 0x1p-23F;
    places.low[i] = cell * multiplier + salt;
    places.rise[i] = cell == last ? back_to_start : multiplier;
    places.fall[i] = cell == 0 ? back_to_start : multiplier;
  }
  places.varying = ~std::size_t{0};
}
