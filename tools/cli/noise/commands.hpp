#pragma once

#include "cli/core/group.hpp"

namespace reseed::tools::noise_cli {

[[nodiscard]] Command grid_command();
[[nodiscard]] Command normals_command();
[[nodiscard]] Command polar_command();
[[nodiscard]] Command sphere_command();
[[nodiscard]] Command points_command();

}  // namespace reseed::tools::noise_cli
