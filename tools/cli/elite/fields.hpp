#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <reseed/retro/elite/description.hpp>
#include <reseed/retro/elite/market.hpp>

#include "export/fields.hpp"

namespace reseed::tools::elite_cli {

using namespace reseed::elite;

/// A system, and where it is.
struct Located {
  Seed galaxy;
  SystemIndex index = 0;
  System system;
};

[[nodiscard]] inline Located locate(const Galaxy& galaxy, SystemIndex index) {
  return {galaxy.seed(), index, galaxy[index]};
}

struct Leg {
  Located from;
  Located to;
};

/// A market. One that is known by its economy alone has no place.
struct Visit {
  Located place;
  Economy economy{};
  std::uint8_t random = 0;
};

struct Stall {
  Visit visit;
  Offer offer;
};

struct Deal {
  Leg leg;
  Voyage voyage;
  Trade trade;
};

struct Snap {
  Seed galaxy;
  Position cursor;
  std::optional<Located> found;
};

struct Docking {
  Located place;
  Mission mission{};
  Dice dice;
};

struct Twist {
  Seed start;
  std::int64_t twists = 0;
};

[[nodiscard]] const Fields<Located>& system_fields();
[[nodiscard]] const Fields<Leg>& leg_fields();
[[nodiscard]] const Fields<Visit>& market_fields();
[[nodiscard]] const Fields<Stall>& stall_fields();
[[nodiscard]] const Fields<Deal>& deal_fields();
[[nodiscard]] const Fields<Snap>& snap_fields();
[[nodiscard]] const Fields<Seed>& hyperspace_fields();
[[nodiscard]] const Fields<Docking>& docking_fields();
[[nodiscard]] const Fields<Twist>& twist_fields();

[[nodiscard]] Snap snap_to(Seed galaxy, Position cursor);
/// The special text, if the system has one on that mission.
[[nodiscard]] std::optional<Description> override_for(const Docking& docking);

/// Such as 0x5A4A0248B753.
[[nodiscard]] std::string seed_text(Seed seed);
/// Its number, or its seed if it is a custom one.
[[nodiscard]] Record galaxy_record(Seed galaxy);
[[nodiscard]] std::string galaxy_text(Seed galaxy);
/// A name for people, even where the system has none.
[[nodiscard]] std::string label_of(const Located& place);
/// Tenths, as the game prints them.
[[nodiscard]] std::string tenths(int value);

}  // namespace reseed::tools::elite_cli
