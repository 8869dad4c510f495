#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <reseed/modern/terrain/erosion.hpp>
#include <reseed/modern/terrain/recipe.hpp>

#include "cli/core/arguments.hpp"

namespace reseed::tools::terrain_cli {

/// A later release reads every format up to its own, and makes the same world from it.
inline constexpr int recipe_format = 1;

struct RecipeFile {
  std::string text;
  std::string description{};
  terrain::Recipe recipe{};
  /// Its seed and sea level are the recipe's.
  terrain::Erosion erosion{};
};

struct Preset {
  std::string_view name;
  std::string_view text;
};

/// The files in presets/, which the build copies into the program.
[[nodiscard]] std::vector<Preset> presets();

/// A preset's name, a file's path, or `-`. What is wrong is refused with its line.
[[nodiscard]] RecipeFile read_recipe(const std::string& name);

/// RECIPE and --seed, and then a command's own parameters.
[[nodiscard]] std::vector<Parameter> with_recipe(std::vector<Parameter> own);
[[nodiscard]] RecipeFile recipe_of(const Arguments& arguments);

}  // namespace reseed::tools::terrain_cli
