#include "landscape.hpp"

#include "terrain.hpp"

namespace reseed::sentinel {
namespace {

void run(Stage stage, Landscape& land) {
  switch (stage) {
    case Stage::random:
      land.height_scale = draw_height_scale(land.number, land.lfsr);
      land.tiles = random_heights(land.lfsr);
      break;
    case Stage::smoothed:
      land.tiles = smoothed(land.tiles);
      break;
    case Stage::scaled:
      land.tiles = scaled(land.tiles, land.height_scale);
      break;
    case Stage::despiked:
      land.tiles = despiked(land.tiles);
      break;
    case Stage::shaped:
      land.tiles = shaped(land.tiles);
      break;
    case Stage::tiles:
      land.tiles = finished(land.tiles);
      break;
    case Stage::enemies:
      land.population.spawn_enemies(land.number, land.tiles, land.lfsr);
      break;
    case Stage::player:
      land.population.spawn_player(land.number, land.tiles, land.lfsr);
      break;
    case Stage::trees:
      land.population.spawn_trees(land.tiles, land.lfsr);
      break;
  }
}

}  // namespace

Landscape generate(LandscapeNumber number, Stage last) {
  Landscape landscape{.number = number};
  for (int stage = 0; stage <= static_cast<int>(last); ++stage) {
    run(static_cast<Stage>(stage), landscape);
  }
  return landscape;
}

}  // namespace reseed::sentinel
