#pragma once

#include <rapidcheck.h>

#include <reseed/retro/sentinel/number.hpp>

namespace reseed::sentinel {

/// Any landscape, hex ones too. Call it inside a property.
inline LandscapeNumber any_number() {
  const auto bcd = rc::gen::resize(100, rc::gen::inRange(0U, LandscapeNumber::bcd_count));
  return LandscapeNumber::from_bcd(*bcd).value();
}

}  // namespace reseed::sentinel
