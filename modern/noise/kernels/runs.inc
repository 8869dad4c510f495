// Loops over a run of points: finding their places, and adding an octave to their sums.

inline float widen(const float* offsets, std::size_t count, double* widened) {
  Bits largest = bits(0);  // As bits, NaN is larger than any number.
  RESEED_TWICE
  for (std::size_t i = 0; i < count; i += lanes) {
    largest = greatest(largest, as_bits(magnitude(load(offsets + i))));
    store_widened(offsets + i, widened + i);
  }
  return std::bit_cast<float>(greatest_lane(largest));
}

template <std::size_t terms>
void locate(const Window& shared, std::size_t count, Places& places) {
  const Window window = shared;  // The compiler knows that no store changes a copy.
  RESEED_TWICE
  for (std::size_t i = 0; i < count; i += lanes) {
    Wide sum = wide(window.start);
    for (std::size_t term = 0; term < terms; ++term) {
      sum = exact_mul_add(window.offsets[term] + i, window.steps[term], sum);
    }
    const Bits phase = upper_half(sum) * bits(window.multiplier) + bits(window.salt);
    store(as_real(shifted_right<9>(lower_half(sum)) | as_bits(real(1))), &places.fraction[i]);
    store(phase, &places.low[i]);
  }
  store(bits(window.multiplier), places.rise.data());
  store(bits(window.multiplier), places.fall.data());
  places.varying = 0;
}

/// Adds one octave's jets to an output.
template <std::size_t D, bool sloped>
struct Adder {
  Output output;
  Real start, weight;
  Bits kept_bits;
  bool first, folded, rotated;
  PerAxis<PerAxis<float>> slope_weights;

  RESEED_KERNEL static Adder of(const Octave& octave, const Output& output) {
    return {output,
            real(octave.start),
            real(octave.weight),
            bits(octave.folded ? 0x7FFFFFFF : 0xFFFFFFFF),
            octave.first,
            octave.folded,
            octave.rotated,
            octave.slope_weights};
  }

  /// A sum never starts from -0, so the sign of a zero in a jet cannot show.
  RESEED_KERNEL void add(std::size_t i, const Jet<D, sloped>& jet) const {
    float* const value = output.values + i;
    store((first ? start : load(value)) + as_real(as_bits(jet[0]) & kept_bits) * weight, value);
    for (std::size_t axis = 0; axis + 1 < jet.size(); ++axis) {
      Real slope = jet[axis + 1] * real(slope_weights[axis][axis]);
      for (std::size_t other = 0; other < D; ++other) {
        if (rotated && other != axis) {
          slope = slope + jet[other + 1] * real(slope_weights[other][axis]);
        }
      }
      if (folded) {
        slope = select(jet[0] < real(0), real(0) - slope, slope);
      }
      float* const sum = output.slopes[axis] + i;
      store((first ? real(0) : load(sum)) + slope, sum);
    }
  }
};

template <class Kernel, std::size_t D, bool sloped>
void add_points(const Octave& octave, const Places* places, std::size_t count,
                const Output& output) {
  const auto adder = Adder<D, sloped>::of(octave, output);
  for (std::size_t i = 0; i < count; i += lanes) {
    std::array<Place, D> here;
    for (std::size_t axis = 0; axis < D; ++axis) {
      here[axis] = place_at(places[axis], i);
    }
    adder.add(i, Kernel::at(here, octave));
  }
}
