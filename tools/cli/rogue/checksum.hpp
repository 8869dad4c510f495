#pragma once

#include <string>

#include "export/fields.hpp"

namespace reseed::tools::rogue_cli {

/// Stands for a whole level in a fixture, at a fraction of the cost of its JSON. It is the first 16
/// hex digits of the BLAKE2b-128 of a text with one value a line, in the order of the fields. A
/// list starts with its length, and a flag is 0 or 1. `passages` and `treasure_room` are left out,
/// since the game keeps no record of them; the map and the monsters show their effects.
[[nodiscard]] std::string checksum_of(const FieldList& fields, const void* subject);

}  // namespace reseed::tools::rogue_cli
