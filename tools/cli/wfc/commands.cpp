#include <algorithm>

#include <fmt/format.h>

#include <reseed/modern/wfc/overlapping.hpp>

#include "cli/core/group.hpp"
#include "cli/core/input_file.hpp"
#include "cli/core/progress.hpp"
#include "export/refuse.hpp"
#include "export/text_case.hpp"
#include "mosaic.hpp"
#include "tile_set_file.hpp"

namespace reseed::tools::wfc_cli {
namespace {

wfc::Wrap wrap_from(const Arguments& arguments, std::string_view name) {
  constexpr std::string_view axes[] = {"none", "x", "y", "both"};
  const std::size_t bits = arguments.choice(name, axes);
  return {(bits & 1) != 0, (bits & 2) != 0};
}

wfc::Request request_from(const Arguments& arguments, int width, int height) {
  wfc::Request request{width, height, wrap_from(arguments, "wrap"),
                       arguments.integer<std::uint64_t>("seed"),
                       arguments.integer<std::uint32_t>("effort", 1)};
  if (arguments.has("size")) {
    const std::vector<Wide> size = arguments.tuple("size", 2, 1, wfc::max_side, 'x');
    request.width = static_cast<int>(size[0]);
    request.height = static_cast<int>(size[1]);
  }
  return request;
}

int scale_from(const Arguments& arguments) { return arguments.integer("scale", 1, 64); }

/// Runs a search under a progress bar, and refuses if it finds nothing.
template <class Generate>
wfc::Solution solved(wfc::Request request, Generate generate) {
  Progress progress{"collapsing"};
  request.progress = [&progress](double done) { progress.show(done); };
  wfc::Solution solution = generate(request);
  if (solution.outcome == wfc::Outcome::impossible) {
    refuse(
        "impossible with any seed: nothing fits near {},{}. Change the size, the wrapping, the "
        "fixed cells or the input",
        solution.conflict_x, solution.conflict_y);
  }
  if (solution.outcome == wfc::Outcome::gave_up) {
    refuse(
        "gave up after {} contradictions, the last near {},{}. It may be impossible: try another "
        "size or seed, or more than --effort {}",
        solution.contradictions, solution.conflict_x, solution.conflict_y, request.effort);
  }
  return solution;
}

/// `--fix X,Y=VALUE`.
struct Fix {
  int x;
  int y;
  std::string value;
};

std::vector<Fix> fixes_from(const Arguments& arguments) {
  std::vector<Fix> fixes;
  for (const std::string& text : arguments.texts("fix")) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos) {
      refuse("--fix must look like X,Y=VALUE, not '{}'", text);
    }
    Arguments place;
    place.set("fix", {text.substr(0, equals)});
    const std::vector<Wide> at = place.tuple("fix", 2, 0, wfc::max_side - 1);
    fixes.push_back({static_cast<int>(at[0]), static_cast<int>(at[1]), text.substr(equals + 1)});
  }
  return fixes;
}

wfc::Learning learning_from(const Arguments& arguments, const wfc::Request& request) {
  wfc::Learning learning{.window = arguments.integer("window", 2, 8),
                         .wrap = wrap_from(arguments, "sample-wrap"),
                         .ground = arguments.has("ground")};
  if (learning.ground) {
    learning.symmetry = wfc::Symmetry::mirror;
    learning.wrap.y = request.wrap.y;
  }
  if (arguments.has("symmetry")) {
    learning.symmetry = static_cast<wfc::Symmetry>(arguments.choice("symmetry", symmetry_names));
  }
  return learning;
}

