#pragma once

#include "cli/core/group.hpp"

namespace reseed::tools::terrain_cli {

[[nodiscard]] Command heightmap_command();
[[nodiscard]] Command map_command();
[[nodiscard]] Command normals_command();
[[nodiscard]] Command globe_command();
[[nodiscard]] Command mesh_command();
[[nodiscard]] Command volume_command();
[[nodiscard]] Command section_command();
[[nodiscard]] Command at_command();

}  // namespace reseed::tools::terrain_cli
