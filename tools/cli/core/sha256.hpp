#pragma once

#include <string>
#include <string_view>

namespace reseed::tools {

[[nodiscard]] std::string sha256_hex(std::string_view bytes);

}  // namespace reseed::tools
