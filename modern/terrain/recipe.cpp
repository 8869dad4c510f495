#include "recipe.hpp"

#include <algorithm>
#include <cmath>

#include <reseed/modern/noise/field.hpp>
#include <reseed/modern/random/splitmix.hpp>

namespace reseed::terrain {
namespace {

constexpr std::size_t max_biomes = 255;
constexpr std::size_t max_nesting = 16;
constexpr std::size_t max_knots = 65536;

void require(bool condition, const std::string& path, const std::string& complaint) {
  if (!condition) {
    throw RecipeError{path, complaint};
  }
}

void check_within(double value, double least, double most, const std::string& path) {
  const auto text = [](double limit) { return std::to_string(static_cast<std::int64_t>(limit)); };
  require(value >= least && value <= most, path,
          "must be from " + text(least) + " to " + text(most));
}

void check_length(double value, const std::string& path) {
  check_within(value, -max_length, max_length, path);
}

std::string item(const std::string& list, std::size_t index) {
  return list + "[" + std::to_string(index) + "]";
}

void check_noise(const noise::Settings& settings, std::size_t dimensions, const std::string& path) {
  check_within(settings.amplitude, 0, max_length, path + ".amplitude");
  try {
    static_cast<void>(noise::detail::Field{settings, dimensions});
  } catch (const std::invalid_argument& error) {
    throw RecipeError{path, error.what()};
  }
}

void check_fields(const Recipe& recipe) {
  require(recipe.fields.size() <= max_fields, "fields", "there may be up to 64");
  for (const auto& [name, field] : recipe.fields) {
    const std::string path = "fields." + name;
    check_noise(field.noise, recipe.planet ? 3 : 2, path);
    if (field.island) {
      require(!recipe.planet, path + ".island", "a planet's field cannot have one");
      check_within(field.island->radius, 1, 1e12, path + ".island.radius");
      check_length(field.island->inside, path + ".island.inside");
      check_length(field.island->outside, path + ".island.outside");
      for (const double coordinate : field.island->centre) {
        check_within(coordinate, -1e12, 1e12, path + ".island.centre");
      }
    }
  }
}

void check_points(const Recipe& recipe, const Spline& spline, const std::string& path) {
  require(recipe.fields.contains(spline.over), path + ".over",
          "there is no field named '" + spline.over + "'");
  require(spline.points.size() >= 2, path + ".points", "a spline needs at least 2 points");
  for (std::size_t i = 0; i < spline.points.size(); ++i) {
    const Knot& knot = spline.points[i];
    const std::string place = item(path + ".points", i);
    check_length(knot.at, place);
    require(i == 0 || knot.at - spline.points[i - 1].at >= 1e-6F, place,
            "must be at a higher value of the field than the point before");
    if (const auto* const height = std::get_if<float>(&knot.value)) {
      check_length(*height, place);
    }
  }
}

/// Follows a spline's name as sampling would, counting the knots on the way.
void check_nesting(const Recipe& recipe, const std::string& name, const std::string& path,
                   std::vector<std::string>& outer, std::size_t& knots) {
  require(recipe.splines.contains(name), path, "there is no spline named '" + name + "'");
  require(std::ranges::count(outer, name) == 0, path, "'" + name + "' would be inside itself");
  require(outer.size() < max_nesting, path, "splines may be nested up to 16 deep");
  const std::vector<Knot>& points = recipe.splines.at(name).points;
  knots += points.size();
  require(knots <= max_knots, path, "written out in full, the splines have over 65536 points");
  outer.push_back(name);
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (const auto* const inner = std::get_if<std::string>(&points[i].value)) {
      check_nesting(recipe, *inner, item("splines." + name + ".points", i), outer, knots);
    }
  }
  outer.pop_back();
}

void check_height(const Recipe& recipe) {
  std::vector<std::string> outer;
  for (const auto& [name, spline] : recipe.splines) {
    check_points(recipe, spline, "splines." + name);
    std::size_t knots = 0;
    check_nesting(recipe, name, "splines." + name, outer, knots);
  }
  const Height& height = recipe.height;
  require(!height.sum.empty(), "height.sum", "must name at least one spline");
  std::size_t knots = 0;
  for (std::size_t i = 0; i < height.sum.size(); ++i) {
    check_nesting(recipe, height.sum[i], item("height.sum", i), outer, knots);
  }
  check_length(height.low, "height.low");
  check_length(height.high, "height.high");
  check_length(height.sea_level, "height.sea_level");
  require(height.low < height.high, "height.high", "must be above height.low");
  if (recipe.planet) {
    check_within(recipe.planet->radius, 1, max_length, "planet.radius");
    require(recipe.planet->radius + height.low > 0, "planet.radius",
            "must be more than the depth of height.low");
  }
}

void check_interval(const Interval& interval, const std::string& path) {
  require(interval.low < interval.high, path, "the first limit must be below the second");
}

void check_biome(const Biome& biome, const std::string& path) {
  require(!biome.name.empty(), path + ".name", "must not be empty");
  check_interval(biome.height, path + ".height");
  check_interval(biome.temperature, path + ".temperature");
  check_interval(biome.moisture, path + ".moisture");
  check_interval(biome.steepness, path + ".steepness");
  check_within(biome.blend, 0, max_length, path + ".blend");
  require(!biome.colours.empty(), path + ".colours", "must have at least one colour");
  for (std::size_t i = 0; i < biome.colours.size(); ++i) {
    const std::string place = item(path + ".colours", i);
    check_length(biome.colours[i].height, place);
    require(i == 0 || biome.colours[i].height > biome.colours[i - 1].height, place,
            "must be at a greater height than the colour before");
  }
}

void check_look(const Recipe& recipe) {
  require(recipe.biomes.size() <= max_biomes, "biomes", "there may be up to 255");
  for (std::size_t i = 0; i < recipe.biomes.size(); ++i) {
    check_biome(recipe.biomes[i], item("biomes", i));
  }
  check_length(recipe.climate.lapse, "climate.lapse");
  check_length(recipe.climate.polar_cooling, "climate.polar_cooling");
  check_within(recipe.shading.azimuth, -360, 360, "shading.azimuth");
  check_within(recipe.shading.altitude, 1, 90, "shading.altitude");
  check_within(recipe.shading.strength, 0, 1, "shading.strength");
  check_within(recipe.shading.strength_under_sea, 0, 1, "shading.strength_under_sea");
}

void check_cave(const noise::Settings& settings, const Interval& depth, const std::string& path) {
  check_noise(settings, 3, path);
  require(settings.amplitude == 1, path + ".amplitude", "must be 1");
  check_length(depth.low, path + ".depth");
  check_length(depth.high, path + ".depth");
  require(depth.high - depth.low >= 1, path + ".depth", "must span at least 1 sample, top first");
}

void check_volume(const Recipe& recipe) {
  const auto& [overhangs, caverns, tunnels, rock] = recipe.volume;
  require(!recipe.planet || !(overhangs || caverns || tunnels), "volume", "a planet has none");
  if (overhangs) {
    check_noise(overhangs->noise, 3, "volume.overhangs");
  }
  if (caverns) {
    check_cave(caverns->noise, caverns->depth, "volume.caverns");
    require(std::fabs(caverns->threshold) < 1, "volume.caverns.threshold",
            "must be between -1 and 1");
  }
  if (tunnels) {
    check_cave(tunnels->noise, tunnels->depth, "volume.tunnels");
    require(tunnels->band > 0 && tunnels->band < 1, "volume.tunnels.band",
            "must be between 0 and 1");
  }
}

}  // namespace

void check(const Recipe& recipe) {
  check_fields(recipe);
  check_height(recipe);
  check_look(recipe);
  check_volume(recipe);
}

noise::Settings seeded(noise::Settings settings, const Recipe& recipe, const std::string& name) {
  settings.seed = random::SplitMix64{recipe.seed}.at(settings.seed);
  for (const char letter : name) {
    settings.seed = random::SplitMix64{settings.seed}.at(static_cast<unsigned char>(letter));
  }
  return settings;
}

}  // namespace reseed::terrain
