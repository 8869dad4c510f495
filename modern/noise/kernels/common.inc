// What every basis shares. Like the other kernels, it knows only the words of scalar_lanes.inc.

template <std::size_t count>
using Reals = std::array<Real, count>;

/// A value, and then its slope along each lattice axis if those are wanted.
template <std::size_t D, bool sloped>
using Jet = Reals<sloped ? D + 1 : 1>;

/// Some lanes of Places.
struct Place {
  Real fraction;
  Bits low, high, below;
};

RESEED_KERNEL Place place_at(const Places& places, std::size_t i) {
  const Bits low = load(&places.low[i]);
  return {load(&places.fraction[i]), low, low + load(&places.rise[i & places.varying]),
          low - load(&places.fall[i & places.varying])};
}

/// From the middle of the cell: -0.5 to 0.5.
RESEED_KERNEL Real centred(const Place& place) { return place.fraction - real(1.5F); }

RESEED_KERNEL Bits stirred(Bits hash) {
  return (hash ^ shifted_right<15>(hash)) * bits(hash_multiplier);
}

/// `phase` is the exclusive or of a vertex's phases. Only the top bits of the result are good.
/// A single axis has no exclusive or to break up its arithmetic progression, so it needs more.
template <std::size_t D>
RESEED_KERNEL Bits hashed(Bits phase) {
  return D == 1 ? stirred(stirred(phase)) : phase * bits(hash_multiplier);
}

template <std::size_t... axis>
RESEED_KERNEL Reals<sizeof...(axis)> gradient_parts(Bits hash, std::index_sequence<axis...>) {
  return {gradient_part<sizeof...(axis), axis>(hash)...};
}

template <std::size_t D>
RESEED_KERNEL Reals<D> gradient_at(Bits phase) {
  return gradient_parts(hashed<D>(phase), std::make_index_sequence<D>{});
}
