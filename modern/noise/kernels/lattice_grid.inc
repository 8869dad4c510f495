// Value and Perlin noise on a tile. Each lattice row is blended along x once, and each lattice
// plane along y once, which leaves one blend for each sample.

template <class Kind, std::size_t D, bool sloped>
class LatticeGrid {
  using Kernel = Lattice<Kind, D, sloped>;
  using Fades = typename Kernel::Fades;
  template <std::size_t done>
  using Partial = typename Kernel::template Partial<done>;

  static constexpr std::size_t max_columns = tile_limit<D>[0] / lanes;
  static constexpr std::size_t weight_count = std::tuple_size_v<typename Kind::Weights>;
  static constexpr std::size_t fade_count = (sloped ? 2 : 1) * weight_count;

  /// The blends on the two lattice rows or planes around the samples.
  template <std::size_t done>
  struct Slabs {
    using Slab = std::array<Partial<done>, max_columns*(done == 1 ? 1 : tile_limit<D>[1])>;

    std::array<Slab, 2> slabs;
    std::size_t low = 0;
  };

 public:
  static void add(const Octave& octave, const Places* places, const Tile& tile,
                  const Output& output) {
    LatticeGrid grid;
    grid.prepare(places, tile);
    const auto adder = Adder<D, sloped>::of(octave, output);
    const std::size_t columns = grid.columns_;
    const std::size_t rows = D == 2 ? 1 : tile.size[1];
    const PerAxis<std::size_t> stride = tile.stride;
    Slabs<D - 1> slabs;
    for (std::size_t last = 0; last < tile.size[D - 1]; ++last) {
      grid.move(slabs, last, 0);
      const Fades fades = grid.fades_at(D - 1, last);
      const Partial<D - 1>* low = slabs.slabs[slabs.low].data();
      const Partial<D - 1>* high = slabs.slabs[slabs.low ^ 1].data();
      for (std::size_t row = 0; row < rows; ++row, low += columns, high += columns) {
        const std::size_t start = last * stride[D - 1] + row * stride[1];
        for (std::size_t i = 0; i < columns; ++i) {
          adder.add(start + i * lanes,
                    Kernel::finish(Kernel::template join<D - 1>(low[i], high[i], fades)));
        }
      }
    }
  }

 private:
  void prepare(const Places* places, const Tile& tile) {
    places_ = places;
    columns_ = (tile.size[0] + lanes - 1) / lanes;
    rows_ = tile.size[1];
    for (std::size_t i = 0; i < columns_; ++i) {
      sides_[i] = Kernel::side(place_at(places[0], i * lanes));
    }
    for (std::size_t axis = 1; axis < D; ++axis) {
      for (std::size_t i = 0; i < tile.size[axis]; i += lanes) {
        const Fades fades = Kernel::side(place_at(places[axis], i)).fades;
        for (std::size_t k = 0; k < fade_count; ++k) {
          store(fades[k / weight_count][k % weight_count], &fades_[axis - 1][k][i]);
        }
      }
    }
  }

  [[nodiscard]] RESEED_KERNEL Fades fades_at(std::size_t axis, std::size_t i) const {
    Fades fades;
    for (std::size_t k = 0; k < fade_count; ++k) {
      fades[k / weight_count][k % weight_count] = real(fades_[axis - 1][k][i]);
    }
    return fades;
  }

  /// Brings the slabs from sample i - 1 of their axis to sample i.
  template <std::size_t axis>
  RESEED_KERNEL void move(Slabs<axis>& slabs, std::size_t i, std::uint32_t phase) const {
    const Places& places = places_[axis];
    if (i > 0 && places.low[i] == places.low[i - 1] && places.high(i) == places.high(i - 1)) {
      return;
    }
    slabs.low ^= 1;
    if (i == 0 || places.low[i] != places.high(i - 1)) {
      build<axis>(slabs.slabs[slabs.low].data(), phase ^ places.low[i]);
    }
    build<axis>(slabs.slabs[slabs.low ^ 1].data(), phase ^ places.high(i));
  }

  template <std::size_t done>
  [[gnu::noinline]] void build(Partial<done>* slab, std::uint32_t phase) const {
    const std::size_t columns = columns_;
    if constexpr (done == 1) {
      for (std::size_t i = 0; i < columns; ++i) {
        slab[i] = Kernel::template across<1>(&sides_[i], bits(phase));
      }
    } else {
      Slabs<1> lines;
      for (std::size_t row = 0; row < rows_; ++row, slab += columns) {
        move(lines, row, phase);
        const Fades fades = fades_at(1, row);
        const Partial<1>* const low = lines.slabs[lines.low].data();
        const Partial<1>* const high = lines.slabs[lines.low ^ 1].data();
        for (std::size_t i = 0; i < columns; ++i) {
          slab[i] = Kernel::template join<1>(low[i], high[i], fades);
        }
      }
    }
  }

  std::array<typename Kernel::Side, max_columns> sides_;
  std::array<std::array<std::array<float, tile_limit<D>[D - 1]>, fade_count>, D - 1> fades_;
  const Places* places_;
  std::size_t columns_;
  std::size_t rows_;
};
