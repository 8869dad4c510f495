#pragma once

#include <string>

namespace reseed::tools {

/// ASCII only, whatever the locale.
[[nodiscard]] inline std::string lower_case(std::string text) {
  for (char& letter : text) {
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return text;
}

}  // namespace reseed::tools
