// Value and Perlin noise. A cell's corners are blended one axis at a time, x first, which lets a
// grid share each step between samples and still get the bits that a lone point gets.

struct Value {
  using Weights = Reals<1>;
  template <std::size_t D, std::size_t done>
  using Form = Real;

  RESEED_KERNEL static Weights weights(Real fraction) {
    const Real t = fraction - real(1);
    return {t * t * exact_mul_add(t, real(-2), real(3))};
  }
  RESEED_KERNEL static Weights rates(Real fraction) {
    return {real(6) * (fraction - real(1)) * (real(2) - fraction)};
  }
  template <std::size_t D>
  RESEED_KERNEL static Real corner(Bits phase) {
    return from_signed(hashed<D>(phase));
  }
  template <std::size_t D, std::size_t done>
  RESEED_KERNEL static Real blend(Real low, Real high, const Weights& weights) {
    return low + (high - low) * weights[0];
  }
  template <std::size_t D, std::size_t done>
  RESEED_KERNEL static Real differ(Real low, Real high, const Weights& rates) {
    return (high - low) * rates[0];
  }
};

struct Perlin {
  /// The fades of the two sides, then each times the offset from its side.
  using Weights = Reals<4>;
  /// A corner is its gradient. A blend is a height, then its tilt along each axis that is left.
  template <std::size_t D, std::size_t done>
  using Form = Reals<done == 0 ? D : D + 1 - done>;

  /// A sixth of the quintic fade, which saves a multiplication.
  RESEED_KERNEL static Weights weights(Real fraction) {
    const Real t = fraction - real(1);
    const Real high = t * t * t * ((fraction - real(3.5F)) * t + real(5.0F / 3));
    const Real low = real(1.0F / 6) - high;
    return {low, high, low * t, high * (fraction - real(2))};
  }
  RESEED_KERNEL static Weights rates(Real fraction) {
    const Weights fades = weights(fraction);
    const Real from_low = fraction - real(1);
    const Real from_high = fraction - real(2);
    const Real rate = real(5) * (from_low * from_high) * (from_low * from_high);
    return {real(0) - rate, rate, fades[0] - rate * from_low, fades[1] + rate * from_high};
  }
  template <std::size_t D>
  RESEED_KERNEL static Reals<D> corner(Bits phase) {
    return gradient_at<D>(phase);
  }
  template <std::size_t D, std::size_t done>
  RESEED_KERNEL static Form<D, done + 1> blend(const Form<D, done>& low, const Form<D, done>& high,
                                               const Weights& w) {
    Form<D, done + 1> result;
    if constexpr (done == 0) {
      result[0] = exact_mul_add(low[0], w[2], high[0] * w[3]);
      for (std::size_t i = 1; i < D; ++i) {
        result[i] = exact_mul_add(low[i], w[0], high[i] * w[1]);
      }
    } else {
      result[0] = (low[0] * w[0] + low[1] * w[2]) + (high[0] * w[1] + high[1] * w[3]);
      for (std::size_t i = 1; i < D - done; ++i) {
        result[i] = low[i + 1] * w[0] + high[i + 1] * w[1];
      }
    }
    return result;
  }
  template <std::size_t D, std::size_t done>
  RESEED_KERNEL static Form<D, done + 1> differ(const Form<D, done>& low, const Form<D, done>& high,
                                                const Weights& rates) {
    return blend<D, done>(low, high, rates);
  }
};

template <class Kind, std::size_t D, bool sloped>
struct Lattice {
  /// A place's weights, and then their derivatives if slopes are wanted.
  using Fades = std::array<typename Kind::Weights, sloped ? 2 : 1>;
  /// The noise with `done` axes blended, and then its slope along each of those.
  template <std::size_t done>
  using Partial = std::array<typename Kind::template Form<D, done>, sloped ? done + 1 : 1>;

  struct Side {
    Fades fades;
    Bits low, high;
  };

  RESEED_KERNEL static Side side(const Place& place) {
    if constexpr (sloped) {
      return {{Kind::weights(place.fraction), Kind::rates(place.fraction)}, place.low, place.high};
    } else {
      return {{Kind::weights(place.fraction)}, place.low, place.high};
    }
  }

  template <std::size_t done>
  RESEED_KERNEL static Partial<done + 1> join(const Partial<done>& low, const Partial<done>& high,
                                              const Fades& fades) {
    Partial<done + 1> result;
    for (std::size_t i = 0; i < low.size(); ++i) {
      result[i] = Kind::template blend<D, done>(low[i], high[i], fades[0]);
    }
    if constexpr (sloped) {
      result[done + 1] = Kind::template differ<D, done>(low[0], high[0], fades[1]);
    }
    return result;
  }

  /// Blends the first `done` axes. `phase` names a side of each of the others.
  template <std::size_t done>
  RESEED_KERNEL static Partial<done> across(const Side* sides, Bits phase) {
    if constexpr (done == 0) {
      return {Kind::template corner<D>(phase)};
    } else {
      const Side& last = sides[done - 1];
      return join<done - 1>(across<done - 1>(sides, phase ^ last.low),
                            across<done - 1>(sides, phase ^ last.high), last.fades);
    }
  }

  RESEED_KERNEL static Jet<D, sloped> finish(const Partial<D>& whole) {
    Jet<D, sloped> jet;
    for (std::size_t i = 0; i < jet.size(); ++i) {
      if constexpr (std::is_same_v<Kind, Value>) {
        jet[i] = whole[i];
      } else {
        jet[i] = whole[i][0];
      }
    }
    return jet;
  }

  RESEED_KERNEL static Jet<D, sloped> at(const std::array<Place, D>& places,
                                         const Octave& /*octave*/) {
    std::array<Side, D> sides;
    for (std::size_t axis = 0; axis < D; ++axis) {
      sides[axis] = side(places[axis]);
    }
    return finish(across<D>(sides.data(), bits(0)));
  }
};
