#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include <reseed/modern/terrain/palette.hpp>
#include <reseed/modern/terrain/planet.hpp>
#include <reseed/modern/terrain/relief.hpp>

#include "cli/core/arguments.hpp"
#include "recipe_file.hpp"

namespace reseed::tools::terrain_cli {

inline constexpr std::size_t max_side = std::size_t{1} << 20;
inline constexpr std::int64_t max_origin = std::int64_t{1} << 61;

/// The part of a world that a command asks for. Of a planet it is the whole equirectangular map.
struct Request {
  /// A planet's map is twice `default_side` wide.
  Request(const Arguments& arguments, std::size_t default_side);

  [[nodiscard]] std::size_t width() const { return grid.size[0]; }
  [[nodiscard]] std::size_t height() const { return grid.size[1]; }

  RecipeFile file;
  noise::Grid<2> grid;
  bool erode;
  bool flat_sea;
};

/// The parameters that a Request reads, and then a command's own.
[[nodiscard]] std::vector<Parameter> with_window(std::vector<Parameter> own = {});

/// A request's rows, for any thread. Erosion, which needs them all in memory, runs on construction.
class Window {
 public:
  explicit Window(const Request& request);

  void fill(std::size_t first_row, std::span<float> heights) const;
  [[nodiscard]] std::vector<terrain::Place> survey(std::size_t first_row, std::size_t rows) const;

  /// With --flat-sea, the place as a picture of normals or a mesh has it. Colours still show depth.
  [[nodiscard]] terrain::Place surface_at(terrain::Place place) const;

  const terrain::Palette palette;

 private:
  [[nodiscard]] noise::Grid<2> rows_of(std::size_t first_row, std::size_t rows) const;
  void erode(const RecipeFile& file);

  noise::Grid<2> grid_;
  /// The sea's level with --flat-sea, and else the lowest height.
  float floor_;
  std::optional<terrain::Land> land_;
  std::optional<terrain::Planet> planet_;
  std::vector<float> eroded_;
};

}  // namespace reseed::tools::terrain_cli
