#pragma once

#include <stdexcept>

namespace reseed::noise::detail {

/// State the condition so that NaN fails it.
inline void require(bool condition, const char* complaint) {
  if (!condition) {
    throw std::invalid_argument{complaint};
  }
}

}  // namespace reseed::noise::detail
