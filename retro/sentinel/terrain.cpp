#include "terrain.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

namespace reseed::sentinel {
namespace {

constexpr std::size_t side = Grid::side;

/// Interleaves the two halves, which rotates each byte's 10-bit index by one place.
Grid riffled(const Grid& grid) {
  Grid result;
  for (std::size_t i = 0; i < Grid::size / 2; ++i) {
    result.bytes[2 * i] = grid.bytes[i];
    result.bytes[2 * i + 1] = grid.bytes[i + Grid::size / 2];
  }
  return result;
}

/// Five riffles swap x with z, and compile to vector unpacks.
Grid transposed(const Grid& grid) { return riffled(riffled(riffled(riffled(riffled(grid))))); }

/// SmoothTileData. `along_z` filters all 32 columns side by side.
template <class Filter>
Grid filtered_twice(const Grid& grid, Filter along_z) {
  const auto along_x_then_z = [&](const Grid& before) {
    return along_z(transposed(along_z(transposed(before))));
  };
  return along_x_then_z(along_x_then_z(grid));
}

/// The offset of a row. Strips wrap round from the back edge to the front.
constexpr std::size_t row(std::size_t z) { return z % side * side; }

Grid averaged_along_z(const Grid& grid) {
  Grid result;
  for (std::size_t z = 0; z < side; ++z) {
    for (std::size_t x = 0; x < side; ++x) {
      const auto sum =
          static_cast<std::uint16_t>(grid.bytes[row(z) + x] + grid.bytes[row(z + 1) + x] +
                                     grid.bytes[row(z + 2) + x] + grid.bytes[row(z + 3) + x]);
      result.bytes[row(z) + x] = static_cast<std::uint8_t>(sum / 4);
    }
  }
  return result;
}

constexpr std::uint8_t median(std::uint8_t a, std::uint8_t b, std::uint8_t c) {
  const std::uint8_t low = a < b ? a : b;
  const std::uint8_t high = a < b ? b : a;
  const std::uint8_t raised = c < low ? low : c;
  return raised < high ? raised : high;
}

/// Works from the back, so each corner sees its neighbour behind already levelled. The strip
/// starts on a wrapped copy of the front row that is never stored, so that row keeps its spikes.
Grid levelled_along_z(const Grid& grid) {
  Grid result;
  std::array<std::uint8_t, side> behind{};
  std::copy_n(&grid.bytes[row(1)], side, behind.begin());
  for (std::size_t z = side; z > 0; --z) {
    for (std::size_t x = 0; x < side; ++x) {
      behind[x] = median(grid.bytes[row(z - 1) + x], grid.bytes[row(z) + x], behind[x]);
      result.bytes[row(z) + x] = behind[x];
    }
  }
  std::copy_n(grid.bytes.begin(), side, result.bytes.begin());
  return result;
}

template <class Function>
Grid mapped(const Grid& grid, Function function) {
  Grid result;
  std::transform(grid.bytes.begin(), grid.bytes.end(), result.bytes.begin(), function);
  return result;
}

}  // namespace

int draw_height_scale(LandscapeNumber number, Lfsr& lfsr) {
  for (int i = 0; i < 81; ++i) {
    lfsr.next();
  }
  return number.is_first() ? 24 : 14 + lfsr.next_0_to_22();
}

Grid random_heights(Lfsr& lfsr) {
  Grid heights;
  lfsr.fill_backwards(heights.bytes);
  return heights;
}

Grid smoothed(const Grid& heights) { return filtered_twice(heights, averaged_along_z); }

Grid scaled(const Grid& heights, int height_scale) {
  return mapped(heights, [height_scale](std::uint8_t height) {
    const auto product = static_cast<std::int16_t>((height - 128) * height_scale);
    const auto altitude = static_cast<std::int16_t>((product >> 8) + 7);
    return static_cast<std::uint8_t>(std::clamp<std::int16_t>(altitude, 1, 11));
  });
}

Grid despiked(const Grid& altitudes) { return filtered_twice(altitudes, levelled_along_z); }

Grid shaped(const Grid& altitudes) {
  Grid result = altitudes;
  const auto& corner = altitudes.bytes;
  for (std::size_t i = 0; i < Grid::size - side - 1; ++i) {
    const auto shape = tile_shape(corner[i], corner[i + side], corner[i + side + 1], corner[i + 1]);
    result.bytes[i] = static_cast<std::uint8_t>(shape << 4 | corner[i]);
  }
  // One long loop is faster than 31 short ones, but it also shaped the tileless right edge.
  for (std::size_t i = side - 1; i < Grid::size; i += side) {
    result.bytes[i] = corner[i];
  }
  return result;
}

Grid finished(const Grid& shaped_altitudes) {
  return mapped(shaped_altitudes,
                [](std::uint8_t byte) { return static_cast<std::uint8_t>(byte << 4 | byte >> 4); });
}

}  // namespace reseed::sentinel
