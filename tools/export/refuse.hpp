#pragma once

#include <stdexcept>
#include <utility>

#include <fmt/core.h>

namespace reseed::tools {

/// Ends the command with exit status 2 and a message that names the cause.
template <class... Values>
[[noreturn]] void refuse(fmt::format_string<Values...> message, Values&&... values) {
  throw std::invalid_argument{fmt::format(message, std::forward<Values>(values)...)};
}

}  // namespace reseed::tools
