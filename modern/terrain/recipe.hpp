#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include <reseed/modern/noise/settings.hpp>

// All that defines a world. x runs east, y south and z up, and every length is in samples. The
// members are named as the keys of a recipe file are: see docs/terrain.md.
namespace reseed::terrain {

/// No height, depth or radius is further from zero.
inline constexpr float max_length = 1e6F;
inline constexpr std::size_t max_fields = 64;

/// Adds `inside` to a field at the centre, and smoothly less, down to `outside` from the radius on.
struct Island {
  std::array<double, 2> centre{};
  double radius = 512;
  float inside = 0.5F;
  float outside = -0.5F;
};

/// The noise's seed is mixed with the world's, and with the field's name.
struct Field {
  noise::Settings noise{};
  std::optional<Island> island{};
};

struct Knot {
  float at = 0;
  /// A height, or the name of a further spline.
  std::variant<float, std::string> value = 0.0F;
};

/// A smooth curve from a field to a height. It never overshoots, and is level beyond its ends.
struct Spline {
  std::string over;
  std::vector<Knot> points;
};

struct Height {
  /// The splines that add up to it.
  std::vector<std::string> sum{};
  /// Heights stop at these. Files of 16 bits are scaled by them.
  float low = -256;
  float high = 256;
  float sea_level = 0;
};

/// Warmth and wetness are the fields named `temperature` and `moisture`, or 0 without them.
struct Climate {
  /// The fall in temperature for each sample above the sea.
  float lapse = 0;
  /// The fall from a planet's equator to its poles.
  float polar_cooling = 0;
};

/// Both ends are included.
struct Interval {
  float low = -std::numeric_limits<float>::infinity();
  float high = std::numeric_limits<float>::infinity();
};

/// sRGB.
using Rgb = std::array<std::uint8_t, 3>;

struct ColourStop {
  float height = 0;
  Rgb colour{};
};

struct Biome {
  std::string name;
  /// A ramp over height.
  std::vector<ColourStop> colours;
  Interval height{};
  Interval temperature{};
  Interval moisture{};
  /// Rise over run.
  Interval steepness{};
  /// Its colour fades out over this much temperature, moisture or steepness at each limit.
  float blend = 0;
};

struct Shading {
  /// Degrees clockwise from north, and up from the horizon, at which the sun stands.
  float azimuth = 315;
  float altitude = 45;
  /// From 0 for none to 1 for black shade.
  float strength = 0.7F;
  float strength_under_sea = 0.15F;
};

/// The noise's amplitude is how far it can move the ground up or down.
struct Overhangs {
  noise::Settings noise{};
};

/// Hollow where the noise, which runs from -1 to 1, is above the threshold.
struct Caverns {
  noise::Settings noise{};
  float threshold = 0.3F;
  /// Below the height of the land. They narrow towards both limits.
  Interval depth{8, 96};
};

/// Spaghetti caves: hollow where two noises are both in a band around zero.
struct Tunnels {
  noise::Settings noise{};
  float band = 0.08F;
  Interval depth{-24, 96};
};

struct Underground {
  std::optional<Overhangs> overhangs{};
  std::optional<Caverns> caverns{};
  std::optional<Tunnels> tunnels{};
  Rgb rock{0x7D, 0x74, 0x6C};
};

struct Sphere {
  float radius = 256;
};

struct Recipe {
  std::uint64_t seed = 0;
  std::map<std::string, Field> fields{};
  std::map<std::string, Spline> splines{};
  Height height{};
  Climate climate{};
  /// A place belongs to the first that fits it, or else to the last.
  std::vector<Biome> biomes{};
  Shading shading{};
  Underground volume{};
  std::optional<Sphere> planet{};
};

struct RecipeError : std::invalid_argument {
  RecipeError(const std::string& where, const std::string& why)
      : std::invalid_argument{where + ": " + why}, path{where}, complaint{why} {}

  /// The member at fault, such as `splines.land.points[2]`.
  std::string path;
  std::string complaint;
};

/// Throws RecipeError. Whatever is built from a recipe does this first.
void check(const Recipe& recipe);

/// The settings with the seed that the noise of that name has in this world.
[[nodiscard]] noise::Settings seeded(noise::Settings settings, const Recipe& recipe,
                                     const std::string& name);

}  // namespace reseed::terrain
