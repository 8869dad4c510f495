#pragma once

#include <string>
#include <string_view>

#include "export/image.hpp"

namespace reseed::tools {

[[nodiscard]] bool is_png(std::string_view bytes);

/// Any kind of PNG up to 8,192 pixels a side, at 8 bits a channel. All fully transparent pixels get
/// one colour, whatever an editor left under them. `name` is for messages.
[[nodiscard]] Image decode_png(std::string_view bytes, const std::string& name);

}  // namespace reseed::tools
