#include "code.hpp"

#include <cstddef>

namespace reseed::sentinel {
namespace {

/// GetNextSeedAsBCD folds A to F onto 4 to 9, so those digits are twice as common.
char digit(int nibble) { return static_cast<char>('0' + (nibble > 9 ? nibble - 6 : nibble)); }

std::array<char, 2> draw_digit_pair(Lfsr& lfsr, Platform platform) {
  if (platform == Platform::pc || platform == Platform::amiga) {
    for (int i = 0; i < 3; ++i) {
      lfsr.next();
    }
  }
  const int first = lfsr.next();
  if (platform == Platform::bbc) {
    return {digit(first >> 4), digit(first & 15)};
  }
  const int second = lfsr.next();
  if (platform == Platform::cpc || platform == Platform::amiga) {
    return {digit(second & 15), digit(first >> 4)};
  }
  return {digit(second >> 4), digit(first & 15)};
}

}  // namespace

SecretCode secret_code(const Landscape& landscape, Platform platform) {
  Lfsr lfsr = landscape.lfsr;
  // CheckSecretCode hides the real comparison behind 38 decoys.
  for (int decoy = 0; decoy < 38; ++decoy) {
    draw_digit_pair(lfsr, platform);
  }
  SecretCode code{};
  for (std::size_t i = 0; i < code.size(); i += 2) {
    const auto pair = draw_digit_pair(lfsr, platform);
    code[i] = pair[0];
    code[i + 1] = pair[1];
  }
  return code;
}

}  // namespace reseed::sentinel
