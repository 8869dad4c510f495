#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>
#include <vector>

#include <reseed/modern/noise/noise.hpp>

// Shared by the tests and by the digest program, so it does without GoogleTest.
namespace reseed::noise::testing {

struct Case {
  std::string name;
  Settings settings;
};

inline std::vector<Basis> bases_in(std::size_t dimensions) {
  std::vector<Basis> bases{Basis::value, Basis::perlin, Basis::simplex};
  if (dimensions == 2 || dimensions == 3) {
    bases.push_back(Basis::cellular);
  }
  return bases;
}

inline std::string name_of(Basis basis, std::size_t dimensions) {
  return std::string{basis_names[static_cast<std::size_t>(basis)]} + std::to_string(dimensions);
}

/// A case for each path through the code.
inline std::vector<Case> cases_of(Basis basis, std::size_t dimensions) {
  const Settings plain{.basis = basis, .seed = 1984, .frequency = 0.043, .octaves = 3};
  std::vector<Case> cases;
  const auto add = [&](const char* name) -> Settings& {
    return cases.emplace_back(Case{name_of(basis, dimensions) + " " + name, plain}).settings;
  };
  add("plain");
  add("coarse").frequency = 1.7;
  add("on the lattice").frequency = 0.25;
  add("ridged").fractal = Fractal::ridged;
  add("billow").fractal = Fractal::billow;
  add("warped").warp = {.distance = 9, .frequency = 0.03, .octaves = 2};
  add("tiled").period = {23, dimensions > 1 ? 70 : 0, dimensions > 2 ? 5 : 0, 0};
  if (dimensions > 1) {
    add("rotated").rotation = 37;
  }
  if (basis == Basis::cellular) {
    add("second").feature = Feature::second;
    add("edge").feature = Feature::edge;
    add("cell").feature = Feature::cell;
  }
  return cases;
}

/// Calls `visit` with the number of dimensions as a constant.
template <class Visit>
void in_every_dimension(Visit visit) {
  visit(std::integral_constant<std::size_t, 1>{});
  visit(std::integral_constant<std::size_t, 2>{});
  visit(std::integral_constant<std::size_t, 3>{});
  visit(std::integral_constant<std::size_t, 4>{});
}

/// The values, and then the slopes along each axis.
using Channels = std::vector<std::vector<float>>;

template <std::size_t D, class Fill>
Channels channels_from(std::size_t count, bool sloped, Fill fill) {
  Channels channels(sloped ? D + 1 : 1, std::vector<float>(count));
  Slopes<D> slopes;
  for (std::size_t axis = 0; axis < D && sloped; ++axis) {
    slopes[axis] = channels[axis + 1];
  }
  fill(channels[0], slopes);
  return channels;
}

template <std::size_t D>
std::size_t count_of(const Grid<D>& grid) {
  std::size_t count = 1;
  for (const std::size_t size : grid.size) {
    count *= size;
  }
  return count;
}

template <std::size_t D>
Channels filled(const Noise<D>& noise, const Grid<D>& grid, bool sloped = false) {
  return channels_from<D>(count_of(grid), sloped,
                          [&](auto& values, auto& slopes) { noise.fill(grid, values, slopes); });
}

template <std::size_t D>
using Offsets = std::array<std::vector<float>, D>;

template <std::size_t D>
Channels scattered(const Noise<D>& noise, const Offsets<D>& offsets,
                   const std::array<std::int64_t, D>& origin = {}, bool sloped = false) {
  Points<D> points{.origin = origin};
  std::copy(offsets.begin(), offsets.end(), points.offsets.begin());
  return channels_from<D>(offsets[0].size(), sloped, [&](auto& values, auto& slopes) {
    noise.scatter(points, values, slopes);
  });
}

/// Spread evenly over -reach to reach, in steps of reach / 2^23.
template <std::size_t D>
Offsets<D> random_offsets(std::size_t count, float reach) {
  Offsets<D> offsets;
  std::uint64_t state = 1;
  for (std::vector<float>& axis : offsets) {
    axis.resize(count);
    for (float& offset : axis) {
      state = state * 6364136223846793005 + 1442695040888963407;
      offset = (static_cast<float>(state >> 40) * 0x1p-23F - 1) * reach;
    }
  }
  return offsets;
}

template <std::size_t D, class T>
std::array<T, D> all_of(T value) {
  std::array<T, D> all{};
  all.fill(value);
  return all;
}

/// Odd sizes that span several tiles along one axis or another.
template <std::size_t D>
Grid<D> odd_grid(std::int64_t origin) {
  constexpr std::array<std::array<std::size_t, 4>, 4> sizes{
      {{301}, {19, 67}, {9, 18, 3}, {9, 3, 2, 3}}};
  Grid<D> grid{.origin = all_of<D>(origin)};
  std::copy_n(sizes[D - 1].begin(), D, grid.size.begin());
  return grid;
}

}  // namespace reseed::noise::testing