/// The cells of --start, but for its blanks, and those of --fix.
std::vector<wfc::FixedSymbol> fixed_symbols(const Arguments& arguments, const Medium& medium,
                                            const wfc::Grid& start) {
  const Symbol blank = medium.is_text() ? '?' : 0;
  std::vector<wfc::FixedSymbol> fixed;
  for (int y = 0; y < start.height; ++y) {
    for (int x = 0; x < start.width; ++x) {
      if (start.at(x, y) != blank) {
        fixed.push_back({x, y, start.at(x, y)});
      }
    }
  }
  for (const Fix& fix : fixes_from(arguments)) {
    const std::optional<Symbol> symbol = medium.parse(fix.value);
    if (!symbol) {
      refuse("--fix needs {}, not '{}'",
             medium.is_text() ? "one character" : "a colour like #4f9d55", fix.value);
    }
    fixed.push_back({fix.x, fix.y, *symbol});
  }
  return fixed;
}

Result run_overlapping(const Arguments& arguments) {
  const Artwork sample = read_artwork(arguments.text("sample"));
  const bool has_start = arguments.has("start");
  const Artwork start =
      has_start ? read_artwork(arguments.text("start")) : Artwork{sample.medium, {}};
  if (start.medium.is_text() != sample.medium.is_text()) {
    refuse("the sample and --start must both be PNGs, or both text");
  }
  const wfc::Request request = has_start
                                   ? request_from(arguments, start.grid.width, start.grid.height)
                                   : request_from(arguments, 48, 48);
  const wfc::OverlappingModel model{sample.grid, learning_from(arguments, request)};

  Mosaic mosaic{sample.medium, {}, {}, scale_from(arguments)};
  std::map<Symbol, std::uint32_t> places;
  for (const Symbol symbol : sample.grid.cells) {
    if (places.try_emplace(symbol, places.size()).second) {
      const wfc::Grid dot{1, 1, {symbol}};
      mosaic.legend.push_back({sample.medium.name(symbol), dot});
    }
  }
  const auto fixed = fixed_symbols(arguments, sample.medium, start.grid);
  for (const auto [x, y, symbol] : fixed) {
    if (!places.contains(symbol)) {
      refuse("{},{} is fixed to '{}', which is not in the sample", x, y,
             sample.medium.name(symbol));
    }
  }
  mosaic.solution =
      solved(request, [&](const auto& watched) { return model.generate(watched, fixed); });
  for (std::uint32_t& cell : mosaic.solution.grid.cells) {
    cell = places.at(cell);
  }
  return result_of(std::move(mosaic));
}

NamedTileSet read_tile_set(const Arguments& arguments) {
  const std::string& path = arguments.text("tileset");
  std::string text = to_text(read_bytes(path));
  const std::size_t first = text.find_first_not_of(" \t\n");
  const char opening = first == std::string::npos ? ' ' : text[first];
  if (opening == '<') {
    refuse("{} is XML. In Tiled, export the tile set as JSON (.tsj)", path);
  }
  if (opening == '{') {
    return parse_tiled_terrain(
        text, path,
        arguments.has("terrain") ? std::optional{arguments.text("terrain")} : std::nullopt);
  }
  if (arguments.has("terrain")) {
    refuse("--terrain is only for a tile set from Tiled");
  }
  return parse_toml_tile_set(std::move(text), path);
}

/// `road` for the tile as drawn, `road:90` turned clockwise, and `road:90m` mirrored first.
std::string variant_name(const std::string& tile, wfc::Orientation orientation, bool in_full) {
  const auto [turns, mirrored] = orientation;
  return turns != 0 || mirrored || in_full
             ? fmt::format("{}:{}{}", tile, 90 * turns, mirrored ? "m" : "")
             : tile;
}

/// A tile's name alone allows all its variants.
wfc::FixedTile fixed_tile(const Fix& fix, const wfc::TiledModel& model, const NamedTileSet& named) {
  wfc::FixedTile fixed{fix.x, fix.y, {}};
  const std::string wanted = lower_case(fix.value);
  std::vector<std::string> names;
  for (const wfc::Variant& variant : model.variants()) {
    const std::string& tile = named.names[variant.tile];
    const auto number = static_cast<std::uint32_t>(names.size());
    names.push_back(variant_name(tile, variant.orientation, true));
    if (wanted == lower_case(tile) || wanted == lower_case(names.back())) {
      fixed.variants.push_back(number);
    }
  }
  if (fixed.variants.empty()) {
    refuse("--fix names no tile: '{}'. The tiles are: {}", fix.value, fmt::join(names, ", "));
  }
  return fixed;
}

