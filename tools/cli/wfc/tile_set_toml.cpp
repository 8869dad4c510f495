#include <algorithm>
#include <iterator>
#include <set>
#include <sstream>

#include <fmt/format.h>

#include "cli/core/input_file.hpp"
#include "cli/core/png_file.hpp"
#include "cli/core/toml_file.hpp"
#include "export/text_case.hpp"
#include "tile_set_file.hpp"

namespace reseed::tools::wfc_cli {
namespace {

wfc::Edge read_edge(const TomlValue& value) {
  wfc::Edge edge = parse_edge(value.text());
  if (edge.empty()) {
    value.reject("has an edge with no words");
  }
  return edge;
}

wfc::Grid read_art(const TomlValue& art) {
  std::vector<std::string> rows;
  for (const TomlValue& row : art.items()) {
    rows.push_back(row.text());
    const int width = grid_of(std::span{rows}.last(1), "a tile's art").width;
    if (width == 0 || width != grid_of(std::span{rows}.first(1), "a tile's art").width) {
      row.reject("must have rows of one length");
    }
  }
  if (rows.empty()) {
    art.reject("has no rows");
  }
  return grid_of(rows, "a tile's art");
}

wfc::Grid read_picture(const TomlValue& picture, const std::filesystem::path& folder) {
  const std::string path = folder / picture.text();
  try {
    return grid_of(decode_png(read_bytes(path), path));
  } catch (const std::invalid_argument& error) {
    picture.reject(fmt::format("is of no use: {}", error.what()));
  }
}

wfc::Tile read_tile(const TomlValue& entry, const Medium& medium,
                    const std::filesystem::path& folder) {
  entry.allow_keys({"name", "art", "picture", "edges", "weight", "symmetry"});
  if (entry.find(medium.is_text() ? "picture" : "art")) {
    entry.reject("mixes 'art' with 'picture': all tiles must use the same one");
  }
  wfc::Tile tile;
  tile.picture =
      medium.is_text() ? read_art(entry.at("art")) : read_picture(entry.at("picture"), folder);
  tile.edges = wfc::edges_of(tile.picture);
  if (const auto edges = entry.find("edges")) {
    std::ranges::transform(edges->items(4), tile.edges.begin(), read_edge);
  }
  if (const auto weight = entry.find("weight")) {
    tile.weight = weight->real(1e-6, 1e6);
  }
  if (const auto symmetry = entry.find("symmetry")) {
    tile.symmetry = static_cast<wfc::Symmetry>(symmetry->choice(symmetry_names));
    if (tile.symmetry >= wfc::Symmetry::rotate && tile.picture.width != tile.picture.height) {
      symmetry->reject("cannot turn a tile that is not square");
    }
  }
  return tile;
}

void read_tiles(const TomlValue& list, const std::filesystem::path& folder, NamedTileSet& named) {
  const std::vector<TomlValue> entries = list.items();
  if (entries.empty()) {
    list.reject("is empty");
  }
  named.medium = Medium{entries.front().find("art") ? Medium::characters : Medium::pixels};
  std::set<std::string> taken;
  for (const TomlValue& entry : entries) {
    const wfc::Grid& picture =
        named.set.tiles.emplace_back(read_tile(entry, named.medium, folder)).picture;
    const wfc::Grid& first = named.set.tiles.front().picture;
    if (picture.width != first.width || picture.height != first.height) {
      entry.reject(fmt::format("is {}x{}, but the first is {}x{}", picture.width, picture.height,
                               first.width, first.height));
    }
    if (entry.find("edges").has_value() != entries.front().find("edges").has_value()) {
      entry.reject("differs from the first: give 'edges' to every tile, or to none");
    }
    const std::string& name = named.names.emplace_back(entry.at("name").text());
    if (!taken.insert(lower_case(name)).second) {
      entry.at("name").reject(fmt::format("'{}' is used twice", name));
    }
  }
}

void read_colours(const TomlValue& table, Medium& medium) {
  if (!medium.is_text()) {
    table.reject("are only for tiles with 'art'");
  }
  const Medium pixels;
  for (const TomlValue& entry : table.entries()) {
    const auto character = medium.parse(entry.key());
    const auto colour = pixels.parse(entry.text());
    if (!character || !colour) {
      entry.reject("must be one character, set to a colour like \"#4f9d55\"");
    }
    medium.set_colour(*character, pixels.colour(*colour));
  }
}

void read_pairs(const TomlValue& list, wfc::TileSet& set) {
  std::set<wfc::Edge> known;
  for (const wfc::Tile& tile : set.tiles) {
    known.insert(tile.edges.begin(), tile.edges.end());
  }
  const auto known_edge = [&known](const TomlValue& value) {
    wfc::Edge edge = read_edge(value);
    if (!known.contains(edge) && !known.contains({edge.rbegin(), edge.rend()})) {
      value.reject(fmt::format("names '{}', which is no tile's edge", value.text()));
    }
    return edge;
  };
  for (const TomlValue& pair : list.items()) {
    const std::vector<TomlValue> edges = pair.items(2);
    set.pairs.push_back({known_edge(edges[0]), known_edge(edges[1])});
  }
}

}  // namespace

wfc::Edge parse_edge(const std::string& text) {
  std::istringstream words{lower_case(text)};
  return {std::istream_iterator<std::string>{words}, {}};
}

NamedTileSet parse_toml_tile_set(std::string bytes, const std::filesystem::path& path) {
  const TomlValue file = TomlValue::parse(std::move(bytes), path);
  if (const auto version = file.at("version").integer(1, 1000); version != 1) {
    file.at("version").reject(fmt::format("is {}, but this reseed reads version 1", version));
  }
  file.allow_keys({"version", "tile", "colours", "pairs"});
  NamedTileSet named{Medium{}};
  read_tiles(file.at("tile"), path.parent_path(), named);
  if (const auto colours = file.find("colours")) {
    read_colours(*colours, named.medium);
  }
  for (const wfc::Tile& tile : named.set.tiles) {
    named.medium.fill_in_colours(tile.picture);
  }
  if (const auto pairs = file.find("pairs")) {
    read_pairs(*pairs, named.set);
  }
  return named;
}

}  // namespace reseed::tools::wfc_cli
