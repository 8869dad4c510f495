#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace reseed::elite {

/// Text that is held in place, so that no generator allocates.
template <std::size_t capacity>
struct Text {
  std::array<char, capacity> letters{};
  std::uint16_t size = 0;

  [[nodiscard]] constexpr std::string_view view() const { return {letters.data(), size}; }
  constexpr operator std::string_view() const { return view(); }

  /// There must be room for it.
  constexpr void append(std::string_view more) {
    for (const char letter : more) {
      letters[size++] = letter;
    }
  }

  constexpr bool operator==(const Text& other) const { return view() == other.view(); }
};

[[nodiscard]] constexpr char capital(char letter) {
  return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

/// Whether the two differ in letter case at most.
[[nodiscard]] constexpr bool same_letters(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) {
    return false;
  }
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (capital(a[i]) != capital(b[i])) {
      return false;
    }
  }
  return true;
}

}  // namespace reseed::elite
