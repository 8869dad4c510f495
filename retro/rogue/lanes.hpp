#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

// What comes before the passages is written once, for a lane type L: std::uint32_t for one seed, or
// a vector for many. A vector type brings the arithmetic operators, comparisons that give a mask
// with !, && and ||, and its own overloads of the first five functions here. It need only compare
// numbers below 2^31, and take remainders of those below 2^16.

/// Code for vectors must end up inside the caller that was compiled for their instruction set.
/// That only matters for speed, and a sanitizer takes minutes to compile the result.
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define RESEED_ROGUE_SANITIZED
#endif
#endif
#if defined(__GNUC__) && !defined(RESEED_ROGUE_SANITIZED)
#define RESEED_ROGUE_INLINE __attribute__((always_inline))
#else
#define RESEED_ROGUE_INLINE
#endif

namespace reseed::rogue {

[[nodiscard]] constexpr bool any(bool mask) { return mask; }

[[nodiscard]] constexpr std::uint32_t select(bool mask, std::uint32_t yes, std::uint32_t no) {
  return mask ? yes : no;
}

[[nodiscard]] constexpr std::uint32_t or_zero(bool mask, std::uint32_t value) {
  return value & (0U - static_cast<std::uint32_t>(mask));
}

[[nodiscard]] constexpr std::uint32_t look_up(const std::array<std::uint32_t, 4>& table,
                                              std::uint32_t index) {
  return table[index];
}

/// Where the mask is set, `function(input)` one lane at a time. It is for rare cases.
template <class Function>
[[nodiscard]] constexpr std::uint32_t select_each(bool mask, Function function, std::uint32_t input,
                                                  std::uint32_t no) {
  return mask ? function(input) : no;
}

template <class L>
using MaskOf = decltype(std::declval<L>() < std::declval<L>());

template <class L>
inline constexpr bool is_one_lane = std::is_integral_v<L>;

/// A set of numbers below `capacity`, in each lane.
template <class L, std::size_t capacity>
class SmallSet {
 public:
  RESEED_ROGUE_INLINE constexpr SmallSet() {
    for (L& word : words_) {
      word = L{0};
    }
  }

  [[nodiscard]] RESEED_ROGUE_INLINE constexpr MaskOf<L> lacks(const L& number) const {
    L found = words_[0] & bit_in_word(number, 0);
    for (std::uint32_t word = 1; word < words_.size(); ++word) {
      found = found | (words_[word] & bit_in_word(number, word));
    }
    return found == L{0};
  }

  RESEED_ROGUE_INLINE constexpr void insert(const L& number) {
    for (std::uint32_t word = 0; word < words_.size(); ++word) {
      words_[word] = words_[word] | bit_in_word(number, word);
    }
  }

  RESEED_ROGUE_INLINE constexpr void insert_where(const MaskOf<L>& mask, const L& number) {
    for (std::uint32_t word = 0; word < words_.size(); ++word) {
      words_[word] = words_[word] | or_zero(mask, bit_in_word(number, word));
    }
  }

 private:
  RESEED_ROGUE_INLINE static constexpr L bit_in_word(const L& number, std::uint32_t word) {
    if constexpr (capacity <= 32) {
      return L{1} << number;
    } else {
      return or_zero(number >> 5 == L{word}, L{1} << (number & L{31}));
    }
  }

  std::array<L, (capacity + 31) / 32> words_;
};

}  // namespace reseed::rogue
