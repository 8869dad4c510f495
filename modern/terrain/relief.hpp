#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include <reseed/modern/noise/noise.hpp>

#include "recipe.hpp"
#include "splines.hpp"

// A recipe's heights and climate: on a plane for D = 2, and in the space around a planet for D = 3.
// They depend on the recipe and the place alone, so chunks meet and a grid equals its points.
//
//     const terrain::Land land{recipe};
//     const auto [height, slope] = land.sample({12.5, -3});
//     land.fill({.origin = {640, 0}, .size = {64, 64}}, chunk);
//
// Bad sizes and positions throw std::invalid_argument. Threads may share a Relief.
namespace reseed::terrain {

/// What decides a biome and its colour.
struct Place {
  float height = 0;
  /// Eastwards and southwards.
  std::array<float, 2> slope{};
  /// As it would be at sea level.
  float temperature = 0;
  float moisture = 0;
};

namespace detail {

template <std::size_t D>
struct SeededField {
  noise::Noise<D> noise;
  std::optional<Island> island;
};

}  // namespace detail

template <std::size_t D>
class Relief {
 public:
  explicit Relief(const Recipe& recipe);

  /// The height at origin + position, and its analytic derivatives.
  [[nodiscard]] noise::Sample<D> sample(const std::array<double, D>& position,
                                        std::array<std::int64_t, D> origin = {}) const;

  /// Many points at once, which is far quicker. Each buffer has one float for each.
  void scatter(const noise::Points<D>& points, std::span<float> heights,
               const noise::Slopes<D>& slopes = {}) const;

  void climate(const noise::Points<D>& points, std::span<Place> places) const;

 protected:
  detail::SplineTable splines_;
  /// In the order of the splines' table.
  std::vector<detail::SeededField<D>> fields_;
  std::optional<detail::SeededField<D>> temperature_;
  std::optional<detail::SeededField<D>> moisture_;
};

extern template class Relief<2>;
extern template class Relief<3>;

/// An endless flat world.
class Land : public Relief<2> {
 public:
  using Relief::Relief;

  void fill(const noise::Grid<2>& grid, std::span<float> heights,
            const noise::Slopes<2>& slopes = {}) const;

  [[nodiscard]] std::vector<Place> survey(const noise::Grid<2>& grid) const;
};

}  // namespace reseed::terrain
