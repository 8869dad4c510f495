#include "window.hpp"

#include <algorithm>

#include "cli/core/bands.hpp"
#include "cli/core/grid_arguments.hpp"
#include "cli/core/parallel.hpp"
#include "cli/core/progress.hpp"
#include "export/refuse.hpp"

namespace reseed::tools::terrain_cli {

std::vector<Parameter> with_window(std::vector<Parameter> own) {
  own.insert(own.begin(),
             {optional("--size", "WxH, or one number for a square"),
              optional("--origin", "The north-west sample, as X,Y (0,0)"),
              optional("--step", "Take every so many samples (1)"),
              flag("--erode", "Run rain over the window. It then no longer meets its neighbours"),
              flag("--flat-sea", "Raise the sea bed to sea level")});
  return with_recipe(std::move(own));
}

Request::Request(const Arguments& arguments, std::size_t default_side)
    : file{recipe_of(arguments)},
      grid{.size = {(file.recipe.planet ? 2 : 1) * default_side, default_side}},
      erode{arguments.has("erode")},
      flat_sea{arguments.has("flat-sea")} {
  for (const char* name : {"origin", "step", "erode"}) {
    if (file.recipe.planet && arguments.has(name)) {
      refuse("--{} is for flat worlds, and this recipe is of a planet", name);
    }
  }
  if (arguments.has("size")) {
    const reseed::grid::Size size = size_argument(arguments, "size", max_side);
    grid.size = {static_cast<std::size_t>(size.width), static_cast<std::size_t>(size.height)};
  }
  if (arguments.has("origin")) {
    const std::vector<Wide> origin = arguments.tuple("origin", 2, -max_origin, max_origin);
    grid.origin = {static_cast<std::int64_t>(origin[0]), static_cast<std::int64_t>(origin[1])};
  }
  if (arguments.has("step")) {
    grid.step = arguments.integer<std::int64_t>("step", 1, noise::max_step);
  }
  if (erode && (std::max(width(), height()) > terrain::max_erosion_side ||
                width() * height() > std::size_t{1} << 29)) {
    refuse("--erode holds the window in memory, and takes up to 32768 a side and 2^29 samples");
  }
}

Window::Window(const Request& request)
    : palette{request.file.recipe}, grid_{request.grid}, floor_{request.file.recipe.height.low} {
  const terrain::Recipe& recipe = request.file.recipe;
  if (request.flat_sea) {
    floor_ = std::max(floor_, recipe.height.sea_level);
  }
  if (recipe.planet) {
    planet_.emplace(recipe);
  } else {
    land_.emplace(recipe);
  }
  if (request.erode) {
    erode(request.file);
  }
}

void Window::erode(const RecipeFile& file) {
  const auto [width, height] = grid_.size;
  eroded_.reserve(width * height);
  in_bands("Heights", width, height, [this](std::size_t first_row, std::span<float> rows) {
    land_->fill(rows_of(first_row, rows.size() / grid_.size[0]), rows);
  })([this](std::span<const float> rows) {
    eroded_.insert(eroded_.end(), rows.begin(), rows.end());
  });
  Progress progress{"Eroding"};
  terrain::erode(eroded_, width, file.erosion,
                 {run_each, [&progress](double done) { progress.show(done); }});
  for (float& value : eroded_) {
    value = std::clamp(value, file.recipe.height.low, file.recipe.height.high);
  }
}

noise::Grid<2> Window::rows_of(std::size_t first_row, std::size_t rows) const {
  return {{grid_.origin[0], grid_.origin[1] + static_cast<std::int64_t>(first_row) * grid_.step},
          {grid_.size[0], rows},
          grid_.step};
}

void Window::fill(std::size_t first_row, std::span<float> heights) const {
  const auto [width, height] = grid_.size;
  const std::size_t rows = heights.size() / width;
  if (planet_) {
    planet_->fill(terrain::equirectangular_rows(width, height, first_row, rows), heights);
  } else if (eroded_.empty()) {
    land_->fill(rows_of(first_row, rows), heights);
  } else {
    std::copy_n(&eroded_[first_row * width], heights.size(), heights.begin());
  }
  for (float& value : heights) {
    value = std::max(value, floor_);
  }
}

std::vector<terrain::Place> Window::survey(std::size_t first_row, std::size_t rows) const {
  const std::size_t width = grid_.size[0];
  if (planet_) {
    return planet_->survey(terrain::equirectangular_rows(width, grid_.size[1], first_row, rows));
  }
  std::vector<terrain::Place> places = land_->survey(rows_of(first_row, rows));
  // Eroded ground has no formula, so its slopes are differences.
  const auto slope_along = [this](std::size_t axis, std::size_t sample, std::size_t index) {
    const std::size_t stride = axis == 0 ? 1 : grid_.size[0];
    const std::size_t back = index > 0 ? 1 : 0;
    const std::size_t on = index + 1 < grid_.size[axis] ? 1 : 0;
    return (eroded_[sample + on * stride] - eroded_[sample - back * stride]) /
           (static_cast<float>(std::max<std::size_t>(1, back + on)) *
            static_cast<float>(grid_.step));
  };
  for (std::size_t i = 0; !eroded_.empty() && i < places.size(); ++i) {
    const std::size_t sample = first_row * width + i;
    places[i].height = eroded_[sample];
    places[i].slope = {slope_along(0, sample, sample % width),
                       slope_along(1, sample, sample / width)};
  }
  return places;
}

terrain::Place Window::surface_at(terrain::Place place) const {
  if (place.height < floor_) {
    place.height = floor_;
    place.slope = {};
  }
  return place;
}

}  // namespace reseed::tools::terrain_cli