std::optional<std::size_t> border_from(const Arguments& arguments, const NamedTileSet& named) {
  if (!arguments.has("border")) {
    return std::nullopt;
  }
  const std::string& name = arguments.text("border");
  const auto found = std::ranges::find(named.names, lower_case(name), lower_case);
  if (found == named.names.end()) {
    refuse("--border names no tile: '{}'. The tiles are: {}", name, fmt::join(named.names, ", "));
  }
  return found - named.names.begin();
}

Result run_tiled(const Arguments& arguments) {
  const NamedTileSet named = read_tile_set(arguments);
  const wfc::TiledModel model{named.set};
  Mosaic mosaic{named.medium, {}, {}, scale_from(arguments)};
  for (const wfc::Variant& variant : model.variants()) {
    const std::string& tile = named.names[variant.tile];
    const auto [turns, mirrored] = variant.orientation;
    const Record details{{"tile", tile}, {"rotation", 90 * turns}, {"mirrored", mirrored}};
    mosaic.legend.push_back(
        {variant_name(tile, variant.orientation, false), variant.picture, details});
  }
  std::vector<wfc::FixedTile> fixed;
  for (const Fix& fix : fixes_from(arguments)) {
    fixed.push_back(fixed_tile(fix, model, named));
  }
  const auto border = border_from(arguments, named);
  mosaic.solution = solved(request_from(arguments, 16, 16), [&](const auto& watched) {
    return model.generate(watched, fixed, border);
  });
  return result_of(std::move(mosaic));
}

std::vector<Parameter> with_shared_options(std::vector<Parameter> parameters) {
  parameters.insert(
      parameters.end(),
      {optional("--seed", "0 to 2^64-1", "0"),
       optional("--wrap", "Make the output repeat along none, x, y or both", "none"),
       optional("--effort", "Give up after this many visits for each cell", "500"),
       optional("--scale", "Enlarge a .png, or the tiles of a .tmj, 1 to 64 times", "1")});
  return parameters;
}

Group describe() {
  return {
      .commands = {
          {"overlapping", "Grow a picture whose every window is one of a sample's",
           with_shared_options(
               {required("sample", "A PNG, or a text file with one character for each pixel"),
                optional("--size", "WxH pixels. By default 48x48, or the size of --start"),
                optional("--window", "The side of a window, 2 to 8", "3"),
                optional("--symmetry",
                         "Also learn from copies: none, mirror, rotate or all. By default all, or "
                         "mirror with --ground"),
                optional("--sample-wrap", "The sample repeats along none, x, y or both", "both"),
                flag("--ground", "Keep the bottom of the sample at the bottom"),
                optional("--start",
                         "A picture to complete: its transparent pixels, or each ? in text"),
                repeated("--fix", "X,Y=COLOUR or X,Y=CHARACTER")}),
           run_overlapping},
          {"tiled", "Lay tiles so that their edges fit",
           with_shared_options(
               {required("tileset", "A .toml tile set, or a .tsj from Tiled with a terrain set"),
                optional("--size", "WxH tiles. By default 16x16"),
                optional("--terrain", "Which terrain set of a .tsj to use"),
                optional("--border", "Fit the map's edges to this tile, as if it lay all around"),
                repeated("--fix", "X,Y=TILE, or X,Y=TILE:90 for one orientation")}),
           run_tiled}}};
}

const Registration group{"wfc", "Wave function collapse, from a sample or a tile set", describe};

}  // namespace
}  // namespace reseed::tools::wfc_cli
