#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "cli/core/arguments.hpp"
#include "fields.hpp"

// From what a user types to galaxies, systems and goods.
namespace reseed::tools::elite_cli {

inline constexpr const char* galaxy_help = "1 to 8, or a seed of 12 hex digits";

/// A number from 1 to 8, or 12 hex digits, whose words may have prefixes and separators.
[[nodiscard]] Seed galaxy_in(const Arguments& arguments, std::string_view parameter = "galaxy");

/// Those that have the name, in any letter case, or the one with the index.
[[nodiscard]] std::vector<Located> systems_called(Seed galaxy, std::string_view name);

/// In the parameter `galaxy`, or else in all eight; an index then means galaxy 1. Refuses a name
/// that is not there.
[[nodiscard]] std::vector<Located> every_system_in(const Arguments& arguments,
                                                   std::string_view parameter);

/// One system for each parameter, from the first galaxy that has them all.
[[nodiscard]] std::vector<Located> systems_in(const Arguments& arguments,
                                              std::initializer_list<std::string_view> parameters);

[[nodiscard]] Located system_in(const Arguments& arguments, std::string_view parameter);

/// The parameters `from` and `to`.
[[nodiscard]] Leg leg_in(const Arguments& arguments);

/// By name, or by number from 0.
[[nodiscard]] Item item_in(const Arguments& arguments);

}  // namespace reseed::tools::elite_cli
