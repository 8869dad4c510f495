#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

namespace reseed::wfc::detail {

/// A set of pieces is a run of words, with one bit for each piece.
using Word = std::uint64_t;

[[nodiscard]] constexpr std::size_t words_for(std::size_t pieces) { return (pieces + 63) / 64; }
[[nodiscard]] constexpr Word bit_of(std::size_t piece) { return Word{1} << piece % 64; }

template <class Set, class Visit>
void for_each_member(const Set& set, Visit visit) {
  for (std::uint32_t word = 0; word < set.size(); ++word) {
    for (Word bits = set[word]; bits != 0; bits &= bits - 1) {
      visit(64 * word + static_cast<unsigned>(std::countr_zero(bits)));
    }
  }
}

}  // namespace reseed::wfc::detail
