#pragma once

#include <cstddef>

namespace reseed::tools::terrain_cli {

/// A .glb is put together in memory, at about 200 bytes a vertex.
inline constexpr std::size_t max_vertices = std::size_t{1} << 23;

}  // namespace reseed::tools::terrain_cli
