#pragma once

#include <vector>

#include "export/mesh.hpp"
#include "export/page.hpp"
#include "fields.hpp"

namespace reseed::tools::sentinel_cli {

/// The terrain, then one mesh an object. A tile is one unit wide, and the game's z is -z.
[[nodiscard]] std::vector<Mesh> meshes_of(const Landscape& landscape);

/// `turn` is in degrees round the landscape, from its front edge.
[[nodiscard]] Drawing view_of(const Landscape& landscape, double turn);

void print_map(Page& page, const Landscape& landscape);

/// The bytes of each corner in hexadecimal, back row first.
void print_bytes(Page& page, const Grid& grid);

}  // namespace reseed::tools::sentinel_cli
