#pragma once

#include <cstdint>
#include <span>

#include <reseed/retro/rogue/rules.hpp>
#include <reseed/retro/rogue/terrain.hpp>

// The start of many first levels at once. 5.4.4 runs on vectors; the others run the same code a
// lane at a time. The spans of a call have one size.
namespace reseed::tools::rogue_cli {

using States = std::span<const std::uint32_t>;

/// The generator's state when each seed's first level begins.
void find_starts(rogue::Version version, States seeds, std::span<std::uint32_t> starts);

void sketch_rooms(rogue::Version version, States starts, std::span<rogue::Rooms> rooms);

/// Sets `found` to 1 where one of the rooms in the bit set leaves the generator at `ends`, else 0.
void find_room_ends(rogue::Version version, States starts, States ends, std::uint32_t room_set,
                    std::span<std::uint32_t> found);

}  // namespace reseed::tools::rogue_cli
