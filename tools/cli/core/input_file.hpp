#pragma once

#include <string>
#include <string_view>

namespace reseed::tools {

/// A whole file of up to 1 GiB. The name `-` is standard input.
[[nodiscard]] std::string read_bytes(const std::string& path);

/// UTF-8 with no byte order mark, and with every kind of line end as "\n".
[[nodiscard]] std::string to_text(std::string bytes);

/// Removes the first line from `text`, and returns it without its end.
std::string_view take_line(std::string_view& text);

}  // namespace reseed::tools
