#pragma once

#include <array>
#include <cstdint>

#include "landscape.hpp"

namespace reseed::sentinel {

/// Every release has the same landscapes, but most make their codes from the draws differently.
/// The Commodore 64 shares the BBC Micro's codes, and the Atari ST the PC's.
enum class Platform : std::uint8_t { bbc, cpc, spectrum, pc, amiga };

/// Eight decimal digits.
using SecretCode = std::array<char, 8>;

/// The code that opens a landscape, which must have been generated to its last stage.
[[nodiscard]] SecretCode secret_code(const Landscape& landscape, Platform platform = Platform::bbc);

}  // namespace reseed::sentinel
