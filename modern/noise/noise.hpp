#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "field.hpp"
#include "settings.hpp"

// Value, Perlin, simplex and cellular noise. A value depends on the settings and the position
// alone: not on the call that asks for it, the instruction set or the compiler.
//
//     const noise::Noise<2> hills{{.seed = 7, .frequency = 0.01, .octaves = 5}};
//     const float one = hills.at({12.5, -3});
//     std::vector<float> chunk(64 * 64);
//     hills.fill({.origin = {640, 0}, .size = {64, 64}}, chunk);
//
// Bad settings, sizes and positions throw std::invalid_argument. Threads may share a Noise.
namespace reseed::noise {

/// The samples at origin + index * step, stored with x changing fastest.
template <std::size_t D>
struct Grid {
  std::array<std::int64_t, D> origin{};
  std::array<std::size_t, D> size{};
  std::int64_t step = 1;
};

/// The points at origin + offset, with a list of offsets for each axis. The sum is exact, so an
/// origin near the points keeps them precise however far out they are.
template <std::size_t D>
struct Points {
  std::array<std::span<const float>, D> offsets{};
  std::array<std::int64_t, D> origin{};
};

/// A value, and its derivative along each axis, per sample.
template <std::size_t D>
struct Sample {
  float value = 0;
  std::array<float, D> slope{};
};

/// A buffer for the derivatives along each axis.
template <std::size_t D>
using Slopes = std::array<std::span<float>, D>;

template <std::size_t D>
requires(D >= 1 && D <= max_dimensions) class Noise {
 public:
  using Position = std::array<double, D>;
  using Origin = std::array<std::int64_t, D>;

  explicit Noise(const Settings& settings) : field_{settings, D} {}

  [[nodiscard]] const Settings& settings() const { return field_.settings(); }
  /// No value is further from 0 than this.
  [[nodiscard]] float bound() const { return static_cast<float>(settings().amplitude); }

  /// The value at origin + position. The position's fraction is rounded to a float.
  [[nodiscard]] float at(const Position& position, const Origin& origin = {}) const {
    return field_.at(padded(position), padded(origin), nullptr);
  }

  [[nodiscard]] Sample<D> sample(const Position& position, const Origin& origin = {}) const {
    Sample<D> result;
    result.value = field_.at(padded(position), padded(origin), result.slope.data());
    return result;
  }

  /// Each buffer must have exactly one float for each sample.
  void fill(const Grid<D>& grid, std::span<float> values, const Slopes<D>& slopes = {}) const {
    field_.fill({padded(grid.origin), padded(grid.size, std::size_t{1}), grid.step}, values,
                padded(slopes));
  }

  void scatter(const Points<D>& points, std::span<float> values,
               const Slopes<D>& slopes = {}) const {
    field_.scatter(padded(points.offsets), padded(points.origin), values, padded(slopes));
  }

 private:
  template <class T>
  static detail::PerAxis<T> padded(const std::array<T, D>& given, T rest = {}) {
    detail::PerAxis<T> all{rest, rest, rest, rest};
    std::copy(given.begin(), given.end(), all.begin());
    return all;
  }

  detail::Field field_;
};

}  // namespace reseed::noise
