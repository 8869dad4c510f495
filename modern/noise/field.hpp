#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "plan.hpp"

namespace reseed::noise::detail {

/// A grid in four dimensions. Those that are not used have a size of 1.
struct Box {
  PerAxis<std::int64_t> origin;
  PerAxis<std::size_t> size;
  std::int64_t step;

  [[nodiscard]] std::size_t count() const { return size[0] * size[1] * size[2] * size[3]; }
};

/// Noise<D> with D given at run time, so that it is compiled once.
class Field {
 public:
  Field(const Settings& settings, std::size_t dimensions);

  [[nodiscard]] const Settings& settings() const { return settings_; }

  /// `slope` may be null.
  [[nodiscard]] float at(const PerAxis<double>& position, PerAxis<std::int64_t> origin,
                         float* slope) const;
  void fill(const Box& box, std::span<float> values, const PerAxis<std::span<float>>& slopes) const;
  void scatter(const PerAxis<std::span<const float>>& offsets, const PerAxis<std::int64_t>& origin,
               std::span<float> values, const PerAxis<std::span<float>>& slopes) const;

 private:
  Settings settings_;
  Plan plan_;
};

}  // namespace reseed::noise::detail
