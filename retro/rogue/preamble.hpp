#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "random.hpp"

// What main() draws before the first level: the hero's kit, and how the magic items look.
namespace reseed::rogue {

/// A scroll's title.
struct Title {
  std::array<char, 71> letters{};
  std::uint8_t length = 0;

  [[nodiscard]] constexpr std::string_view text() const { return {letters.data(), length}; }
};

inline constexpr std::uint32_t longest_syllable = 4;
inline constexpr std::uint32_t most_syllables_a_word = 3;

/// Padded to one size, so that copying one needs no loop.
template <Version version>
inline constexpr auto padded_syllables = [] {
  struct Syllable {
    std::array<char, longest_syllable> letters{};
    std::uint32_t length = 0;
  };
  std::array<Syllable, rules_of(version).syllables.size()> padded;
  for (std::size_t i = 0; i < padded.size(); ++i) {
    const std::string_view syllable = rules_of(version).syllables[i];
    std::ranges::copy(syllable, padded[i].letters.begin());
    padded[i].length = static_cast<std::uint32_t>(syllable.size());
  }
  return padded;
}();

/// init_names. A syllable that does not fit ends its word, and the rest of that word is not drawn.
template <Version version>
RESEED_ROGUE_INLINE inline void spell_title(Random<version>& random, Title& title) {
  constexpr const Rules& rules = rules_of(version);
  const auto peek = [&random](std::uint32_t skipped) {
    constexpr auto& syllables = padded_syllables<version>;
    return syllables[random.peek(skipped, std::uint32_t{syllables.size()})];
  };
  std::uint32_t length = 0;
  for (std::uint32_t words = random.below(rules.most_title_words - 1) + 2; words > 0; --words) {
    const std::uint32_t count = random.below(most_syllables_a_word) + 1;
    // Writing three syllables every time is quicker than a loop of random length.
    const std::array word{peek(0), peek(1), peek(2)};
    std::uint32_t end = length;
    for (std::uint32_t i = 0; i < most_syllables_a_word; ++i) {
      std::ranges::copy(word[i].letters, &title.letters[end]);
      end += or_zero(i < count, word[i].length);
    }
    if (end <= rules.longest_title) {
      length = end;
      random.skip(count);
    } else {
      for (; length + peek(0).length <= rules.longest_title; random.skip(1)) {
        length += peek(0).length;
      }
      random.skip(1);
    }
    title.letters[length++] = ' ';
  }
  title.length = static_cast<std::uint8_t>(length - 1);
}

template <Version version>
[[nodiscard]] std::uint32_t state_after_title(std::uint32_t state) {
  Random<version> random{state};
  Title title;
  spell_title(random, title);
  return random.state;
}

/// Counts a title's syllables without looking at them, unless there are enough to be cut short.
template <Version version, class L>
RESEED_ROGUE_INLINE inline void skip_title(Random<version, L>& random) {
  constexpr const Rules& rules = rules_of(version);
  constexpr std::uint32_t always_fitting =
      (rules.longest_title - (rules.most_title_words - 1)) / longest_syllable;
  constexpr std::uint32_t no_word = 3;
  const L start = random.state;
  const L words = random.below(rules.most_title_words - 1) + L{2};
  // The generator keeps one draw ahead, so that a word and the next word's count are one leap.
  random.skip(1);
  // A word has one syllable and `more`. This allows for those words that add `no_word`.
  L syllables = words * L{no_word + 1} - L{no_word * rules.most_title_words};
#pragma GCC unroll 5
  for (std::uint32_t word = 0; word < rules.most_title_words; ++word) {
    L more = random.last_drawn() % most_syllables_a_word;
    if (word >= 2) {
      more = more | or_zero(words < L{word + 1}, L{no_word});
    }
    random.skip_one_of({2, 3, 4, 0}, more);
    syllables = syllables + more;
  }
  random.step_back();
  // The very last syllable is drawn whether it fits or not.
  random.state = select_each(L{always_fitting + 1} < syllables, state_after_title<version>, start,
                             random.state);
}

/// Draws until it has `count` different numbers. `note(place, number)` hears of repeats too, and a
/// later call for the same place overrules them.
template <std::size_t choices, Version version, class L, class Draw, class Note>
RESEED_ROGUE_INLINE inline void deal(Random<version, L>& random, std::size_t count, Draw draw,
                                     Note note) {
  const L wanted{static_cast<std::uint32_t>(count)};
  SmallSet<L, choices> used;
  L dealt{0};
  const auto draw_one = [&]() RESEED_ROGUE_INLINE {
    const L number = draw();
    note(dealt, number);
    dealt = dealt + or_zero(used.lacks(number), L{1});
    used.insert(number);
  };
  for (std::size_t i = 0; i < count; ++i) {
    draw_one();
  }
  // Lanes that are done run on with the rest, and are put back afterwards.
  L last_state = random.state;
  for (MaskOf<L> busy = dealt < wanted; any(busy); busy = dealt < wanted) {
    draw_one();
    last_state = select(busy, random.state, last_state);
  }
  random.state = last_state;
}

/// A `Listener` has `title(place, random)`, which must make a title's draws, and
/// `look(kind, place, number)`. A wand's number counts through the metals and then the woods.
template <Version version, class L, class Listener>
RESEED_ROGUE_INLINE inline void run_preamble(Random<version, L>& random, Listener& listener) {
  constexpr const Rules& rules = rules_of(version);
  constexpr std::uint32_t colours = rules.colours.size();
  constexpr std::uint32_t stones = rules.stones.size();
  constexpr std::uint32_t metals = rules.metals.size();
  constexpr std::uint32_t woods = rules.woods.size();

  random.skip(rules.draws_for_hero);
  if constexpr (rules.rare_strong_hero) {
    random.where(random.happens({100, 7, 7}), [&]() RESEED_ROGUE_INLINE { random.skip(1); });
  }
  for (std::size_t place = 0; place < rules.varieties_of(ItemKind::scroll).size(); ++place) {
    listener.title(place, random);
  }
  const auto note_as = [&](ItemKind kind) RESEED_ROGUE_INLINE {
    return [&listener, kind](const L& place, const L& number)
               RESEED_ROGUE_INLINE { listener.look(kind, place, number); };
  };
  const auto colour = [&]() RESEED_ROGUE_INLINE { return random.below(colours); };
  const auto stone = [&]() RESEED_ROGUE_INLINE { return random.below(stones); };
  const auto material = [&]() RESEED_ROGUE_INLINE {
    const MaskOf<L> is_metal = random.happens(rules_of(version).metal_wand);
    Random same_draw = random;
    return select(is_metal, same_draw.below(metals), random.below(woods) + L{metals});
  };
  deal<colours>(random, rules.varieties_of(ItemKind::potion).size(), colour,
                note_as(ItemKind::potion));
  deal<stones>(random, rules.varieties_of(ItemKind::ring).size(), stone, note_as(ItemKind::ring));
  deal<metals + woods>(random, rules.varieties_of(ItemKind::wand).size(), material,
                       note_as(ItemKind::wand));
}

struct NoListener {
  template <Version version, class L>
  RESEED_ROGUE_INLINE void title(std::size_t /*place*/, Random<version, L>& random) {
    skip_title(random);
  }
  template <class L>
  RESEED_ROGUE_INLINE void look(ItemKind /*kind*/, const L& /*place*/, const L& /*number*/) {}
};

/// The generator's state when the first level begins.
template <Version version, class L>
[[nodiscard]] RESEED_ROGUE_INLINE inline L skip_preamble(const L& seed) {
  Random<version, L> random{seed};
  NoListener listener;
  run_preamble(random, listener);
  return random.state;
}

}  // namespace reseed::rogue
