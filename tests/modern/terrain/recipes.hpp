#pragma once

#include <reseed/modern/terrain/recipe.hpp>

namespace reseed::terrain {

/// It has some of everything: nested splines, a warp, an island, a climate and caves.
inline Recipe varied_recipe() {
  Recipe recipe{.seed = 5};
  recipe.fields["continentalness"] = {
      {.basis = noise::Basis::simplex, .frequency = 1.0 / 90, .octaves = 3, .warp = {6}},
      Island{{20, -10}, 150, 0.3F, -0.2F}};
  recipe.fields["erosion"] = {{.frequency = 1.0 / 70, .octaves = 2}};
  recipe.fields["peaks"] = {{.frequency = 1.0 / 40, .octaves = 2, .rotation = 30}};
  recipe.fields["temperature"] = {{.frequency = 1.0 / 60}};
  recipe.fields["moisture"] = {{.frequency = 1.0 / 60}};
  recipe.splines["land"] = {"continentalness",
                            {{-2, -50.0F}, {-0.2F, -9.0F}, {0, 0.0F}, {0.3F, "inland"}}};
  recipe.splines["inland"] = {"erosion", {{-0.3F, "peaks"}, {0, 12.0F}, {0.3F, 5.0F}}};
  recipe.splines["peaks"] = {"peaks", {{-1, 10.0F}, {0, 25.0F}, {1, 70.0F}}};
  recipe.splines["bumps"] = {"peaks", {{-1, -2.0F}, {1, 2.0F}}};
  recipe.height = {{"land", "bumps"}, -64, 80};
  recipe.volume.overhangs = {{.frequency = 1.0 / 12, .amplitude = 20}};
  recipe.volume.caverns = {{.frequency = 1.0 / 16}, 0.2F, {10, 50}};
  recipe.volume.tunnels = {{.frequency = 1.0 / 24}, 0.12F, {-10, 60}};
  return recipe;
}

inline Recipe planet_recipe() {
  Recipe recipe = varied_recipe();
  recipe.fields["continentalness"].island.reset();
  recipe.volume = {};
  recipe.planet = Sphere{100};
  return recipe;
}

}  // namespace reseed::terrain
