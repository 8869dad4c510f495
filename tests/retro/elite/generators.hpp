#pragma once

#include <cstdint>
#include <string_view>

#include <rapidcheck.h>

#include <reseed/retro/elite/galaxy.hpp>

namespace reseed::elite {

// Call the first two inside a property.

inline Seed any_seed() {
  return Seed::from_bits(*rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()));
}

inline std::uint8_t any_byte() { return *rc::gen::resize(100, rc::gen::arbitrary<std::uint8_t>()); }

inline SystemIndex index_of(int galaxy, std::string_view name) {
  return Galaxy{galaxy_seed(galaxy)}.find(name).value();
}

inline System system_named(int galaxy, std::string_view name) {
  return system_at(galaxy_seed(galaxy), index_of(galaxy, name));
}

}  // namespace reseed::elite
