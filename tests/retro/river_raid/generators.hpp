#pragma once

#include <cstdint>

#include <rapidcheck.h>

#include <reseed/retro/river_raid/checkpoint.hpp>

namespace reseed::river_raid {

/// Evenly over the whole range: RapidCheck would start with small numbers.
template <class T>
T any_number() {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<T>());
}

inline Checkpoint any_checkpoint() {
  return {{any_number<std::uint16_t>()},
          Level::from(1 + any_number<std::uint16_t>() % Level::highest).value()};
}

}  // namespace reseed::river_raid
