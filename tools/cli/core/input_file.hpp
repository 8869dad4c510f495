#pragma once

#include <string>
#include <string_view>

namespace reseed::tools {

/// A whole file of up to 1 GiB. The name `-` is standard input.
[[nodiscard]] std::string read_bytes(const std::string& path);

[[nodiscard]] bool is_utf16(std::string_view bytes);

/// UTF-8 with no byte order mark, and with every kind of line end as "\n".
[[nodiscard]] std::string to_text(std::string bytes);

/// Removes the first line from `text`, and returns it without its end.
std::string_view take_line(std::string_view& text);

/// A line up to its `# comment`. The space tells one from a spreadsheet's #N/A.
[[nodiscard]] std::string_view without_comment(std::string_view line);

}  // namespace reseed::tools
