#include "system.hpp"

#include <array>

namespace reseed::elite {
namespace {

using Words = std::array<std::string_view, 8>;

}  // namespace

std::string_view name_of(Economy economy) {
  static constexpr Words names{"Rich Industrial",      "Average Industrial",  "Poor Industrial",
                               "Mainly Industrial",    "Mainly Agricultural", "Rich Agricultural",
                               "Average Agricultural", "Poor Agricultural"};
  return names[static_cast<std::size_t>(economy)];
}

std::string_view name_of(Government government) {
  static constexpr Words names{"Anarchy",   "Feudal",      "Multi-Government", "Dictatorship",
                               "Communist", "Confederacy", "Democracy",        "Corporate State"};
  return names[static_cast<std::size_t>(government)];
}

Species System::species() const {
  static constexpr Words sizes{"Large ", "Fierce ", "Small "};
  static constexpr Words colours{"Green ", "Red ", "Yellow ", "Blue ", "Black ", "Harmless "};
  static constexpr Words looks{"Slimy ", "Bug-Eyed ", "Horned ", "Bony ", "Fat ", "Furry "};
  static constexpr Words kinds{"Rodents", "Frogs",     "Lizards", "Lobsters",
                               "Birds",   "Humanoids", "Felines", "Insects"};
  Species species;
  if ((seed.s2 & 0x80) == 0) {
    species.append("Human Colonials");
    return species;
  }
  const unsigned traits = seed.s2 >> 8U;
  const unsigned look = (position().x ^ position().y) & 7U;
  species.append(sizes[traits >> 2 & 7]);
  species.append(colours[traits >> 5]);
  species.append(looks[look]);
  species.append(kinds[(look + (traits & 3)) & 7]);
  return species;
}

}  // namespace reseed::elite
