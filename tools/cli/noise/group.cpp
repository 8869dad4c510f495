#include "commands.hpp"

namespace reseed::tools::noise_cli {
namespace {

Group describe() {
  return {.commands = {grid_command(), points_command(), normals_command(), polar_command(),
                       sphere_command()}};
}

const Registration registration{"noise", "Value, Perlin, simplex and cellular noise", describe};

}  // namespace
}  // namespace reseed::tools::noise_cli
