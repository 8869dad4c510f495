#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "seed.hpp"
#include "text.hpp"

namespace reseed::elite {

/// Numbered as in the game.
enum class Economy : std::uint8_t {
  rich_industrial,
  average_industrial,
  poor_industrial,
  mainly_industrial,
  mainly_agricultural,
  rich_agricultural,
  average_agricultural,
  poor_agricultural,
};

enum class Government : std::uint8_t {
  anarchy,
  feudal,
  multi_government,
  dictatorship,
  communist,
  confederacy,
  democracy,
  corporate_state,
};

/// As on the game's data screen.
[[nodiscard]] std::string_view name_of(Economy economy);
[[nodiscard]] std::string_view name_of(Government government);

/// Raw seed bytes. The charts draw y at half scale, and downwards.
struct Position {
  std::uint8_t x = 0;
  std::uint8_t y = 0;

  constexpr bool operator==(const Position&) const = default;
};

using Name = Text<8>;
using Species = Text<40>;

/// The piece of a name for a 5-bit code (QQ16). Code 0 is silent and code 15 is a lone A, so names
/// can have odd lengths, and in a custom galaxy no letters at all.
[[nodiscard]] constexpr std::string_view syllable(unsigned code) {
  constexpr const char* pairs = "--lexegezacebisousesarmaindirea-eratenberalavetiedorquanteisrion";
  return {pairs + 2 * code, 2U - (code == 0 ? 2U : 0U) - (code == 15 ? 1U : 0U)};
}

/// A system is nothing but its seed: each fact is worked out when it is asked for (TT24, TT25).
struct System {
  Seed seed;

  [[nodiscard]] constexpr Position position() const {
    return {static_cast<std::uint8_t>(seed.s1 >> 8), static_cast<std::uint8_t>(seed.s0 >> 8)};
  }

  /// The codes of the name's syllables, one from each of three or four twists (cpl).
  [[nodiscard]] constexpr std::array<unsigned, 4> syllables() const {
    std::array<unsigned, 4> codes{};
    Seed source = seed;
    for (unsigned& code : codes) {
      code = source.s2 >> 8 & 31U;
      source = source.twisted();
    }
    codes[3] *= seed.s0 >> 6 & 1U;
    return codes;
  }

  /// In sentence case.
  [[nodiscard]] constexpr Name name() const {
    Name name;
    for (const unsigned code : syllables()) {
      // Writing two letters, whatever the length, saves a branch that cannot be predicted.
      const std::string_view piece = syllable(code);
      name.letters[name.size] = piece.data()[0];
      name.letters[name.size + 1U] = piece.data()[1];
      name.size = static_cast<std::uint16_t>(name.size + piece.size());
    }
    name.letters[0] = capital(name.letters[0]);
    return name;
  }

  [[nodiscard]] constexpr Government government() const {
    return static_cast<Government>(seed.s1 >> 3 & 7);
  }

  /// Anarchies and feudal states are never rich.
  [[nodiscard]] constexpr Economy economy() const {
    return static_cast<Economy>((seed.s0 >> 8 & 7) | (government() <= Government::feudal ? 2 : 0));
  }

  /// As displayed: 1 to 15. Half the government is rounded up, by the carry of its shift.
  [[nodiscard]] constexpr int tech_level() const {
    return industry() + (seed.s1 >> 8 & 3) + (order() + 1) / 2 + 1;
  }

  /// In tenths of a billion.
  [[nodiscard]] constexpr int population() const {
    return 4 * (tech_level() - 1) + static_cast<int>(economy()) + order() + 1;
  }

  /// In millions of credits.
  [[nodiscard]] constexpr int productivity() const {
    return (industry() + 3) * (order() + 4) * population() * 8;
  }

  /// In kilometres.
  [[nodiscard]] constexpr int radius() const {
    return ((seed.s2 >> 8 & 15) + 11) * 256 + position().x;
  }

  [[nodiscard]] Species species() const;

  constexpr bool operator==(const System&) const = default;

 private:
  [[nodiscard]] constexpr int industry() const { return 7 - static_cast<int>(economy()); }
  [[nodiscard]] constexpr int order() const { return static_cast<int>(government()); }
};

}  // namespace reseed::elite
