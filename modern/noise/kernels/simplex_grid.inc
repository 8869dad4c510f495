// Simplex noise on a tile. A row of samples is reached by a few rows of vertices, whose gradients
// are kept for the rows that follow. Every vertex that might reach is added, in the order that a
// lone point uses: those that it would leave out add exactly 0.

template <std::size_t D, bool sloped>
class SimplexGrid {
  using Kernel = Simplex<D, sloped>;
  using Sum = typename Kernel::Sum;

  static constexpr std::size_t max_columns = tile_limit<D>[0] / lanes;
  static constexpr std::size_t max_rows = tile_limit<D>[D - 1];
  static constexpr std::size_t slots = D == 2 ? 1 : 3;

  /// The gradients of the nearest vertex and the next, for each column.
  using Line = std::array<std::array<Reals<D>, 2>, max_columns>;

  struct Column {
    Reals<2> offsets, squares;
    std::array<Bits, 2> phases;
  };

  /// Pairs along y or z: first the nearest, then the next.
  struct Rows {
    std::array<std::array<float, max_rows>, 2> offsets;
    std::array<std::array<std::uint32_t, max_rows>, 2> phases;
  };

  /// A row of vertices, as a row of samples sees it.
  struct View {
    Reals<D> offset;
    Real room;
    const Line* line;
  };

  /// The corners or the centres.
  struct Kind {
    std::array<Column, max_columns> columns;
    std::array<Rows, D - 1> rows;
    std::array<Line, slots> lines;
    std::array<std::uint64_t, slots> keys;
    std::size_t column_count;
    std::size_t oldest;
    std::uint32_t salt;

    void prepare(const Places* places, const Tile& tile, std::size_t kind) {
      column_count = (tile.size[0] + lanes - 1) / lanes;
      keys.fill(~std::uint64_t{0});
      oldest = 0;
      salt = kind == 0 ? 0 : centre_salt;
      for (std::size_t i = 0; i < column_count; ++i) {
        const Pair pair = Kernel::pair(place_at(places[0], i * lanes), 0, kind);
        columns[i] = {{pair.nearest, pair.next()},
                      {pair.nearest * pair.nearest, pair.next() * pair.next()},
                      {pair.phase, pair.phase ^ pair.flip}};
      }
      for (std::size_t axis = 1; axis < D; ++axis) {
        for (std::size_t i = 0; i < tile.size[axis]; i += lanes) {
          const Pair pair = Kernel::pair(place_at(places[axis], i), axis, kind);
          store(pair.nearest, &rows[axis - 1].offsets[0][i]);
          store(pair.next(), &rows[axis - 1].offsets[1][i]);
          store(pair.phase, &rows[axis - 1].phases[0][i]);
          store(pair.phase ^ pair.flip, &rows[axis - 1].phases[1][i]);
        }
      }
    }

    [[gnu::noinline]] const Line* build(std::uint32_t phase, const Line* in_use) {
      do {
        oldest = (oldest + 1) % slots;
      } while (&lines[oldest] == in_use);
      keys[oldest] = phase;
      Line& line = lines[oldest];
      for (std::size_t i = 0, count = column_count; i < count; ++i) {
        line[i] = {gradient_at<D>(columns[i].phases[0] ^ bits(phase)),
                   gradient_at<D>(columns[i].phases[1] ^ bits(phase))};
      }
      return &line;
    }

    /// The nearest row of vertices to the samples at (y, z), or the next along `next_along`.
    RESEED_KERNEL View view(std::array<std::size_t, 2> at, std::size_t next_along,
                            const Line* in_use) {
      View result;
      std::uint32_t phase = salt;
      for (std::size_t axis = 1; axis < D; ++axis) {
        const std::size_t which = axis == next_along ? 1 : 0;
        result.offset[axis] = real(rows[axis - 1].offsets[which][at[axis - 1]]);
        phase ^= rows[axis - 1].phases[which][at[axis - 1]];
      }
      result.offset[0] = real(0);
      result.room = Kernel::template room<1>(result.offset);
      for (std::size_t slot = 0; slot < slots; ++slot) {
        if (keys[slot] == phase) {
          result.line = &lines[slot];
          return result;
        }
      }
      result.line = build(phase, in_use);
      return result;
    }

    [[nodiscard]] RESEED_KERNEL std::size_t furthest_axis(std::array<std::size_t, 2> at) const {
      return std::fabs(rows[0].offsets[0][at[0]]) > std::fabs(rows[D - 2].offsets[0][at[1]]) ? 1
                                                                                             : 2;
    }

    [[nodiscard]] RESEED_KERNEL Sum from(const View& view, std::size_t i, std::size_t which) const {
      Reals<D> offset = view.offset;
      offset[0] = columns[i].offsets[which];
      return Kernel::surflet((*view.line)[i][which], offset, view.room - columns[i].squares[which]);
    }
  };

 public:
  static void add(const Octave& octave, const Places* places, const Tile& tile,
                  const Output& output) {
    Kind corners;
    Kind centres;
    corners.prepare(places, tile, 0);
    centres.prepare(places, tile, 1);
    const auto adder = Adder<D, sloped>::of(octave, output);
    for (std::size_t z = 0; z < tile.size[2]; ++z) {
      for (std::size_t y = 0; y < tile.size[1]; ++y) {
        const std::size_t start = z * tile.stride[2] + y * tile.stride[1];
        const View corner = corners.view({y, z}, 0, nullptr);
        const View centre = centres.view({y, z}, 0, nullptr);
        View far_corner = corner;
        View far_centre = centre;
        if constexpr (D == 3) {
          far_corner = corners.view({y, z}, corners.furthest_axis({y, z}), corner.line);
          far_centre = centres.view({y, z}, centres.furthest_axis({y, z}), centre.line);
        }
        for (std::size_t i = 0, count = corners.column_count; i < count; ++i) {
          Sum next_corner = corners.from(corner, i, 1);
          Sum next_centre = centres.from(centre, i, 1);
          if constexpr (D == 3) {
            next_corner = Kernel::plus(next_corner, corners.from(far_corner, i, 0));
            next_centre = Kernel::plus(next_centre, centres.from(far_centre, i, 0));
          }
          const Sum nearest = Kernel::plus(corners.from(corner, i, 0), centres.from(centre, i, 0));
          adder.add(start + i * lanes,
                    Kernel::plus(nearest, Kernel::plus(next_corner, next_centre)));
        }
      }
    }
  }
};
