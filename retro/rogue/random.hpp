#pragma once

#include <array>
#include <cstdint>

#include "lanes.hpp"
#include "rules.hpp"

namespace reseed::rogue {

/// Any number of the generator's steps is one multiplication and one addition.
struct Leap {
  std::uint32_t multiplier = 1;
  std::uint32_t increment = 0;

  [[nodiscard]] constexpr std::uint32_t from(std::uint32_t state) const {
    return state * multiplier + increment;
  }
  [[nodiscard]] constexpr Leap then(Leap next) const {
    return {multiplier * next.multiplier, next.from(increment)};
  }

  /// The period is 2^32, so a leap over 2^32 - 1 steps goes back by one.
  [[nodiscard]] static constexpr Leap over(std::uint32_t steps) {
    Leap whole;
    for (Leap power{11109, 13849}; steps != 0; steps >>= 1, power = power.then(power)) {
      whole = (steps & 1) != 0 ? whole.then(power) : whole;
    }
    return whole;
  }
};

inline constexpr Leap one_back = Leap::over(UINT32_MAX);

inline constexpr auto short_leaps = [] {
  std::array<Leap, 128> leaps;
  for (std::uint32_t steps = 0; steps < leaps.size(); ++steps) {
    leaps[steps] = Leap::over(steps);
  }
  return leaps;
}();

/// The one generator that the whole game shares: RN and rnd.
template <Version version, class L = std::uint32_t>
struct Random {
  L state;

  /// The game's rnd(0) draws nothing. That is left to the two callers that can meet it.

  template <class Sides>
  RESEED_ROGUE_INLINE constexpr L below(const Sides& sides, std::uint32_t skipped = 0) {
    skip(skipped + 1);
    return last_drawn() % sides;  // NOLINT(clang-analyzer-core.DivideZero)
  }

  /// What a later draw will give. Unlike draws, peeks need not wait for each other.
  template <class Sides>
  [[nodiscard]] RESEED_ROGUE_INLINE constexpr L peek(std::uint32_t skipped,
                                                     const Sides& sides) const {
    return Random{*this}.below(sides, skipped);
  }

  [[nodiscard]] RESEED_ROGUE_INLINE constexpr L last_drawn() const {
    return rules_of(version).short_generator ? (state & L{0x7FFF}) >> 1 : state >> 16;
  }

  RESEED_ROGUE_INLINE constexpr MaskOf<L> happens(Chance chance, std::uint32_t skipped = 0) {
    const L drawn = below(chance.sides, skipped);
    const MaskOf<L> low_enough = drawn < L{chance.most + 1};
    return chance.least == 0 ? low_enough : low_enough && !(drawn < L{chance.least});
  }

  RESEED_ROGUE_INLINE constexpr void skip(std::uint32_t draws) {
    const Leap leap = draws < short_leaps.size() ? short_leaps[draws] : Leap::over(draws);
    state = state * L{leap.multiplier} + L{leap.increment};
  }

  RESEED_ROGUE_INLINE constexpr void step_back() {
    state = state * L{one_back.multiplier} + L{one_back.increment};
  }

  /// Skips `draws[choice]`.
  RESEED_ROGUE_INLINE constexpr void skip_one_of(const std::array<std::uint32_t, 4>& draws,
                                                 const L& choice) {
    const auto pick = [&](std::uint32_t Leap::*part) RESEED_ROGUE_INLINE {
      return look_up({short_leaps[draws[0]].*part, short_leaps[draws[1]].*part,
                      short_leaps[draws[2]].*part, short_leaps[draws[3]].*part},
                     choice);
    };
    state = state * pick(&Leap::multiplier) + pick(&Leap::increment);
  }

  /// An `if` for lanes: only those in the mask keep the draws that `body` makes.
  template <class Body>
  RESEED_ROGUE_INLINE constexpr void where(const MaskOf<L>& mask, Body body) {
    if constexpr (is_one_lane<L>) {
      if (mask) {
        body();
      }
    } else {
      const L before = state;
      body();
      state = select(mask, state, before);
    }
  }

  /// A loop whose tries depend on the state alone has by now met every state that it ever will.
  [[nodiscard]] static constexpr bool has_cycled(std::uint32_t tries) {
    return rules_of(version).short_generator && tries > 0x8000;
  }
};

}  // namespace reseed::rogue
