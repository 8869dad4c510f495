#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstdint>

namespace reseed::elite {

/// The three 16-bit words that define a star system. A galaxy's seed is that of its first system.
struct Seed {
  std::uint16_t s0 = 0;
  std::uint16_t s1 = 0;
  std::uint16_t s2 = 0;

  /// From 48 bits, with s0 at the top: galaxy 1 is 0x5A4A'0248'B753.
  [[nodiscard]] static constexpr Seed from_bits(std::uint64_t bits) {
    return {word(bits >> 32), word(bits >> 16), word(bits)};
  }

  [[nodiscard]] constexpr std::uint64_t bits() const {
    return std::uint64_t{s0} << 32 | std::uint64_t{s1} << 16 | s2;
  }

  /// One Tribonacci step (TT54).
  [[nodiscard]] constexpr Seed twisted() const { return {s1, s2, word(0U + s0 + s1 + s2)}; }

  [[nodiscard]] constexpr Seed untwisted() const { return {word(0U + s2 - s1 - s0), s0, s1}; }

  /// Any number of twists at once, back if it is negative.
  [[nodiscard]] constexpr Seed twisted(std::int64_t count) const;

  /// Four twists (TT20).
  [[nodiscard]] constexpr Seed next_system() const {
    return twisted().twisted().twisted().twisted();
  }

  /// The seed of the system `count` places on, or back, without stepping.
  [[nodiscard]] constexpr Seed systems_on(std::int64_t count) const {
    return twisted(count % period * 4);
  }

  /// Galactic hyperspace (Ghy) rotates each byte left by itself, so eight jumps make a round.
  [[nodiscard]] constexpr Seed galaxies_on(int jumps) const {
    const auto rotated = [turns = jumps & 7](std::uint16_t value) {
      const auto byte = [turns](int bits) -> unsigned {
        return std::rotl(static_cast<std::uint8_t>(bits), turns);
      };
      return word(byte(value >> 8) << 8 | byte(value));
    };
    return {rotated(s0), rotated(s1), rotated(s2)};
  }

  constexpr auto operator<=>(const Seed&) const = default;  // NOLINT(modernize-use-nullptr)

  /// So many twists bring every seed back.
  static constexpr std::int64_t period = 1 << 17;

 private:
  static constexpr std::uint16_t word(std::uint64_t value) {
    return static_cast<std::uint16_t>(value);
  }

  /// Twisting is linear. A jump is given by what it makes of each of the three unit seeds.
  using Jump = std::array<Seed, 3>;

  [[nodiscard]] constexpr Seed after(const Jump& jump) const {
    const auto mixed = [&](std::uint16_t Seed::*part) {
      return word(std::uint64_t{s0} * (jump[0].*part) + std::uint64_t{s1} * (jump[1].*part) +
                  std::uint64_t{s2} * (jump[2].*part));
    };
    return {mixed(&Seed::s0), mixed(&Seed::s1), mixed(&Seed::s2)};
  }
};

constexpr Seed Seed::twisted(std::int64_t count) const {
  Jump jump{Seed{1, 0, 0}.twisted(), Seed{0, 1, 0}.twisted(), Seed{0, 0, 1}.twisted()};
  Seed seed = *this;
  for (count &= period - 1; count != 0; count >>= 1) {
    seed = (count & 1) != 0 ? seed.after(jump) : seed;
    jump = {jump[0].after(jump), jump[1].after(jump), jump[2].after(jump)};
  }
  return seed;
}

}  // namespace reseed::elite
