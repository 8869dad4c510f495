#pragma once

#include "cli/core/group.hpp"

namespace reseed::tools::rogue_cli {

[[nodiscard]] SearchSpace search_space();

}  // namespace reseed::tools::rogue_cli
