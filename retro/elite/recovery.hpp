#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "galaxy.hpp"

// Finds the galaxy seeds that have given systems.
namespace reseed::elite {

/// Whether the game's syllables can make the name.
[[nodiscard]] bool can_be_spelt(std::string_view name);

struct Clue {
  /// In any letter case.
  std::string name;
  Position position;
  /// Without an index in some clue, nothing says where in its run of systems the galaxy starts.
  std::optional<SystemIndex> index{};

  [[nodiscard]] bool describes(System system) const {
    return system.position() == position && same_letters(system.name(), name);
  }

  /// The first system of the galaxy that agrees with it.
  [[nodiscard]] std::optional<SystemIndex> find_in(const Galaxy& galaxy) const;
};

struct Recovery {
  /// How many galaxies have all the systems.
  std::uint64_t candidates = 0;
  /// False for a single clue with no index: a galaxy with the system twice then counts twice.
  bool exact = true;
  /// In order: all of them, or as many as the limit. With no clue, none.
  std::vector<Seed> seeds;
};

[[nodiscard]] Recovery recover(std::span<const Clue> clues, std::size_t limit);

}  // namespace reseed::elite
