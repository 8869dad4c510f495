#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "system.hpp"

namespace reseed::elite {

inline constexpr int galaxy_count = 8;
inline constexpr std::size_t systems_per_galaxy = 256;

/// A system's place in its galaxy.
using SystemIndex = std::uint8_t;

/// Galaxies are numbered from 1, and the ninth is the first again.
[[nodiscard]] constexpr Seed galaxy_seed(int number) {
  return Seed{0x5A4A, 0x0248, 0xB753}.galaxies_on((number & 7) - 1);
}

/// Empty for a custom galaxy.
[[nodiscard]] constexpr std::optional<int> galaxy_number(Seed seed) {
  for (int number = 1; number <= galaxy_count; ++number) {
    if (galaxy_seed(number) == seed) {
      return number;
    }
  }
  return std::nullopt;
}

/// One system, without those before it.
[[nodiscard]] constexpr System system_at(Seed galaxy, SystemIndex index) {
  return {galaxy.systems_on(index)};
}

/// The 256 systems that follow from any seed. It takes about a thousand additions to make.
class Galaxy {
 public:
  constexpr explicit Galaxy(Seed seed) {
    for (System& system : systems_) {
      system = {seed};
      seed = seed.next_system();
    }
  }

  [[nodiscard]] constexpr Seed seed() const { return systems_.front().seed; }
  [[nodiscard]] constexpr const System& operator[](SystemIndex index) const {
    return systems_[index];
  }
  [[nodiscard]] constexpr auto begin() const { return systems_.begin(); }
  [[nodiscard]] constexpr auto end() const { return systems_.end(); }

  /// The first system of that name, in any letter case. Some galaxies have a name twice.
  [[nodiscard]] constexpr std::optional<SystemIndex> find(std::string_view name) const {
    for (const SystemIndex index : indices) {
      if (same_letters(systems_[index].name(), name)) {
        return index;
      }
    }
    return std::nullopt;
  }

  /// 0 to 255, which a SystemIndex cannot count through by itself.
  static constexpr std::array<SystemIndex, systems_per_galaxy> indices = [] {
    std::array<SystemIndex, systems_per_galaxy> all{};
    for (std::size_t i = 0; i < all.size(); ++i) {
      all[i] = static_cast<SystemIndex>(i);
    }
    return all;
  }();

 private:
  std::array<System, systems_per_galaxy> systems_{};
};

}  // namespace reseed::elite
