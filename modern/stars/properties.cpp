#include "properties.hpp"

#include <array>
#include <string_view>

#include <reseed/modern/random/splitmix.hpp>
#include <reseed/modern/random/uniform.hpp>

namespace reseed::stars {
namespace {

struct Figures {
  double kelvin;
  double mass;
  double radius;
};

struct SpectralClass {
  char letter;
  std::uint64_t in_ten_million;
  /// It runs from here to the next class's coolest.
  Figures coolest;
};

constexpr std::array<SpectralClass, 8> classes{{
    {'M', 7'656'997, {2400, 0.08, 0.11}},
    {'K', 1'210'000, {3700, 0.45, 0.55}},
    {'G', 760'000, {5200, 0.8, 0.85}},
    {'F', 300'000, {6000, 1.04, 1.1}},
    {'A', 61'000, {7500, 1.4, 1.4}},
    {'B', 12'000, {10'000, 2.1, 1.8}},
    {'O', 3, {30'000, 16, 6.6}},
    {' ', 0, {50'000, 90, 15}},
}};

constexpr double suns_kelvin = 5772;

std::string make_name(random::SplitMix64& generator) {
  constexpr std::array<std::string_view, 24> onsets{"b",  "c",  "d",  "f",  "g",  "h",  "k",  "l",
                                                    "m",  "n",  "p",  "r",  "s",  "t",  "v",  "z",
                                                    "ch", "dr", "kh", "ph", "sh", "th", "tr", "x"};
  constexpr std::array<std::string_view, 10> vowels{"a", "a", "e",  "e",  "i",
                                                    "o", "u", "ai", "ia", "eo"};
  constexpr std::array<std::string_view, 10> endings{"",  "",  "",  "n", "r",
                                                     "s", "l", "b", "k", "th"};
  const auto pick = [&](const auto& parts) {
    return parts[static_cast<std::size_t>(random::below(generator, parts.size()))];
  };
  std::string name;
  for (int syllables = random::between(generator, 2, 3); syllables > 0; --syllables) {
    name += pick(onsets);
    name += pick(vowels);
  }
  name += pick(endings);
  name[0] = static_cast<char>(name[0] - 'a' + 'A');
  return name;
}

}  // namespace

Properties properties_of(std::uint64_t id) {
  random::SplitMix64 generator{id};
  const SpectralClass* found = classes.data();
  for (auto rank = random::below(generator, 10'000'000); rank >= found->in_ten_million; ++found) {
    rank -= found->in_ten_million;
  }
  const double heat = random::unit(generator());
  const auto within_class = [&](double Figures::*figure) {
    const double least = found[0].coolest.*figure;
    return least + (found[1].coolest.*figure - least) * heat;
  };
  const double kelvin = within_class(&Figures::kelvin);
  const double radius = within_class(&Figures::radius);
  // A black body's output goes with its area and the fourth power of its temperature.
  const double root_luminosity = radius * (kelvin / suns_kelvin) * (kelvin / suns_kelvin);
  return {.name = make_name(generator),
          .spectral_class = found->letter,
          .subclass = static_cast<int>((1 - heat) * 10),
          .kelvin = static_cast<int>(kelvin),
          .mass = within_class(&Figures::mass),
          .radius = radius,
          .luminosity = root_luminosity * root_luminosity};
}

}  // namespace reseed::stars
